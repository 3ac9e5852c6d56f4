#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "solvers/core/moves.hpp"
#include "solvers/engines/search.hpp"

namespace grundy {

/// The winning moves of a sum, in no order, at a cost for each that depends only on its own part.
/// A move wins if it gives its part the value of all the others. `for_each_part(visit)` calls
/// `visit(part, in_whole)`, where `in_whole` turns a move of the part into one of the sum.
/// Throws OverBudget.
template <HasMoves G, class GameExpander>
std::vector<MoveOf<G>> winning_moves_by_parts(const auto& for_each_part, Meter& meter) {
  const PositionOf<G>* root = nullptr;
  NimberSearch search([&] { return std::make_unique<GameExpander>(&root); });
  const auto solve = [&](const PositionOf<G>& position, Value others, Goal goal) {
    constexpr std::size_t steps_in_a_search = 64;
    meter.tick(steps_in_a_search);
    root = &position;
    return search.solve(others, goal, meter).value();
  };
  std::size_t parts = 0;
  for_each_part([&](const auto& /*part*/, const auto& /*in_whole*/) {
    meter.tick();
    ++parts;
  });
  // A part by itself needs no value, which may be much harder to find than its winning moves.
  const auto value_of = [&](const PositionOf<G>& part) {
    return parts > 1 ? solve(part, 0, Goal::value) : 0;
  };
  Value sum = 0;
  for_each_part([&](const auto& part, const auto& /*in_whole*/) { sum ^= value_of(part); });

  std::vector<MoveOf<G>> winning;
  if (parts > 1 && sum == 0) return winning;
  for_each_part([&](const auto& part, const auto& in_whole) {
    const Value others = sum ^ value_of(part);
    for (const auto& move : G::moves(part)) {
      if (solve(G::play(part, move), others, Goal::winner) != 0) continue;
      if (winning.size() == winning.capacity()) meter.reserve(2 * winning.size() * sizeof move);
      winning.push_back(in_whole(move));
    }
  });
  return winning;
}

}  // namespace grundy
