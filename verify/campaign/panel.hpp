#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "solvers/core/game.hpp"
#include "verify/campaign/opinions.hpp"

namespace grundy {

/// Engines under test, each with one solver that stays warm, so that stale state can show.
template <Game G>
class Panel {
 public:
  /// `states` is the budget of each solve. `engines` must outlive the panel.
  Panel(const EnginesOf<G>& engines, std::uint64_t states, unsigned threads = 1,
        std::stop_token stop = {})
      : engines_(&engines),
        request_{.budget = Budget::of_states(states), .threads = threads, .stop = std::move(stop)} {
    for (const auto& engine : engines) solvers_.push_back(engine.make_solver());
  }

  std::size_t size() const { return solvers_.size(); }
  const EngineOf<G>& engine(std::size_t index) const { return (*engines_)[index]; }
  const Request& request() const { return request_; }

  /// For solving again what has been solved once: it has room for differences in the work.
  Request roomy_request() const {
    Request roomy = request_;
    roomy.budget.states *= 16;
    return roomy;
  }
  /// The work on several threads varies from run to run. This is so far above it that no chance
  /// of timing decides whether a case is refused.
  Request ample_request() const {
    Request ample = roomy_request();
    ample.budget.states *= 16;
    return ample;
  }

  Answer ask(std::size_t index, const PositionOf<G>& position, const Request& request) {
    return unless_stopped(*solvers_[index], position, request);
  }
  Answer ask(std::size_t index, const PositionOf<G>& position) {
    return ask(index, position, request_);
  }
  /// A warm solver would answer from its table, whatever the request.
  Answer ask_cold(std::size_t index, const PositionOf<G>& position, const Request& request) const {
    return unless_stopped(*engine(index).make_solver(), position, request);
  }

 private:
  /// A slow engine may count too few states ever to notice the stop.
  static Answer unless_stopped(Solver<PositionOf<G>>& solver, const PositionOf<G>& position,
                               const Request& request) {
    if (request.stop.stop_requested()) return {.reason = "it was stopped"};
    return solver.solve(position, request);
  }

  const EnginesOf<G>* engines_;
  Request request_;
  std::vector<std::unique_ptr<Solver<PositionOf<G>>>> solvers_;
};

}  // namespace grundy
