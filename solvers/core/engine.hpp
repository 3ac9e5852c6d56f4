#pragma once

#include <cassert>
#include <cstddef>
#include <functional>
#include <memory>
#include <new>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "solvers/core/meter.hpp"
#include "solvers/core/request.hpp"

namespace grundy {

/// Owns its scratch space and its tables, which stay warm between calls. One caller at a time.
template <class Position>
class Solver {
 public:
  virtual ~Solver() = default;

  virtual Answer solve(const Position& position, const Request& request) = 0;

  /// Answers many positions, each with the whole budget. Requires spans of one size.
  virtual void solve_each(std::span<const Position> positions, const Request& request,
                          std::span<Answer> answers) {
    assert(positions.size() == answers.size());
    for (std::size_t i = 0; i < positions.size(); ++i) answers[i] = solve(positions[i], request);
  }
};

template <class Position>
struct Engine {
  std::string name;
  /// A new solver is cold.
  std::function<std::unique_ptr<Solver<Position>>()> make_solver;
  /// Whether it can use more than one thread on one position.
  bool threaded = false;
};

template <class Position>
using Engines = std::vector<Engine<Position>>;

/// Runs `Value evaluate(Meter&)` under the request's budget.
template <class Evaluate>
Answer metered(const Request& request, Evaluate evaluate) {
  Answer answer;
  Meter meter(request);
  try {
    answer.settle(evaluate(meter), request.goal);
  } catch (const OverBudget& over) {
    answer.reason = over.what();
  } catch (const std::bad_alloc&) {
    answer.reason = "the system has no more memory to give";
  }
  answer.states = meter.states();
  return answer;
}

/// An engine from `Value evaluate(const Position&, Meter&)`. Each solver has its own copy of
/// `evaluate`, which may therefore keep state.
template <class Position, class Evaluate>
Engine<Position> make_engine(std::string name, Evaluate evaluate, bool threaded = false) {
  class Adapter final : public Solver<Position> {
   public:
    explicit Adapter(Evaluate function) : function_(std::move(function)) {}
    Answer solve(const Position& position, const Request& request) override {
      return metered(request, [&](Meter& meter) { return function_(position, meter); });
    }

   private:
    Evaluate function_;
  };
  return {std::move(name),
          [evaluate = std::move(evaluate)] { return std::make_unique<Adapter>(evaluate); },
          threaded};
}

/// The value of a position, for code that gives up whenever its solver does: throws OverBudget.
template <class Position>
Value value_of(Solver<Position>& solver, const Position& position, const Request& request) {
  Answer answer = solver.solve(position, request);
  if (!answer.solved()) throw OverBudget(answer.reason);
  return answer.value.value_or(answer.outcome == Outcome::alice ? 1 : 0);
}

}  // namespace grundy
