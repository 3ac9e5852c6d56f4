#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "bench/gate/comparison.hpp"
#include "solvers/text/json.hpp"

namespace grundy::bench {
namespace {

std::string time_text(double seconds) { return seconds > 0 ? duration_text(seconds) : ""; }

std::string ratio_text(const Change& change) {
  if (!change.ratio) return "";
  return fmt::format("{:.2f} ({:.2f} to {:.2f})", change.ratio->middle, change.ratio->low,
                     change.ratio->high);
}

std::string result_text(const Change& change) {
  return std::string(name_of(change.status)) + (change.note.empty() ? "" : ": " + change.note);
}

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (std::string_view("\\`*_[]<>|&~!@#$").contains(c)) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

}  // namespace

std::string_view name_of(Status status) {
  return std::array{"pass", "inconclusive", "regression"}.at(std::to_underlying(status));
}

std::string Comparison::summary() const {
  const auto having = [&](Status wanted) {
    return static_cast<std::size_t>(std::ranges::count(changes, wanted, &Change::status));
  };
  std::string line =
      fmt::format("{}: {} passed, {} inconclusive, {}", name_of(status()), having(Status::pass),
                  having(Status::inconclusive), counted(having(Status::regression), "regression"));
  if (!not_compared.empty())
    line += fmt::format("; {} new or retired, and not compared", not_compared.size());
  return is_work_only ? line + "; only answers and work were compared, not times" : line;
}

std::string Comparison::table() const {
  std::size_t width = 9;
  for (const Change& change : changes) width = std::max(width, change.name.size());
  for (const Change& change : not_compared) width = std::max(width, change.name.size());
  const auto line = [&](auto name, auto before, auto after, auto ratio, auto result) {
    return fmt::format("{:<{}}  {:>9}  {:>9}  {:<19}  {}\n", name, width, before, after, ratio,
                       result);
  };
  std::string text = line("benchmark", "old", "new", "new / old", "result");
  for (const Change& change : changes) {
    text += line(printable(change.name), time_text(change.old_seconds),
                 time_text(change.new_seconds), ratio_text(change), printable(result_text(change)));
  }
  for (const Change& change : not_compared)
    text += line(printable(change.name), "", "", "", "not compared: " + change.note);
  return text + '\n' + summary() + '\n';
}

std::string Comparison::markdown() const {
  std::string text = fmt::format("**Grundy {}**\n\n", summary());
  for (const std::string& warning : warnings)
    text += fmt::format("> Warning: {}\n\n", markdown_text(warning));
  text += "| Benchmark | Old | New | New / old | Result |\n|---|---:|---:|---|---|\n";
  std::vector<Change> worst_first = changes;
  std::ranges::stable_sort(worst_first, std::greater(), &Change::status);
  for (const Change& change : worst_first) {
    text += fmt::format("| {} | {} | {} | {} | {} |\n", markdown_text(change.name),
                        time_text(change.old_seconds), time_text(change.new_seconds),
                        ratio_text(change), markdown_text(result_text(change)));
  }
  for (const Change& change : not_compared)
    text +=
        fmt::format("| {} | | | | not compared: {} |\n", markdown_text(change.name), change.note);
  return text;
}

std::string Comparison::to_json() const {
  Json list = Json::array();
  for (const Change& change : changes) {
    Json entry{{"name", change.name}, {"status", name_of(change.status)}, {"note", change.note}};
    if (change.old_seconds > 0 && change.new_seconds > 0)
      entry.update({{"old_seconds", change.old_seconds}, {"new_seconds", change.new_seconds}});
    if (change.ratio)
      entry.update({{"ratio", change.ratio->middle},
                    {"low", change.ratio->low},
                    {"high", change.ratio->high}});
    list.push_back(entry);
  }
  Json left_out = Json::array();
  for (const Change& change : not_compared)
    left_out.push_back({{"name", change.name}, {"note", change.note}});
  return json_text(FileFormat{"grundy-compare", 1}.stamped({{"status", name_of(status())},
                                                            {"warnings", warnings},
                                                            {"work_only", is_work_only},
                                                            {"benchmarks", list},
                                                            {"not_compared", left_out}}));
}

std::vector<TestCase> Comparison::test_cases() const {
  std::vector<TestCase> cases;
  cases.reserve(changes.size());
  for (const Change& change : changes) {
    cases.push_back({"compare", change.name, change.status == Status::regression ? change.note : "",
                     change.status == Status::inconclusive ? change.note : "", change.new_seconds});
  }
  for (const Change& change : not_compared)
    cases.push_back({"compare", change.name, "", change.note});
  return cases;
}

}  // namespace grundy::bench
