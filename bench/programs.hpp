#pragma once

#include <string>
#include <vector>

#include "bench/engine_benchmarks.hpp"
#include "verify/judge/languages/program.hpp"
#include "verify/judge/problems/problem.hpp"

namespace grundy::bench {

/// A problem's worst inputs.
std::vector<Workload> worst_workloads(const judge::Problem& problem);

/// A user's program on each of those. A run includes the start of a process. `program` must
/// outlive them.
Benchmarks program_benchmarks(const judge::Problem& problem, const judge::Program& program,
                              const std::string& name, judge::Limits limits);

}  // namespace grundy::bench
