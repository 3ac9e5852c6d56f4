#include "cli/common.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

#include "solvers/core/limits.hpp"
#include "solvers/graphs/reader.hpp"

namespace grundy::cli {
namespace {

bool reads_whole(const AnyGame& game, Scanner& original, std::string_view format) {
  try {
    std::optional<Scanner> scanner = original.again();
    if (!scanner) return false;
    scanner->format = format;
    scanner->request = original.request;
    const auto cases = game.cases(*scanner, "");
    bool any = false;
    while (cases->next()) any = true;
    return any;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace

void declare_game(Options& options, std::string& game, bool required,
                  const std::string& other_meaning) {
  const auto games = options.games().all();
  if (games.size() == 1) {
    game = games.front()->name();
    return;
  }
  std::string names;
  for (const auto& each : games) names.append(names.empty() ? "" : ", ").append(each->name());
  options.text(
      "GAME", "", game,
      fmt::format("One of {}{}{}", names, required ? "" : " (default: all)", other_meaning));
  if (required) options.require("GAME");
}

void declare_threads(Options& options, unsigned& threads) {
  options.whole("--threads", "N", threads, 1, limits::threads,
                "Threads (default: one for each processor)");
}

void declare_seed(Options& options, std::uint64_t& seed) {
  options.whole("--seed", "S", seed, 0, ~std::uint64_t{0}, "The seed (default: 1)");
}

void declare_memory_limit(Options& options, std::optional<std::size_t>& bytes,
                          const std::string& help) {
  options.custom(
      "--memory-limit", "MB",
      [&bytes](const std::string& given) {
        bytes = Options::parse_whole(given, 16, bit(30)) * megabyte;
      },
      help);
}

void declare_request(Options& options, Request& request) {
  declare_threads(options, request.threads);
  options.seconds("--time-limit", request.budget.seconds, "For each case (default: 60)");
  declare_memory_limit(options, request.budget.memory_bytes,
                       "For the whole process (default: half of what is available)");
}

Size parse_size(const std::string& given) {
  const std::size_t cross = given.find_first_of("xX");
  const std::uint64_t rows = Options::parse_whole(given.substr(0, cross), 1, limits::vertices);
  if (cross == std::string::npos) return {rows, rows};
  return {rows, Options::parse_whole(given.substr(cross + 1), 0, limits::edges)};
}

void declare_size(Options& options, const std::string& name, std::optional<Size>& size,
                  const std::string& help) {
  options.custom(
      name, name.starts_with('-') ? "RxC" : "",
      [&size](const std::string& given) { size = parse_size(given); }, help);
}

void declare_cases(Options& options, CaseOptions& cases) {
  options.text("--family", "F", cases.family, "One family from 'grundy list' (default: a mix)");
  declare_size(options, "--size", cases.shape.size,
               "Rows x columns, vertices x edges, or one number (default: varied)");
  options.real(
      "--density", "P", cases.shape.density, 0, 1,
      "The share of mines, tokens or loops, where 'grundy list' shows it (default: varied)");
  declare_seed(options, cases.seed);
}

void InputFormat::declare(Options& options) {
  options.custom(
      "--format", "F",
      [this](const std::string& given) {
        struct Named {
          std::string_view name;
        };
        std::vector<Named> formats;
        formats.reserve(GraphReader::formats.size());
        for (const std::string_view format : GraphReader::formats) formats.push_back({format});
        std::string lower = given;
        for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
        name = find_named(formats, lower, "format").name;
      },
      fmt::format("For graphs: {} (default: by extension)", fmt::join(GraphReader::formats, ", ")));
}

Scanner InputFormat::open(const AnyGame& game, const std::string& path) const {
  if (!name.empty() && !game.reads_graphs())
    throw InputError("--format is only for games on graphs");
  Scanner scanner = Scanner::of_file(path);
  if (!name.empty()) scanner.format = name;
  return scanner;
}

void InputFormat::read(const Games& games, const AnyGame& game, const std::string& path,
                       const std::function<void(Scanner&)>& job) const {
  Scanner scanner = open(game, path);
  try {
    job(scanner);
  } catch (const InputError& error) {
    throw with_advice(error, games, game, scanner);
  }
}

InputError with_advice(const InputError& error, const Games& games, const AnyGame& game,
                       Scanner& scanner) {
  if (!std::string_view(error.what()).starts_with(scanner.name() + ':')) return error;
  for (const auto& other : games.all()) {
    if (other.get() == &game || !reads_whole(*other, scanner, scanner.format)) continue;
    return InputError{fmt::format("{} (the game {} reads this file)", error.what(), other->name())};
  }
  for (const std::string_view format : GraphReader::formats) {
    if (!game.reads_graphs() || format == scanner.format) continue;
    // Unlike the option, the extension refuses a first line that may be `V E`.
    if (!reads_whole(game, scanner, format == "edgelist" ? ".edgelist" : format)) continue;
    return InputError{fmt::format("{} (--format {} reads this file)", error.what(), format)};
  }
  return error;
}

}  // namespace grundy::cli
