#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "solvers/core/moves.hpp"

namespace grundy {

/// The position after the move that `move_text` writes as `text`. Throws InputError. A game with a
/// `read_move` is spared the listing of all its moves, and its `play` says why one is illegal.
template <Game G>
// NOLINTNEXTLINE(performance-unnecessary-value-param): one branch moves from it
PositionOf<G> after_move_text(PositionOf<G> position, std::string_view text) {
  if constexpr (requires { G::read_move(position, text); }) {
    const auto move = G::read_move(position, text);
    return G::play(std::move(position), move);
  } else {
    constexpr std::size_t most_shown = 8;
    std::optional<PositionOf<G>> found;
    std::string legal;
    std::size_t count = 0;
    for (const auto& move : moves_of<G>(position)) {
      const std::string name = move_text<G>(move);
      if (count++ < most_shown) legal += ' ' + name;
      if (name != text) continue;
      PositionOf<G> next = after_move<G>(position, move);
      if (found && *found != next) refuse_move(name, "the rules give two moves that name");
      found = std::move(next);
    }
    if (found) return *std::move(found);
    if (count > most_shown) legal += " and " + std::to_string(count - most_shown) + " more";
    refuse_move(std::string(text), count == 0 ? "the game is over" : "the moves are" + legal);
  }
}

}  // namespace grundy
