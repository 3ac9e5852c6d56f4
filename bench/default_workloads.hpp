#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "bench/engine_benchmarks.hpp"
#include "generators/defaults.hpp"

namespace grundy::bench {

/// A file of `count` seeded cases of a family, or of the mix.
template <Game G>
std::string cases_text(const std::string& family, Shape shape, std::uint64_t count) {
  std::string text;
  write_cases<G>(CaseSource<G>({family, shape}), count, 1,
                 [&](std::string_view piece) { text += piece; });
  return text;
}

/// The first family at growing sizes, and the hardest of many cases at the largest. The sizes
/// depend only on the reference engine's work, so better hints or a new engine leave them alone.
template <Game G>
std::vector<Workload> workloads() {
  constexpr std::uint64_t cases = 8;
  constexpr std::uint64_t draws = 4 * cases;
  constexpr std::size_t kept = 3;
  const std::string family(Generators<G>::families().front().name);
  const EngineOf<G> reference = engines_of<G>().front();
  const auto work = [=](std::size_t size, std::uint64_t index) {
    const CaseSource<G> source({family, {Size{size, size}}});
    return reference.make_solver()->solve(source[index],
                                          {.budget = Budget::of_states(10'000), .threads = 1});
  };
  std::vector<std::size_t> sizes{1};
  for (std::size_t size = 2; size <= 128; size += (size + 2) / 3) {
    std::uint64_t solved = 0;
    while (solved < cases && work(size, solved).solved()) ++solved;
    if (solved < cases) break;
    sizes.push_back(size);
  }

  std::vector<Workload> list;
  for (const std::size_t size : std::span(sizes).last(std::min(kept, sizes.size()))) {
    list.push_back(
        {.name = fmt::format("{}-{}-x{}", family, size, cases),
         .make_input = [=] { return cases_text<G>(family, {Size{size, size}}, cases); },
         .description = fmt::format("{} cases of the family {}, of size {}", cases, family, size)});
  }
  const auto hardest = [=, size = sizes.back()] {
    std::pair<std::uint64_t, std::uint64_t> most;
    for (std::uint64_t index = 0; index < draws; ++index) {
      if (const Answer answer = work(size, index); answer.solved())
        most = std::max(most, {answer.states, index});
    }
    return file_text<G>(CaseSource<G>({family, {Size{size, size}}})[most.second]);
  };
  list.push_back({.name = fmt::format("hardest-{}", sizes.back()),
                  .make_input = hardest,
                  .description = fmt::format("the one of {} such cases that takes {} most work",
                                             draws, reference.name)});
  return list;
}

}  // namespace grundy::bench
