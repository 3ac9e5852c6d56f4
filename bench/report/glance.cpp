#include "bench/report/glance.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "bench/report/groups.hpp"
#include "bench/report/html.hpp"
#include "bench/report/worst_times.hpp"
#include "solvers/system/memory.hpp"
#include "solvers/text/printable.hpp"

namespace grundy::report {
namespace {

using bench::Measurement;
using bench::Status;

std::string cases_text(std::uint64_t count) { return grouped(count, "case"); }

/// Cases on which an engine's answer met another opinion than a file's.
std::uint64_t cases_checked(const Verification& run) {
  return run.cases - run.unchecked - run.alone;
}

void add_cross_check(const Verification& run, std::vector<Fact>& facts) {
  if (const auto& found = run.finding) {
    facts.push_back({Status::regression,
                     fmt::format("FAILED the check '{}': {}", found->check, found->detail)});
    if (!found->replay.empty()) facts.push_back({Status::regression, "Replay: " + found->replay});
    return;
  }
  Names never_checked;
  Names skipped;
  for (const EngineTally& engine : run.engines) {
    if (engine.checked == 0) never_checked.push_back(engine.name);
    if (engine.skipped > 0) skipped.push_back(grouped(engine.skipped) + " for " + engine.name);
  }
  if (run.conclusion() == Conclusion::inconclusive || cases_checked(run) == 0) {
    facts.push_back({Status::inconclusive, conclusion_text(run)});
  } else {
    facts.push_back(
        {Status::pass, fmt::format("No disagreement on {} of {}", grouped(cases_checked(run)),
                                   cases_text(run.cases))});
  }
  if (!never_checked.empty())
    facts.push_back(
        {Status::inconclusive, fmt::format("Never checked: {}", fmt::join(never_checked, ", "))});
  Names refused;
  for (const auto& [check, count] : run.refusals)
    refused.push_back(grouped(count) + " of " + check);
  if (!refused.empty())
    facts.push_back(
        {Status::pass, fmt::format("Checks cut short by a budget: {}", fmt::join(refused, ", "))});
  if (run.cut_off > 0)
    facts.push_back({Status::pass, "Time cut off the checks of " + cases_text(run.cut_off)});
  if (!skipped.empty()) {
    facts.push_back(
        {Status::pass, fmt::format("Too large, and not checked: {}", fmt::join(skipped, ", "))});
  }
}

std::string no_second_opinion(std::uint64_t count, std::string_view bound = "") {
  return count == 0 ? "" : fmt::format("; {}{} more had no second opinion", bound, grouped(count));
}

/// What `bench` checked as it went.
Fact benchmark_checks(const Group& group) {
  std::uint64_t checked = 0;
  std::uint64_t alone = 0;
  for (const Measurement* each : group) {
    if (each->error.empty() && !each->work.answer.empty())
      ++(each->proved.value_or(true) ? checked : alone);
  }
  if (checked == 0) return {Status::inconclusive, "No answer had a second opinion"};
  return {Status::pass,
          "No wrong answer in " + grouped(checked, "benchmark") + no_second_opinion(alone)};
}

void add_benchmark_gaps(const Group& group, std::vector<Fact>& facts) {
  Names over_budget;
  for (const Measurement* each : group) {
    if (!each->error.empty()) {
      facts.push_back(
          {Status::regression, fmt::format("FAILED {}: {}", each->id.name(), each->error)});
    } else if (each->work.answer.empty()) {
      add_once(over_budget, each->id.workload + " for " + each->id.engine);
    }
  }
  if (!over_budget.empty())
    facts.push_back(
        {Status::pass, fmt::format("Too large, and not timed: {}", fmt::join(over_budget, ", "))});
}

std::vector<GameGlance> game_glances(const Sources& sources) {
  Names games;
  for (const Verification& run : sources.verifications) add_once(games, run.game);
  const Group timed = sources.results.empty() ? Group() : all_of(sources.results.back());
  for (const Measurement* each : timed) add_once(games, each->id.game);

  std::vector<GameGlance> glances;
  for (const std::string& game : games) {
    GameGlance& glance = glances.emplace_back(GameGlance{game});
    for (const Verification& run : sources.verifications) {
      if (run.game == game) add_cross_check(run, glance.facts);
    }
    const Group own = of_game(timed, game);
    if (glance.facts.empty()) {
      glance.facts.push_back(sources.verifications.empty()
                                 ? benchmark_checks(own)
                                 : Fact{Status::inconclusive, "Not cross-checked by verify"});
    }
    add_benchmark_gaps(own, glance.facts);
    add_worst_times(own, glance);
  }
  return glances;
}

Fact verdict(const Sources& sources, const std::vector<GameGlance>& games) {
  const auto having = [&](Status status) {
    Names names;
    for (const GameGlance& each : games) {
      if (std::ranges::contains(each.facts, status, &Fact::status)) names.push_back(each.game);
    }
    return fmt::format("{}", fmt::join(names, ", "));
  };
  if (const std::string failed = having(Status::regression); !failed.empty())
    return {Status::regression, "A check FAILED in " + failed};
  const std::string gaps = having(Status::inconclusive);
  if (sources.verifications.empty()) {
    Fact fact = benchmark_checks(all_of(sources.results.back()));
    if (fact.status == Status::pass && !gaps.empty())
      fact = {Status::inconclusive, fact.text + "; nothing was checked in " + gaps};
    return {fact.status, fact.text + "; no file from verify was given"};
  }
  // Two runs of one game may hold the same cases, so only the larger counts.
  std::map<std::string, std::pair<std::uint64_t, std::uint64_t>> most;
  for (const Verification& run : sources.verifications) {
    auto& [checked, rest] = most[run.game];
    checked = std::max(checked, cases_checked(run));
    rest = std::max(rest, run.cases - cases_checked(run));
  }
  std::uint64_t cases = 0;
  std::uint64_t left_out = 0;
  for (const auto& [game, counts] : most) {
    cases += counts.first;
    left_out += counts.second;
  }
  const std::string bound = most.size() < sources.verifications.size() ? "at least " : "";
  if (cases == 0) return {Status::inconclusive, "No engines were cross-checked"};
  if (!gaps.empty()) {
    return {Status::inconclusive,
            fmt::format("No disagreement on {}, but too little was checked in {}",
                        bound + cases_text(cases), gaps)};
  }
  return {Status::pass,
          fmt::format("All engines that answered agree, on {} of {}{}", bound + cases_text(cases),
                      counted(games.size(), "game"), no_second_opinion(left_out, bound))};
}

/// The rest of the report is about the last file, and would hide these.
std::vector<Fact> earlier_failures(const std::vector<bench::Results>& results) {
  std::vector<Fact> facts;
  for (std::size_t file = 1; file < results.size(); ++file) {
    for (const Measurement& each : results[file - 1].measurements) {
      if (each.error.empty()) continue;
      facts.push_back(
          {Status::regression, fmt::format("FAILED {} in bench file {} of {}: {}", each.id.name(),
                                           file, results.size(), each.error)});
    }
  }
  return facts;
}

std::string aligned(const std::vector<Names>& rows) {
  std::string text;
  for (const Names& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      std::size_t width = 9;
      for (const Names& other : rows) width = std::max(width, printable(other[column]).size());
      text += column == 0 ? fmt::format("  {:<{}}", printable(row[column]), width)
                          : fmt::format("  {:>{}}", printable(row[column]), width);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

std::string coverage_text(const judge::Judgement& judgement) {
  const std::string scope =
      judgement.cases.empty() ? judgement.constraints : "only from " + judgement.cases;
  return fmt::format("the {} of {} in {}{}; limits of {:g} s and {} MB",
                     judgement.values ? "values" : "winners",
                     grouped(judgement.boards, judgement.noun), grouped(judgement.runs, "run"),
                     scope.empty() ? "" : ", " + scope, judgement.limits.seconds,
                     judgement.limits.memory_bytes / megabyte);
}

Status status_of(const judge::Judgement& judgement) {
  if (judgement.verdict == judge::Verdict::unchecked) return Status::inconclusive;
  if (judgement.verdict != judge::Verdict::ac) return Status::regression;
  return judgement.gaps_text().empty() ? Status::pass : Status::inconclusive;
}

Glance Glance::at(const Sources& sources) {
  Glance glance{earlier_failures(sources.results), game_glances(sources)};
  if (!glance.games.empty()) glance.facts.push_back(verdict(sources, glance.games));
  if (sources.results.size() > 1) {
    const auto comparison = compare_results(sources.results.front(), sources.results.back());
    const std::size_t files = sources.results.size();
    const std::string which =
        files == 2 ? "" : fmt::format(" (the first of {} bench files against the last)", files);
    glance.facts.push_back(
        {comparison.status(), fmt::format("Old against new{}, {}", which, comparison.summary())});
  }
  for (const judge::Judgement& each : sources.judgements) {
    glance.facts.push_back(
        {status_of(each),
         fmt::format("{} gets {} on {}{}{}", each.program, name_of(each.verdict), each.problem,
                     each.gaps_text(), each.runs == 0 ? "" : " (" + coverage_text(each) + ')')});
  }
  return glance;
}

std::string Glance::text() const {
  std::string text;
  for (const Fact& fact : facts) text += printable(fact.text) + '\n';
  for (const GameGlance& each : games) {
    text += '\n' + printable(each.game) + '\n';
    for (const Fact& fact : each.facts) text += "  " + printable(fact.text) + '\n';
    text += aligned(each.times);
    if (!each.footnote.empty()) text += "  (" + each.footnote + ")\n";
  }
  return text;
}

}  // namespace grundy::report
