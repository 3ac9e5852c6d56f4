#include "verify/judge/languages/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "solvers/system/memory.hpp"
#include "solvers/text/printable.hpp"
#include "solvers/text/scanner.hpp"
#include "verify/judge/languages/executable.hpp"
#include "verify/judge/languages/source_text.hpp"
#include "verify/judge/problems/problem.hpp"

namespace grundy::judge {
namespace {

/// Tells a `main` that reads boards from one that runs examples, or reads some other form. The
/// boards are so easy that most wrong solutions get them right. A value stands for its winner.
bool answers_text_form(const Command& command) {
  constexpr std::array<std::array<const char*, 2>, 4> probes{{{"1 2 1\nTE\n", "Alice"},
                                                              {"2 2 1\nT#\n#E\n", "Bob"},
                                                              {"3 2 3\n##\n#E\n#T\n", "Alice"},
                                                              {"1 2 2\nT.\n", "Bob"}}};
  Runner runner(command, {2, 1024 * megabyte});
  return std::ranges::all_of(probes, [&](const auto& probe) {
    const auto words = split_at_spaces(runner.run(probe[0]).output);
    if (words.size() != 1) return false;
    if (words[0].find_first_not_of("0123456789") != std::string::npos) return words[0] == probe[1];
    return name_of(winner_of(words[0] == "0" ? 0 : 1)) == probe[1];
  });
}

/// The problem whose class the file defines: `preferred` if that is among them.
std::optional<Statement> problem_of_class(const std::vector<std::string>& words,
                                          std::string_view preferred) {
  std::optional<Statement> found;
  for (const Statement& statement : statements()) {
    if (defines_class(words, statement.class_name) && (!found || statement.class_name == preferred))
      found = statement;
  }
  return found;
}

}  // namespace

bool is_source(const std::filesystem::path& path) { return language_of(path) != nullptr; }

Program::Program(const ProgramSpec& spec, const Statement& statement)
    : Program(spec, std::string(statement.class_name), statement.game) {}

Program::Program(const ProgramSpec& spec, const std::string& class_name, std::string_view game)
    : language_(language_of(spec.path)) {
  const std::string text = language_ != nullptr ? read_file(spec.path) : "";
  source_ = {spec.path, as_submitted(text), "", spec.cxxflags, {}};
  // A script's #! line may name another interpreter than ours.
  if (language_ == nullptr ||
      (is_script(spec.path) && !text.starts_with("#!/usr/bin/env python3\n") &&
       !problem_of_class(words_of_code(source_.text, language_->line_comment), class_name))) {
    language_ = nullptr;
    command_ = executable_command(spec.path, spec.arguments);
    description_ = "the executable";
    return;
  }
  source_.folder = folder_.emplace().path();
  build(class_name, game, spec.arguments);
  if (!text.ends_with(source_.text)) description_ += ", without its CUT blocks";
}

void Program::build(const std::string& class_name, std::string_view game,
                    const std::vector<std::string>& arguments) {
  const std::vector<std::string> words = words_of_code(source_.text, language_->line_comment);
  const bool has_main = !language_->needs_main || std::ranges::contains(words, "main");
  const auto solved = problem_of_class(words, class_name);
  const auto build_with = [&](const std::string& driven) {
    source_.class_name = driven;
    command_ = language_->build(source_);
    command_.words.append_range(arguments);
  };
  description_ = fmt::format("the whole {} program", language_->name);

  if (!class_name.empty() && defines_class(words, class_name)) {
    try {
      build_with(class_name);
    } catch (const CompileError&) {
      // The class may have another method than TopCoder's, which only its `main` calls.
      if (!has_main || !language_->needs_main) throw;
      build_with("");
      if (!answers_text_form(command_)) throw;
      return;
    }
    if (has_main && answers_text_form(command_)) return;
    command_.entry = Entry::solution_class;
    description_ = fmt::format("the {} class {}", language_->name, class_name);
    if (has_main && language_->needs_main) description_ += ", and not its main";
  } else if (solved) {
    if (has_main && (!class_name.empty() || solved->game == game)) {
      build_with("");
      if (answers_text_form(command_)) return;
    }
    if (class_name.empty() && solved->game == game) {
      throw InputError(fmt::format(
          "{} defines the TopCoder class {}, which names the winner of one board with an int k. It "
          "cannot answer --values, several boards or a larger k: that needs a whole program",
          printable(source_.path.string()), solved->class_name));
    }
    throw InputError(
        fmt::format("{} defines the class {}, which belongs to the problem {}{}",
                    printable(source_.path.string()), solved->class_name, solved->name,
                    class_name.empty() ? "" : "; this problem's class is " + class_name));
  } else {
    const std::string lack = class_name.empty()
                                 ? "the file has no main, which this problem needs\n"
                                 : "the file has neither a main nor a class " + class_name + '\n';
    // In C++ an included file may hold `main`, so the linker has the last word.
    try {
      build_with("");
    } catch (const CompileError& error) {
      if (has_main) throw;
      throw CompileError(lack + error.what());
    }
    if (!has_main && command_.launch == Launch::thread) throw CompileError(lack);
  }
}

Diagnosis Program::diagnose(const std::string& input, const Run& crash, Limits limits) const {
  if (language_ == nullptr || language_->diagnose == nullptr) return {};
  return language_->diagnose(source_, command_, input, crash, limits);
}

}  // namespace grundy::judge
