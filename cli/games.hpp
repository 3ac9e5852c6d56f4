#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"
#include "generators/escape.hpp"
#include "generators/minesweeper.hpp"
#include "generators/takeaway.hpp"

namespace grundy::cli {

/// Calls `visit(G{})` for each game. A new game is one more call here.
template <class Visit>
void for_each_game(Visit visit) {
  visit(Minesweeper{});
  visit(Escape{});
  visit(Takeaway{});
}

/// Throws InputError unless a game has the name.
inline void require_game(std::string_view name) {
  struct Named {
    std::string_view name;
  };
  std::vector<Named> games;
  for_each_game([&]<Game G>(G) { games.push_back({G::name}); });
  find_named(games, name, "game");
}

/// Calls `visit(G{})` for the game with the name, or for all of them if it is empty.
template <class Visit>
void for_games_named(std::string_view name, Visit visit) {
  if (!name.empty()) require_game(name);
  for_each_game([&]<Game G>(G game) {
    if (name.empty() || name == G::name) visit(game);
  });
}

/// The engine with the name, or the default one if it is empty.
template <Game G>
EngineOf<G> engine_named(std::string_view name) {
  return name.empty() ? default_engine<G>() : find_named(G::engines(), name, "engine");
}

}  // namespace grundy::cli
