#pragma once

#include <optional>
#include <string>

#include "cli/common.hpp"
#include "cli/problem_options.hpp"
#include "verify/judge/languages/program.hpp"
#include "verify/judge/problems/problem.hpp"

// Options of the subcommands that run users' programs.
namespace grundy::cli {

inline void declare_cxxflags(Options& options, std::string& flags) {
  options.text("--cxxflags", "FLAGS", flags,
               "For a C++ file, as --cxxflags='-O3 -std=c++20' (default: -O2 -std=c++17 -static)");
}

/// Limits that replace the judge's own.
struct LimitOptions {
  std::optional<double> seconds;
  std::optional<std::size_t> memory_bytes;

  void declare(Options& options) {
    options.seconds("--time-limit", seconds, "For each run (default: the judge's)");
    declare_memory_limit(options, memory_bytes, "For each run (default: the judge's)");
  }
  bool given() const { return seconds || memory_bytes; }
  judge::Limits applied_to(const judge::Problem& problem) const {
    const judge::Limits own = problem.statement().limits;
    return {seconds.value_or(own.seconds), memory_bytes.value_or(own.memory_bytes)};
  }
};

}  // namespace grundy::cli
