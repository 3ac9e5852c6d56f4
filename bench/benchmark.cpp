#include "bench/benchmark.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "bench/filter.hpp"

namespace grundy::bench {

std::string Identity::name() const {
  return fmt::format("{}/{}/{}/threads:{}", game, workload, engine, threads);
}

bool is_retired(const Identity& id) {
  constexpr std::array retired{"minesweeper/lattice-9x11", "minesweeper/lattice-9x13",
                               "minesweeper/lattice-10x11", "minesweeper/lattice-11x11",
                               "minesweeper/lattice-11x13"};
  return std::ranges::contains(retired, id.game + '/' + id.workload);
}

Benchmarks select(Benchmarks benchmarks, const std::string& filter, bool with_retired) {
  const auto asks_for = [&](const std::string& word) { return filter.contains(word); };
  std::erase_if(benchmarks, [&](const Benchmark& each) {
    if (each.length == Length::long_running) return !asks_for("long");
    return is_retired(each.id) && !with_retired && !asks_for(each.id.workload);
  });
  keep_matching(benchmarks, filter, [](const Benchmark& each) { return each.id.name(); });
  return benchmarks;
}

}  // namespace grundy::bench
