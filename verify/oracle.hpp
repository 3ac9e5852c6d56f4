#pragma once

#include <map>
#include <vector>

#include "solvers/core/game.hpp"

namespace grundy {

/// The definition of the Grundy value, and nothing else: it knows no sums and no graphs.
template <Game G>
class Oracle {
 public:
  /// Also the depth of its recursion.
  static constexpr std::uint64_t longest_game = 200;

  Value operator()(const PositionOf<G>& position, Meter& meter) {
    if (G::longest_game(position) > longest_game) throw OverBudget("the game is too long");
    known_.clear();
    return value(position, meter);
  }

 private:
  Value value(const PositionOf<G>& position, Meter& meter) {
    if (const auto found = known_.find(position); found != known_.end()) return found->second;
    meter.count();
    std::vector<Value> options;
    for (const auto& move : G::moves(position))
      options.push_back(value(G::play(position, move), meter));
    return known_[position] = mex(std::move(options));
  }

  std::map<PositionOf<G>, Value> known_;
};

template <Game G>
EngineOf<G> oracle_engine() {
  return make_engine<PositionOf<G>>("oracle", Oracle<G>());
}

}  // namespace grundy
