#include "bench/benchmark.hpp"

#include <fmt/core.h>

#include "bench/filter.hpp"

namespace grundy::bench {

std::string Identity::name() const {
  return fmt::format("{}/{}/{}/threads:{}", game, workload, engine, threads);
}

Benchmarks select(Benchmarks benchmarks, const std::string& filter) {
  if (filter.find("long") == std::string::npos) {
    std::erase_if(benchmarks,
                  [](const Benchmark& each) { return each.length == Length::long_running; });
  }
  keep_matching(benchmarks, filter, [](const Benchmark& each) { return each.id.name(); });
  return benchmarks;
}

}  // namespace grundy::bench
