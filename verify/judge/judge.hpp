#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <optional>

#include "verify/judge/judgement.hpp"
#include "verify/judge/languages/program.hpp"
#include "verify/judge/problems/problem.hpp"

namespace grundy::judge {

struct JudgeOptions {
  Limits limits;
  std::uint64_t seed = 1;
  /// How many seeded inputs there are. With no number, they go on until the time is up.
  std::optional<std::uint64_t> count = 1000;
  /// If not empty, only the cases saved here run.
  std::filesystem::path cases{};
  unsigned threads = hardware_threads();
  std::function<void(double)> on_progress{};
  /// After this long no test starts, not even a fixed one. Those left out are counted.
  double budget_seconds = std::numeric_limits<double>::infinity();
  /// Whether to run the rest after a test fails, and list all that do.
  bool keep_going = false;
  /// If this is under the time limit, a test that takes longer is given up, and counted.
  double seconds_for_a_test = std::numeric_limits<double>::infinity();
  double seconds_to_shrink = 10;
};

/// Runs the tests in a `Schedule`'s order, several at a time, and shrinks the first that fails.
/// Unless the clock steps in, the failure does not depend on the number of threads.
Judgement judge(const Problem& problem, const Program& program, const JudgeOptions& options);

/// As above, but a source file that does not compile gets the verdict CE.
Judgement judge(const Problem& problem, const ProgramSpec& spec, const JudgeOptions& options);

}  // namespace grundy::judge
