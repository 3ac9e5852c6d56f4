#pragma once

#include <string>
#include <vector>

#include "bench/workload.hpp"
#include "verify/judge/problem.hpp"
#include "verify/judge/program.hpp"

namespace grundy::bench {

/// A problem's worst inputs.
std::vector<Workload> worst_workloads(const judge::Problem& problem);

/// A user's program on each of those. A run includes the start of a process. `program` must
/// outlive them.
Benchmarks program_benchmarks(const judge::Problem& problem, const judge::Program& program,
                              const std::string& name);

}  // namespace grundy::bench
