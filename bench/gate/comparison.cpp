#include "bench/gate/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bench/filter.hpp"

namespace grundy::bench {
namespace {

constexpr std::size_t least_repetitions = 5;

/// Holds for the time on the clock and for processor time, so that other work on the machine can
/// neither cause an alarm nor hide a slowdown.
Interval unpaired_ratio(const Measurement& before, const Measurement& after) {
  const Interval clock = unpaired_interval(before.seconds, after.seconds);
  if (before.cpu_seconds.empty() || after.cpu_seconds.empty()) return clock;
  const Interval processor = unpaired_interval(before.cpu_seconds, after.cpu_seconds);
  return {std::min(clock.low, processor.low), clock.middle, std::max(clock.high, processor.high)};
}

void compare_times(const Measurement& before, const Measurement& after, bool are_alike,
                   Thresholds thresholds, Change& change) {
  if (before.is_timed()) change.old_seconds = median(before.seconds);
  if (after.is_timed()) change.new_seconds = median(after.seconds);
  if (!before.is_timed() || !after.is_timed())
    return change.lower_to(Status::inconclusive, "only one file has its time");
  // Only a file and its copy agree to the last digit.
  if (before.seconds == after.seconds) return change.judge_time({1, 1, 1}, Status::pass);
  if (!are_alike) return change.lower_to(Status::inconclusive, "its times are not comparable");
  if (std::min(before.seconds.size(), after.seconds.size()) < least_repetitions)
    return change.lower_to(Status::inconclusive, "too few runs to judge its time");
  const Interval ratio = unpaired_ratio(before, after);
  change.judge_time(ratio, thresholds.judge(ratio), "it may be noise or drift; compare the builds");
}

/// As far as the files tell: older ones have no digest, and hold only small inputs.
bool inputs_differ(const Measurement& before, const Measurement& after) {
  const auto differ = [](const std::string& first, const std::string& second) {
    return !first.empty() && !second.empty() && first != second;
  };
  return differ(before.input_digest, after.input_digest) || differ(before.input, after.input);
}

std::vector<std::string> differences(const Results& before, const Results& after) {
  std::vector<std::string> warnings;
  const auto warn_if_unlike = [&](std::string_view what, const std::string& first,
                                  const std::string& second) {
    if (first == second || first.empty() || second.empty()) return;
    warnings.push_back(
        fmt::format("the files come from different {} ({}; {}), so their times are not judged",
                    what, first, second));
  };
  warn_if_unlike("machines", before.machine, after.machine);
  warn_if_unlike("build types", before.build_type, after.build_type);
  return warnings;
}

}  // namespace

Thresholds Thresholds::paired(std::optional<double> percent) {
  const double slowdown = percent.value_or(5) / 100;
  const double margin = std::min(0.02, 0.4 * slowdown);
  return {1 + slowdown - margin, 1 + slowdown + margin};
}

Thresholds Thresholds::unpaired(std::optional<double> percent) {
  const double ratio = 1 + percent.value_or(50) / 100;
  return {2 * ratio, ratio};
}

void Change::lower_to(Status earned, std::string reason) {
  if (earned <= status) return;
  status = earned;
  note = std::move(reason);
}

void Change::judge_time(Interval measured, Status earned, std::string doubt) {
  ratio = measured;
  lower_to(earned, earned == Status::regression
                       ? fmt::format("{:.0f}% slower", 100 * (measured.middle - 1))
                       : std::move(doubt));
}

Status Comparison::status() const {
  Status worst = changes.empty() ? Status::inconclusive : Status::pass;
  for (const Change& change : changes) worst = std::max(worst, change.status);
  return worst;
}

Change compare_work(const std::string& name, const Work& before, const Work& after,
                    bool counts_are_exact) {
  if (before.answer.empty())
    return {name, Status::inconclusive,
            after.answer.empty() ? "over budget in both" : "the old side was over budget"};
  if (after.answer.empty()) return {name, Status::regression, "it is now over budget"};
  if (after.answer != before.answer) {
    return {name, Status::regression,
            fmt::format("its answer changed from {} to {}", before.answer, after.answer)};
  }
  if (!counts_are_exact || after.states == before.states) return {name};
  const bool more = after.states > before.states;
  return {name, more ? Status::regression : Status::pass,
          fmt::format("{} work: {} states, from {}", more ? "more" : "less", after.states,
                      before.states)};
}

Comparison compare_results(const Results& before, const Results& after, const std::string& filter,
                           std::optional<double> threshold_percent) {
  Comparison comparison{.warnings = differences(before, after),
                        .is_work_only = before.is_counts() && after.is_counts()};
  std::vector<std::string> names;
  names.reserve(before.measurements.size());
  for (const Measurement& each : before.measurements) names.push_back(each.id.name());
  for (const Measurement& each : after.measurements) {
    if (before.find(each.id.name()) == nullptr) names.push_back(each.id.name());
  }
  keep_matching(names, filter, std::identity());
  // With other bounds, a problem has another number of worst cases.
  const bool other_inputs = std::ranges::any_of(before.measurements, [&](const Measurement& then) {
    const Measurement* const now = after.find(then.id.name());
    return now != nullptr && inputs_differ(then, *now);
  });
  for (const std::string& name : names) {
    const Measurement* const then = before.find(name);
    const Measurement* const now = after.find(name);
    if (now == nullptr && is_retired(then->id) && !after.is_counts()) {
      comparison.not_compared.push_back({.name = name, .note = "it is retired"});
    } else if (now == nullptr) {
      comparison.changes.push_back(
          {name, other_inputs ? Status::inconclusive : Status::regression, "it has vanished"});
    } else if (!now->error.empty()) {
      comparison.changes.push_back({name, Status::regression, "it failed: " + now->error});
    } else if (then == nullptr) {
      comparison.not_compared.push_back({.name = name, .note = "it is new"});
    } else if (inputs_differ(*then, *now)) {
      comparison.changes.push_back(
          {name, Status::inconclusive, "the two files ran it on different inputs"});
    } else if (!then->error.empty()) {
      comparison.changes.push_back({name, Status::inconclusive, "the old side failed on it"});
    } else {
      Change change = compare_work(name, then->work, now->work, now->id.threads == 1);
      if (!comparison.is_work_only) {
        compare_times(*then, *now, comparison.warnings.empty(),
                      Thresholds::unpaired(threshold_percent), change);
      }
      comparison.changes.push_back(std::move(change));
    }
  }
  return comparison;
}

}  // namespace grundy::bench
