#include "verify/judge/problems/package/package.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <utility>

#include "solvers/text/json.hpp"
#include "verify/case_files.hpp"

namespace grundy::judge {

// The build embeds these files, from this folder and from examples/.
namespace embedded {
std::string_view class_main();
std::string_view escape();
std::string_view escape_div1();
std::string_view escape_div1_counts_wins();
std::string_view escape_parity_only();
std::string_view escape_short_table();
std::string_view escape_statement();
std::string_view minesweeper();
std::string_view minesweeper_cell_search();
std::string_view minesweeper_no_shared_cells();
std::string_view minesweeper_statement();
std::string_view validator();
}  // namespace embedded

namespace {

using Blanks = std::map<std::string_view, std::string>;

/// Replaces each @NAME@.
std::string filled_in(std::string_view form, const Blanks& blanks) {
  std::string text(form);
  for (const auto& [name, value] : blanks) {
    const std::string mark = fmt::format("@{}@", name);
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += value.size())
      text.replace(at, mark.size(), value);
  }
  return text;
}

struct Submission {
  std::string_view path;
  std::string_view source;
  /// Empty for a whole program.
  std::string_view class_name;
  bool earns_its_verdict;
};

std::vector<Submission> minesweeper_submissions(const Bounds& bounds) {
  const auto [shorter, longer] = std::minmax(bounds.size.rows, bounds.size.cols);
  return {{"accepted/minesweeper.cpp", embedded::minesweeper(), "",
           longer <= 8 && bounds.cases_per_input <= 100},
          // The third sample shows its fault. Its recursion is as deep as the board is large.
          {"wrong_answer/no_shared_cells.cpp", embedded::minesweeper_no_shared_cells(), "",
           shorter >= 4 && longer <= 100},
          {"time_limit_exceeded/cell_search.cpp", embedded::minesweeper_cell_search(), "",
           shorter == 8 && longer == 8}};
}

std::vector<Submission> escape_submissions(const Bounds& bounds) {
  const auto [shorter, longer] = std::minmax(bounds.size.rows, bounds.size.cols);
  const std::uint64_t k = bounds.most_counter;
  if (k > std::numeric_limits<int>::max()) return {};
  const bool quick = bounds.cells_per_input() <= 50'000;
  return {
      {"accepted/one_token.cpp", embedded::escape(), "BoardEscapeDiv2", bounds.one_token},
      {"accepted/any_tokens.cpp", embedded::escape_div1(), "BoardEscape", bounds.size.cols <= 64},
      {"wrong_answer/parity_only.cpp", embedded::escape_parity_only(), "BoardEscapeDiv2",
       bounds.one_token && k >= 3 && longer >= 3},
      {"wrong_answer/counts_wins.cpp", embedded::escape_div1_counts_wins(), "BoardEscape",
       !bounds.one_token && k >= 2 && shorter >= 15 && quick},
      // Where no token can move, it counts all the way to k before it fails.
      {"run_time_error/short_table.cpp", embedded::escape_short_table(), "BoardEscapeDiv2",
       bounds.one_token && k >= 100 && k * bounds.cells_per_input() <= 5'000'000}};
}

/// The source, changed to print its value. Nothing for an example that finds only the winner.
std::optional<std::string> printing_values(std::string source) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> changes{
      {{R"(std::puts(grundy_value(mines, safe) != 0 ? "Alice" : "Bob"))",
        R"(std::printf("%d\n", static_cast<int>(grundy_value(mines, safe))))"},
       {R"((value != 0 ? "Alice\n" : "Bob\n"))", R"(value << '\n')"},
       {R"(value != 0 ? "Alice" : "Bob")", "std::to_string(value)"},
       {R"(won % 2 == 1 ? "Alice" : "Bob")", "std::to_string(won % 2)"}}};
  for (const auto& [winner, value] : changes) {
    if (const std::size_t at = source.find(winner); at != std::string::npos)
      return source.replace(at, winner.size(), value);
  }
  return std::nullopt;
}

/// The same problem with the same bounds keeps its UUID. Version 8 is for those made by any hash.
std::string uuid_of(const Statement& statement) {
  const Word high = text_hash(fmt::format("{} {}{}", statement.name, statement.constraints,
                                          statement.bounds.values ? " values" : ""));
  const Word low = scramble(high);
  return fmt::format("{:08x}-{:04x}-8{:03x}-8{:03x}-{:012x}", high >> 32, high >> 16 & 0xFFFF,
                     high & 0xFFF, low >> 52, low & low_bits(48));
}

constexpr std::string_view metadata = R"(name: @NAME@
uuid: @UUID@
@ORIGIN@license: unknown
validation: default
validator_flags: case_sensitive
# This format has no time limit: a judge derives one from the accepted submissions.
# `grundy judge` allows @SECONDS@ s.
limits:
  memory: @MEMORY@
  output: 1
)";

constexpr std::string_view origin = R"(source: {}
# The problem is its source's. Set the license once you have their leave to use it.
)";

constexpr std::string_view value_question = R"(Find the board's \emph{Grundy value}.
It is the least integer from $0$ up that is not the Grundy value of a position that one move
leads to. So it is $0$ where there is no move, and Alice wins exactly if it is not $0$.)";

std::string metadata_of(const Statement& statement, std::string_view title) {
  return filled_in(
      metadata, {{"NAME", std::string(title)},
                 {"UUID", uuid_of(statement)},
                 {"ORIGIN", statement.source.empty() ? "" : fmt::format(origin, statement.source)},
                 {"SECONDS", fmt::format("{:g}", statement.limits.seconds)},
                 {"MEMORY", std::to_string(statement.limits.memory_bytes / megabyte)}});
}

}  // namespace

Files package_files(const Statement& statement) {
  // A user's game may have any name, so YAML gets it quoted.
  if (statement.source.empty())
    return {{"problem.yaml", metadata_of(statement, Json(std::string(statement.name)).dump())}};
  const Bounds& bounds = statement.bounds;
  const bool mines = statement.game == "minesweeper";
  const bool many = bounds.cases_per_input > 1;
  const Blanks blanks{
      {"NAME", mines ? "Minesweeper Game" : "Board Escape"},
      {"QUESTION",
       std::string(bounds.values ? value_question : "Who wins, if both play as well as they can?")},
      {"ANSWER",
       bounds.values ? "its Grundy value" : R"(the winner's name: \texttt{Alice} or \texttt{Bob})"},
      {"ROWS", std::to_string(bounds.size.rows)},
      {"COLS", std::to_string(bounds.size.cols)},
      {"CASES", std::to_string(bounds.cases_per_input)},
      {"COUNTER", std::to_string(bounds.most_counter)},
      {"ALPHABET", mines ? ".o" : ".#ET"},
      {"ONE_TOKEN", bounds.one_token ? "true" : "false"},
      {"TOKENS", bounds.one_token ? "exactly one token" : "any number of tokens"},
      {"BOARDS",
       many ? fmt::format("from $1$ to ${}$ boards, one after another", bounds.cases_per_input)
            : "one board"}};
  Files files{
      {"problem.yaml", metadata_of(statement, blanks.at("NAME"))},
      {"problem_statement/problem.en.tex",
       filled_in(mines ? embedded::minesweeper_statement() : embedded::escape_statement(), blanks)},
      {"input_validators/validate.cpp", filled_in(embedded::validator(), blanks)}};
  for (const auto& [path, source, class_name, earns_its_verdict] :
       mines ? minesweeper_submissions(bounds) : escape_submissions(bounds)) {
    const auto fitted = bounds.values ? printing_values(std::string(source)) : std::string(source);
    if (!earns_its_verdict || !fitted) continue;
    std::string& text = files[std::filesystem::path("submissions") / path] = *fitted;
    if (!class_name.empty())
      text += filled_in(embedded::class_main(), {{"CLASS", std::string(class_name)}});
  }
  return files;
}

}  // namespace grundy::judge
