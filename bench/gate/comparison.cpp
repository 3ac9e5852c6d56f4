#include "bench/gate/comparison.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bench/filter.hpp"

namespace grundy::bench {
namespace {

// A machine drifts between two separate runs, so files get wider margins than interleaved builds.
constexpr Thresholds file_thresholds{1.2, 1.5};
constexpr std::size_t least_repetitions = 5;

Change compare_measurements(const Measurement& before, const Measurement* after) {
  const std::string name = before.id.name();
  if (after == nullptr) return {name, Status::regression, "it has vanished"};
  if (!after->error.empty()) return {name, Status::regression, "it failed: " + after->error};
  if (!before.error.empty()) return {name, Status::pass, "it no longer fails"};
  Change change = compare_work(name, before.work, after->work, before.id.threads == 1);
  if (!before.is_timed() || !after->is_timed()) return change;
  change.old_seconds = median(before.seconds);
  change.new_seconds = median(after->seconds);
  if (std::min(before.seconds.size(), after->seconds.size()) >= least_repetitions) {
    const Interval ratio = unpaired_interval(before.seconds, after->seconds);
    change.judge_time(
        ratio, before.seconds == after->seconds ? Status::pass : file_thresholds.judge(ratio));
  } else if (change.note.empty()) {
    change.note = "too few runs to judge its time";
  }
  return change;
}

}  // namespace

void Change::judge_time(Interval measured, Status earned) {
  ratio = measured;
  if (earned <= status) return;
  status = earned;
  note = earned == Status::regression ? fmt::format("{:.0f}% slower", 100 * (measured.middle - 1))
                                      : "noise hides the answer";
}

Status Comparison::status() const {
  Status worst = changes.empty() ? Status::inconclusive : Status::pass;
  for (const Change& change : changes) worst = std::max(worst, change.status);
  return worst;
}

Change compare_work(const std::string& name, const Work& before, const Work& after,
                    bool counts_are_exact) {
  if (before.answer.empty())
    return {name, Status::pass,
            after.answer.empty() ? "over budget in both" : "no longer over budget"};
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

Comparison compare_results(const Results& before, const Results& after, const std::string& filter) {
  Comparison comparison;
  const auto warn_if_unlike = [&](std::string_view what, const std::string& first,
                                  const std::string& second) {
    if (first == second || first.empty() || second.empty()) return;
    comparison.warnings.push_back(
        fmt::format("the files come from different {} ({}; {}), so their times say little", what,
                    first, second));
  };
  warn_if_unlike("machines", before.machine, after.machine);
  warn_if_unlike("build types", before.build_type, after.build_type);

  std::vector<std::string> names;
  names.reserve(before.measurements.size());
  for (const Measurement& each : before.measurements) names.push_back(each.id.name());
  for (const Measurement& each : after.measurements) {
    if (before.find(each.id.name()) == nullptr) names.push_back(each.id.name());
  }
  keep_matching(names, filter, std::identity());
  for (const std::string& name : names) {
    const Measurement* const now = after.find(name);
    if (const Measurement* const then = before.find(name)) {
      comparison.changes.push_back(compare_measurements(*then, now));
    } else if (now->error.empty()) {
      comparison.changes.push_back({name, Status::pass, "it is new"});
    } else {
      comparison.changes.push_back({name, Status::regression, "it failed: " + now->error});
    }
  }
  return comparison;
}

}  // namespace grundy::bench
