#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/common.hpp"
#include "verify/judge/problems/problem.hpp"

namespace grundy::cli {

/// Each game's contests or, if it has none, the game itself.
std::vector<std::string> problem_names(const Games& games);

/// Which problem, and with what bounds.
struct ProblemOptions {
  std::string name;
  judge::BoundChanges changes{};
  bool size_is_one_number = false;

  /// PROBLEM. A program with one game has no such argument.
  void declare_name(Options& options);
  /// --values, --size, --cases-per-input and --max-k.
  void declare_bounds(Options& options, const std::string& usual_size = "the judge's");

  /// Throws InputError.
  std::unique_ptr<judge::Problem> make(const Games& games) const;
  /// Those of the four options that were given, each after a space.
  std::string bound_words() const;
  /// The name and the bounds, for a folder whose files are all within them.
  std::string label() const;
};

}  // namespace grundy::cli
