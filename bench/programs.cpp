#include "bench/programs.hpp"

#include <memory>

namespace grundy::bench {
namespace {

std::string worst_name(std::size_t index) { return fmt::format("worst-{}", index + 1); }

std::string description_of(const judge::WorstTest& test, const judge::Problem& problem) {
  return fmt::format("{} ({})", test.description, problem.statement().constraints);
}

}  // namespace

std::vector<Workload> worst_workloads(const judge::Problem& problem) {
  std::vector<Workload> list;
  for (const judge::WorstTest& test : problem.worst_tests()) {
    list.push_back({.name = worst_name(list.size()),
                    .make_input = [input = test.input] { return input; },
                    .description = description_of(test, problem)});
  }
  return list;
}

Benchmarks program_benchmarks(const judge::Problem& problem, const judge::Program& program,
                              const std::string& name, judge::Limits limits) {
  const auto runner = std::make_shared<judge::Runner>(program.command(), limits);
  Benchmarks list;
  for (const judge::WorstTest& test : problem.worst_tests()) {
    const auto run = [=] {
      return Work{std::string(name_of(rule_on(runner->run(test.input), test, limits).verdict))};
    };
    const Identity id{.game = std::string(problem.statement().game),
                      .workload = worst_name(list.size()),
                      .engine = name,
                      .description = description_of(test, problem)};
    list.push_back({.id = id,
                    .input = once([input = test.input] { return input; }),
                    .run = run,
                    .expected = [] { return std::string(name_of(judge::Verdict::ac)); }});
  }
  return list;
}

}  // namespace grundy::bench
