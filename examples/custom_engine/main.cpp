// Registers an engine of your own, and has it cross-checked and benchmarked.
#include <iostream>

#include "bench/measure.hpp"
#include "bench/results.hpp"
#include "bench/workloads.hpp"
#include "solvers/takeaway/plain_engines.hpp"
#include "verify/campaign.hpp"

int main() {
  using namespace grundy;
  const auto mine = [](const takeaway::Graph& graph, Meter& meter) {
    const bool is_small = graph.edges.size() < 10;
    return is_small ? takeaway::retrograde_value(graph, meter) : takeaway::memo_value(graph, meter);
  };
  auto engines = Takeaway::engines();
  engines.push_back(make_engine<takeaway::Graph>("mine", mine));

  const Verification checked = run_campaign<Takeaway>(engines, {.seed = 1}, {.cases = 500});
  const auto benchmarks = bench::select(bench::benchmarks_of<Takeaway>(engines), "wheel");
  const auto timed = bench::Results::from_json(bench::time_benchmarks(benchmarks), "timings");
  std::cout << summary_text(checked) << results_table(timed);
  return checked.finding || timed.has_error() ? 1 : 0;
}
