#include "bench/report/worst_times.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

namespace grundy::report {
namespace {

using bench::Measurement;
using bench::median;

/// For results that mark no worst case: the slowest of the workloads that the most engines ran.
Group slowest_shared(const Group& group) {
  std::pair<std::size_t, double> best{0, 0};
  Group chosen;
  for (const auto& [workload, runs] : by_workload(group)) {
    Names engines;
    double slowest = 0;
    for (const Measurement* each : runs) {
      if (!each->is_timed()) continue;
      add_once(engines, each->id.engine);
      slowest = std::max(slowest, median(each->seconds));
    }
    if (const std::pair rank(engines.size(), slowest); rank > best) {
      best = rank;
      chosen = runs;
    }
  }
  return chosen;
}

/// The engine's slowest run in `row`, on the most threads that it was given.
const Measurement* shown_run(const Group& row, const std::string& engine) {
  const auto rank = [](const Measurement* each) {
    return std::tuple(!each->is_timed(), each->id.threads,
                      each->is_timed() ? median(each->seconds) : 0);
  };
  const Measurement* shown = nullptr;
  for (const Measurement* each : row) {
    if (each->id.engine == engine && (shown == nullptr || rank(each) > rank(shown))) shown = each;
  }
  return shown;
}

/// In the game's own order, which the workloads that the most engines ran show best.
Names engines_of(const Group& group) {
  auto workloads = by_workload(group);
  std::ranges::stable_sort(workloads, std::greater(),
                           [](const auto& each) { return each.second.size(); });
  Names engines;
  for (const auto& [workload, runs] : workloads) {
    for (const Measurement* each : runs) add_once(engines, each->id.engine);
  }
  return engines;
}

}  // namespace

void add_worst_times(const Group& group, GameGlance& glance) {
  auto rows = grouped_by(group, [](const Measurement& each) -> std::string {
    if (!each.id.is_worst_case || each.seconds.empty()) return "";
    return each.id.size.empty() ? each.id.workload : each.id.size;
  });
  Names heading{"worst case"};
  if (rows.empty()) {
    const Group slowest = slowest_shared(group);
    if (slowest.empty()) return;
    rows = {{slowest.front()->id.workload, slowest}};
    heading = {"slowest shared workload"};
  }
  const Names engines = engines_of(group);
  heading.append_range(engines);
  glance.times = {heading};
  Names notes;
  for (const auto& [label, row] : rows) {
    Names& cells = glance.times.emplace_back(Names{label});
    for (const std::string& engine : engines) {
      const Measurement* const run = shown_run(row, engine);
      if (run == nullptr) {
        cells.emplace_back("-");
        add_once(notes, "- not run");
      } else if (!run->is_timed()) {
        cells.emplace_back(run->error.empty() ? "too large" : "FAILED");
      } else {
        cells.push_back(bench::duration_text(median(run->seconds)) +
                        (run->id.threads > 1 ? "*" : ""));
        if (run->id.threads > 1) add_once(notes, fmt::format("* on {} threads", run->id.threads));
      }
    }
  }
  glance.footnote = fmt::format("{}", fmt::join(notes, "; "));
}

}  // namespace grundy::report
