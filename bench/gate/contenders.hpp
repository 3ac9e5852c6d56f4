#pragma once

#include <functional>
#include <optional>
#include <string>

#include "bench/benchmark.hpp"
#include "bench/gate/comparison.hpp"
#include "verify/judge/languages/program.hpp"
#include "verify/judge/problems/problem.hpp"

// Comparisons that run both sides now, and so can interleave them.
namespace grundy::bench {

struct GateOptions {
  std::string filter{};
  double seconds = 100;
  std::function<void(double)> on_progress{};
  /// The slowdown that fails. See `Thresholds` for the defaults.
  std::optional<double> threshold_percent{};
};

/// Each path is a `grundy` executable, or a folder that holds one.
Comparison compare_builds(const std::string& before, const std::string& after,
                          const GateOptions& options);

/// A build's side of `compare_builds`. `bench --gate list` prints the names of the benchmarks that
/// the gate times, and `bench --gate NAME` prints one sample: seconds, states and the answer.
/// A retired benchmark is not listed, but gives a sample when an older build's list names it.
std::string answer_gate(const Benchmarks& benchmarks, const std::string& question);

/// Judges two users' programs, then times them on the problem's worst inputs.
Comparison compare_programs(const judge::Problem& problem, const judge::ProgramSpec& before,
                            const judge::ProgramSpec& after, judge::Limits limits,
                            const GateOptions& options);

}  // namespace grundy::bench
