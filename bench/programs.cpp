#include "bench/programs.hpp"

#include <memory>

namespace grundy::bench {
namespace {

std::string worst_name(std::size_t index) { return fmt::format("worst-{}", index + 1); }

}  // namespace

std::vector<Workload> worst_workloads(const judge::Problem& problem) {
  std::vector<Workload> list;
  for (const judge::Test& test : problem.worst_tests()) {
    list.push_back({worst_name(list.size()), [input = test.input] { return input; }});
  }
  return list;
}

Benchmarks program_benchmarks(const judge::Problem& problem, const judge::Program& program,
                              const std::string& name) {
  const judge::Limits limits = problem.statement().limits;
  const auto runner = std::make_shared<judge::Runner>(program.command(), limits);
  Benchmarks list;
  for (const judge::Test& test : problem.worst_tests()) {
    const auto run = [=] {
      return Work{std::string(name_of(rule_on(runner->run(test.input), test, limits).verdict))};
    };
    const Identity id{std::string(problem.statement().game), worst_name(list.size()), name};
    list.push_back({.id = id,
                    .input = once([input = test.input] { return input; }),
                    .run = run,
                    .expected = [] { return std::string(name_of(judge::Verdict::ac)); }});
  }
  return list;
}

}  // namespace grundy::bench
