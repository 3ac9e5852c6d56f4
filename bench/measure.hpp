#pragma once

#include <functional>
#include <string>

#include "bench/benchmark.hpp"

namespace grundy::bench {

/// Times benchmarks with Google Benchmark, checks every answer, and returns a result file.
std::string time_benchmarks(const Benchmarks& benchmarks,
                            const std::function<void(double)>& on_progress = {});

/// Runs each one-thread benchmark once, and returns a result file with the answers and the work
/// counts alone. It has the same bytes on every machine.
std::string count_work(const Benchmarks& benchmarks);

}  // namespace grundy::bench
