#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solvers/core/game.hpp"

// Moves, as things that can be listed, named and played one at a time.
namespace grundy {

/// A game whose positions are large lists its moves apart, so that not every option is built.
template <class G>
concept HasMoves = requires(const PositionOf<G>& position, const typename G::Move& move) {
  { G::moves(position) } -> std::same_as<std::vector<typename G::Move>>;
  { G::play(position, move) } -> std::same_as<PositionOf<G>>;
  { G::text(move) } -> std::same_as<std::string>;
};

/// The `options` of such a game.
template <class G, class Visit>
void play_each_move(const PositionOf<G>& position, Visit&& visit) {
  for (const auto& move : G::moves(position)) visit(G::play(position, move), move);
}

/// A move of any other game.
template <class Position>
struct NamedOption {
  Position position;
  /// Empty if the rules gave it none.
  std::string name{};
  friend bool operator==(const NamedOption&, const NamedOption&) = default;
};

template <class G>
struct MoveFinder {
  using Type = NamedOption<PositionOf<G>>;
};
template <HasMoves G>
struct MoveFinder<G> {
  using Type = typename G::Move;
};
template <Game G>
using MoveOf = typename MoveFinder<G>::Type;

template <Game G>
std::vector<MoveOf<G>> moves_of(const PositionOf<G>& position) {
  if constexpr (HasMoves<G>) {
    return G::moves(position);
  } else {
    std::vector<MoveOf<G>> moves;
    G::options(position, [&](const PositionOf<G>& next, const auto&... name) {
      moves.push_back({next, std::string(name...)});
    });
    return moves;
  }
}

/// Requires one of `moves_of(position)`.
template <Game G>
PositionOf<G> after_move(const PositionOf<G>& position, const MoveOf<G>& move) {
  if constexpr (HasMoves<G>) {
    return G::play(position, move);
  } else {
    return move.position;
  }
}

/// `text` as one printable word, with a comma for each run of white space.
std::string as_one_word(std::string_view text);

/// One word. A move with no name goes by the position that it leaves.
template <Game G>
std::string move_text(const MoveOf<G>& move) {
  if constexpr (HasMoves<G>) {
    return G::text(move);
  } else {
    return as_one_word(move.name.empty() ? G::text(move.position) : move.name);
  }
}

/// No game from this position has more moves. Nothing if the game does not say.
template <Rules R>
std::optional<std::uint64_t> longest_game_of(const PositionOf<R>& position) {
  if constexpr (requires { R::longest_game(position); }) {
    return R::longest_game(position);
  } else {
    return std::nullopt;
  }
}

/// The winning moves by their definition: play each move and solve the result.
template <Game G>
std::vector<MoveOf<G>> winning_moves_by_play(const PositionOf<G>& position,
                                             Solver<PositionOf<G>>& solver,
                                             const Request& request) {
  std::vector<MoveOf<G>> winning;
  Meter whole(request);
  // The list of a large position's moves, while it grows, may not fit.
  if constexpr (requires { G::most_moves(position); }) {
    whole.reserve(2 * G::most_moves(position) * sizeof(MoveOf<G>));
  }
  Request rest = request;
  for (const auto& move : moves_of<G>(position)) {
    whole.poll();
    rest.budget.seconds = whole.spare_seconds();
    const Answer answer = solver.solve(after_move<G>(position, move), rest);
    if (answer.outcome == Outcome::bob) winning.push_back(move);
    if (answer.solved()) continue;
    whole.poll();
    throw OverBudget(answer.reason);
  }
  return winning;
}

/// Whether the game finds its winning moves without playing each one.
template <class G>
concept HasWinningMoves = requires(const PositionOf<G>& position, const Request& request) {
  { G::winning_moves(position, request) } -> std::same_as<std::vector<MoveOf<G>>>;
};

/// In the order of `moves_of`. Throws OverBudget.
template <Game G>
std::vector<MoveOf<G>> winning_moves_of(const PositionOf<G>& position, const Request& request) {
  if constexpr (HasWinningMoves<G>) {
    return G::winning_moves(position, request);
  } else {
    Request for_winner = request;
    for_winner.goal = Goal::winner;
    return winning_moves_by_play<G>(position, *default_engine<G>().make_solver(), for_winner);
  }
}

/// Throws InputError. `play` calls it in every build.
[[noreturn]] void refuse_move(const std::string& move, std::string_view reason);

}  // namespace grundy
