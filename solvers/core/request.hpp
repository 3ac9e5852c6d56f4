#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "solvers/core/nim.hpp"
#include "solvers/system/threads.hpp"
#include "solvers/system/vector_target.hpp"

namespace grundy {

/// What one case may cost.
struct Budget {
  std::uint64_t states = std::numeric_limits<std::uint64_t>::max();
  double seconds = 60;
  /// For the whole process. By default, half of the memory available.
  std::optional<std::size_t> memory_bytes{};

  /// A budget that the same cases exceed on every machine.
  static Budget of_states(std::uint64_t states) {
    return {.states = states, .seconds = std::numeric_limits<double>::infinity()};
  }
};

enum class Goal : std::uint8_t { value, winner };

struct Progress {
  std::uint64_t states = 0;
  double seconds = 0;
};

class Commons;
struct Tuning;
extern const Tuning default_tuning;

struct Request {
  Goal goal = Goal::value;
  Budget budget{};
  unsigned threads = hardware_threads();
  /// Must be one of `supported_vector_targets()`.
  VectorTarget target = best_vector_target();
  std::stop_token stop{};
  /// Called now and then during a long solve, by one thread at a time.
  std::function<void(const Progress&)> on_progress{};
  /// It must outlive the request. See tuning.hpp.
  const Tuning* tuning = &default_tuning;
  /// Set by a batch. Without it a solver keeps its tables to itself.
  Commons* commons = nullptr;
};

enum class Outcome : std::uint8_t { alice, bob, over_budget };

constexpr Outcome winner_of(Value value) { return value != 0 ? Outcome::alice : Outcome::bob; }

constexpr std::string_view name_of(Outcome outcome) {
  if (outcome == Outcome::over_budget) return "over budget";
  return outcome == Outcome::alice ? "Alice" : "Bob";
}

struct Answer {
  Outcome outcome = Outcome::over_budget;
  /// Present when the goal was the value and the case was solved.
  std::optional<Value> value{};
  /// The work done: table entries filled, or search nodes expanded.
  std::uint64_t states = 0;
  /// Why the case is over budget. It means nothing for a solved case.
  std::string reason{};

  bool solved() const { return outcome != Outcome::over_budget; }

  /// For the goal `winner`, `result` need only be zero or not.
  void settle(Value result, Goal goal) {
    outcome = winner_of(result);
    value = goal == Goal::value ? std::optional(result) : std::nullopt;
  }
};

}  // namespace grundy
