// Stands in for a build of Grundy in scripts/gate-trials. If its file is named "slow", one
// workload takes 10% longer.

#include <iostream>
#include <string_view>

#include "bench/gate/contenders.hpp"
#include "bench/workloads.hpp"

int main(int argc, char** argv) {
  using namespace grundy;
  bench::Benchmarks all = bench::benchmarks_of<Minesweeper>(Minesweeper::engines());
  std::ranges::move(bench::benchmarks_of<Escape>(Escape::engines()), std::back_inserter(all));
  std::ranges::move(bench::benchmarks_of<Takeaway>(Takeaway::engines()), std::back_inserter(all));
  for (bench::Benchmark& each : all) {
    if (!std::string_view(argv[0]).ends_with("/slow") || each.id.workload != "classic-x10000")
      continue;
    each.run = [run = each.run] {
      const Stopwatch clock;
      bench::Work work = run();
      for (const double end = 1.1 * clock.seconds(); clock.seconds() < end;) {
      }
      return work;
    };
  }
  std::cout << bench::answer_gate(all, argv[argc - 1]);
}
