#include "cli/problem_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solvers/core/limits.hpp"

namespace grundy::cli {

std::vector<std::string> problem_names(const Games& games) {
  std::vector<std::string> names;
  for (const auto& game : games.all()) {
    const auto contests = judge::contests_on(*game->as_text());
    if (contests.empty()) names.emplace_back(game->name());
    for (const judge::Statement& contest : contests) names.emplace_back(contest.name);
  }
  return names;
}

void ProblemOptions::declare_name(Options& options) {
  if (options.games().all().size() == 1) return declare_game(options, name);
  options.text("PROBLEM", "", name,
               fmt::format("One of {}", fmt::join(problem_names(options.games()), ", ")));
  options.require("PROBLEM");
}

void ProblemOptions::declare_bounds(Options& options, const std::string& usual_size) {
  options.flag("--values", changes.values, "The answers are Grundy values, not winners");
  options.custom(
      "--size", "RxC",
      [this](const std::string& given) {
        changes.size = parse_size(given);
        size_is_one_number = given.find_first_of("xX") == std::string::npos;
      },
      fmt::format("The most rows x columns, or vertices x edges (default: {})", usual_size));
  options.whole("--cases-per-input", "N", changes.cases_per_input, 1, judge::Bounds::most_cases,
                "The most cases in an input (default: the judge's)");
  options.whole("--max-k", "K", changes.most_counter, 1, limits::counter,
                "Escape's highest counter (default: the judge's)");
}

std::unique_ptr<judge::Problem> ProblemOptions::make(const Games& games) const {
  for (const auto& game : games.all()) {
    const auto text = game->as_text();
    const auto contests = judge::contests_on(*text);
    if (contests.empty() && game->name() == name) {
      if (size_is_one_number && text->measure() == judge::Measure::graph)
        throw InputError("for graphs, --size needs the vertices and the edges, as in --size 9x12");
      return judge::problem_of(text, changes);
    }
    for (const judge::Statement& contest : contests) {
      if (contest.name == name) return judge::problem_named(name, changes);
    }
  }
  throw InputError(fmt::format("unknown problem '{}'; the known ones are: {}", printable(name),
                               fmt::join(problem_names(games), ", ")));
}

std::string ProblemOptions::bound_words() const {
  const auto& [size, cases, counter, values] = changes;
  std::string words = values ? " --values" : "";
  if (size) words += fmt::format(" --size {}x{}", size->rows, size->cols);
  if (cases) words += fmt::format(" --cases-per-input {}", *cases);
  if (counter) words += fmt::format(" --max-k {}", *counter);
  return words;
}

std::string ProblemOptions::label() const {
  const auto& [size, cases, counter, values] = changes;
  std::string words = name;
  if (size) words += fmt::format("-{}x{}", size->rows, size->cols);
  if (cases) words += fmt::format("-n{}", *cases);
  if (counter) words += fmt::format("-k{}", *counter);
  return values ? words + "-values" : words;
}

}  // namespace grundy::cli
