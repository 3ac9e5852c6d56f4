#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "solvers/system/memory.hpp"
#include "solvers/text/printable.hpp"
#include "verify/judge/judgement.hpp"

namespace grundy::judge {
namespace {

using Row = std::vector<std::string>;

std::string aligned(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      text += fmt::format("{:<{}}", row[column], widths[column] + 2);
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

Row verdict_row(const Judgement& each) {
  Row row{printable(each.program), std::string(name_of(each.verdict))};
  if (each.verdict == Verdict::ce) return row;
  row.insert(row.end(), {std::to_string(each.runs), fmt::format("{:.3f} s", each.slowest_seconds),
                         fmt::format("{:.1f} MB", static_cast<double>(each.peak_bytes) / megabyte),
                         fmt::format("{:.1f} s", each.seconds), printable(each.ran)});
  return row;
}

/// A row for each test that rejects some program, and a column for each program.
std::string rejections_table(const std::vector<Judgement>& judgements) {
  Row head{"test"};
  Row passes{""};
  std::uint64_t tests = 0;
  for (const Judgement& each : judgements) {
    head.push_back(printable(each.program));
    passes.emplace_back(each.verdict == Verdict::ce ? "CE" : ".");
    tests = std::max(tests, each.runs);
  }
  std::map<std::uint64_t, Row> by_test;
  for (std::size_t column = 0; column < judgements.size(); ++column) {
    for (const Rejected& test : judgements[column].rejected) {
      Row& row = by_test.try_emplace(test.index, passes).first->second;
      row[0] = test.origin;
      row[column + 1] = name_of(test.verdict);
    }
  }
  if (by_test.empty()) return "";
  std::vector<Row> rows{head};
  for (const auto& [index, row] : by_test) rows.push_back(row);
  return fmt::format("\nTests that reject a program: {} of {}\n{}", by_test.size(), tests,
                     aligned(rows));
}

std::string remarks_on(const Judgement& each) {
  const std::string name = printable(each.program);
  if (each.verdict == Verdict::ac || each.verdict == Verdict::unchecked) {
    const std::string gaps = each.gaps_text();
    return gaps.empty() ? "" : fmt::format("{}: {}{}\n", name, name_of(each.verdict), gaps);
  }
  std::string text = fmt::format("{}: {}", name, each.cause);
  if (!each.failure) return text + "; judge it alone to see why\n";
  if (each.failure->odd_reruns > 0) text += "; the failure does not always repeat";
  if (each.failure->replay.empty()) return text + '\n';
  return text + ". To run it again:\n    " + each.failure->replay + '\n';
}

}  // namespace

std::string judgements_table(const std::vector<Judgement>& judgements) {
  std::vector<Row> rows{{"program", "verdict", "runs", "slowest", "memory", "in all", "what ran"}};
  std::string remarks;
  // Programs that have any have the same ones.
  const auto count_of_notes = [](const Judgement& each) { return each.remarks.size(); };
  for (const std::string& note : std::ranges::max_element(judgements, {}, count_of_notes)->remarks)
    remarks += fmt::format("Note: {}.\n", printable(note));
  for (const Judgement& each : judgements) {
    rows.push_back(verdict_row(each));
    remarks += remarks_on(each);
  }
  return aligned(rows) + rejections_table(judgements) + (remarks.empty() ? "" : '\n' + remarks);
}

}  // namespace grundy::judge
