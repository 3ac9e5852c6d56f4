#include "cli/options.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <mutex>

#include "cli/games/any_game.hpp"
#include "cli/terminal.hpp"
#include "solvers/core/meter.hpp"
#include "solvers/core/version.hpp"
#include "solvers/system/files.hpp"
#include "solvers/system/interrupt.hpp"
#include "solvers/text/names.hpp"
#include "verify/excerpt.hpp"
#include "verify/judge/languages/program.hpp"

namespace grundy::cli {
namespace {

template <class Number>
Number parse_number(const std::string& text, Number least, Number most, std::string_view kind) {
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc() && stop == end && value >= least && value <= most) return value;
  throw InputError(
      fmt::format("expected {} from {} to {}, found '{}'", kind, least, most, printable(text)));
}

const std::string& not_empty(const std::string& given) {
  if (given.empty()) throw InputError("it cannot be empty");
  return given;
}

std::string known_options(const CLI::App& app) {
  std::string names;
  for (const CLI::Option* option : app.get_options()) {
    if (option->nonpositional()) names += (names.empty() ? "" : ", ") + option->get_name();
  }
  return names;
}

std::string overview(const std::string& program, const std::vector<CommandEntry>& commands) {
  std::string text = fmt::format(
      "Exact solvers and a verification harness for impartial games.\n\n"
      "Usage: {} SUBCOMMAND [OPTIONS]\n\n",
      program);
  for (const CommandEntry& entry : commands)
    text += fmt::format("  {:<10}{}\n", entry.name, entry.summary);
  return text +
         fmt::format(
             "\n'{0} SUBCOMMAND --help' gives its options and an example; '{0} --version' the "
             "version.\n"
             "Exit codes: 0 all is well, 1 a finding, 2 bad input or usage, 3 over budget or\n"
             "inconclusive, 4 the harness failed.\n",
             program);
}

/// oneTBB's threads start one another, and nothing can catch the error of one that fails to.
[[noreturn]] void end_on_uncaught_error() {
  static std::mutex first_only;
  first_only.lock();
  if (!std::current_exception()) std::abort();
  try {
    throw;
  } catch (const std::exception& error) {
    // Memory may be what ran out, so nothing is allocated.
    for (const char* part :
         {"grundy: a thread failed, so try fewer with --threads: ", error.what(), "\n"}) {
      static_cast<void>(std::fputs(part, stderr));
    }
  }
  std::_Exit(static_cast<int>(Exit::failure));
}

Exit dispatch(const Program& whole, std::vector<std::string> arguments) {
  const std::string& program = whole.name;
  const std::vector<CommandEntry>& commands = whole.commands;
  const auto answer = [&](const std::string& text) {
    if (whole.cluster.leads()) print(text);
    return Exit::ok;
  };
  if (arguments.empty()) throw InputError("a subcommand is needed: " + names_of(commands));
  if (arguments[0] == "--help" || arguments[0] == "-h") return answer(overview(program, commands));
  if (arguments[0] == "--version") return answer(fmt::format("{} {}\n", program, version()));

  const CommandEntry entry = find_named(commands, arguments[0], "subcommand");
  Context context{.games = whole.games, .cluster = whole.cluster};
  arguments.erase(arguments.begin());
  // A program with one game needs no GAME, but takes it, so that every command line carries over.
  const auto games = whole.games->all();
  if (games.size() == 1 && !arguments.empty() && arguments.front() == games.front()->name())
    arguments.erase(arguments.begin());
  const auto own_end = entry.takes_trailing ? std::ranges::find(arguments, "--") : arguments.end();
  if (own_end != arguments.end()) context.trailing.assign(own_end + 1, arguments.end());
  CLI::App app(entry.summary, program + ' ' + entry.name);
  if (games.size() > 1) app.footer(fmt::format("Example:\n  {}", entry.example));
  const std::unique_ptr<Command> command = entry.make();
  Options options(app, *whole.games);
  command->declare(options);
  try {
    app.parse(std::vector(std::reverse_iterator(own_end), arguments.rend()));
  } catch (const CLI::CallForHelp&) {
    return answer(app.help());
  } catch (const CLI::ExtrasError& error) {
    throw InputError(
        fmt::format("{}; {}the options of {} are: {}", error.what(),
                    entry.takes_trailing ? "a program's own arguments follow --, and " : "",
                    entry.name, known_options(app)));
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; see '{} {} --help'", error.what(), program, entry.name));
  }
  options.require_separate_outputs(arguments);
  return command->run(context);
}

}  // namespace

void Options::flag(const std::string& name, bool& set, const std::string& help) {
  app_->add_flag(name, set, help)->disable_flag_override();
}

void Options::text(const std::string& name, const std::string& kind, std::string& value,
                   const std::string& help) {
  custom(name, kind, [&value](const std::string& given) { value = not_empty(given); }, help);
}

void Options::texts(const std::string& name, const std::string& kind,
                    std::vector<std::string>& values, const std::string& help) {
  // An option takes one value each time that it is given.
  const bool positional = !name.starts_with('-');
  app_->add_option(name, values, help)->type_name(kind)->allow_extra_args(positional);
}

void Options::custom(const std::string& name, const std::string& kind,
                     const std::function<void(const std::string&)>& parse,
                     const std::string& help) {
  const auto named_parse = [name, parse](const std::string& given) {
    try {
      parse(given);
    } catch (const InputError& error) {
      throw InputError(name + ": " + error.what());
    }
  };
  app_->add_option_function<std::string>(name, named_parse, help)->type_name(kind);
}

void Options::output(const std::string& name, std::string& path, const std::string& help) {
  custom(
      name, "FILE",
      [this, &path](const std::string& given) {
        path = not_empty(given);
        require_writable(path);
        outputs_.push_back(path);
      },
      help);
}

void Options::require_separate_outputs(const std::vector<std::string>& arguments) const {
  for (const std::string& output : outputs_) {
    const auto names_it = [&](const std::string& word) {
      std::error_code absent;
      const std::size_t start = word.starts_with("--") ? word.find('=') + 1 : 0;
      return std::filesystem::equivalent(word.substr(start), output, absent);
    };
    if (std::filesystem::is_regular_file(output) && std::ranges::count_if(arguments, names_it) > 1)
      throw InputError(printable(output) +
                       " is named twice, and writing it would lose what it holds");
  }
}

void Options::require(const std::string& name) { app_->get_option(name)->required(); }

void Options::exclude(const std::string& name, const std::vector<std::string>& others) {
  for (const std::string& other : others) app_->get_option(name)->excludes(other);
}

std::uint64_t Options::parse_whole(const std::string& text, std::uint64_t least,
                                   std::uint64_t most) {
  return parse_number(text, least, most, "a whole number");
}

double Options::parse_real(const std::string& text, double least, double most) {
  return parse_number(text, least, most, "a number");
}

std::string own_command() {
  const std::string started_as = program_invocation_name;
  return shell_word(started_as.ends_with("-mpi") ? started_as.substr(0, started_as.rfind('-'))
                                                 : started_as);
}

Exit run_program(const Program& program, std::vector<std::string> arguments) {
  handle_interrupts();
  std::set_terminate(end_on_uncaught_error);
  const auto fail = [&](Exit exit, const std::string& message) {
    program.cluster.on_error ? program.cluster.on_error(message) : complain(message);
    return exit;
  };
  try {
    return dispatch(program, std::move(arguments));
  } catch (const InputError& error) {
    return fail(Exit::bad_input, error.what());
  } catch (const judge::CompileError& error) {
    return fail(Exit::finding, "the program does not compile:\n" + excerpt(error.what(), 40));
  } catch (const OverBudget& error) {
    return fail(Exit::over_budget, fmt::format("over budget: {}", error.what()));
  } catch (const std::bad_alloc&) {
    return fail(Exit::over_budget, "over budget: the system has no more memory to give");
  } catch (const std::exception& error) {
    return fail(Exit::failure, error.what());
  }
}

}  // namespace grundy::cli
