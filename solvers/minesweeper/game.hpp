#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/core/game.hpp"
#include "solvers/minesweeper/board.hpp"
#include "solvers/minesweeper/reader.hpp"

namespace grundy {

/// The mines are known. A move opens one closed safe cell; a zero opens its neighbours too.
struct Minesweeper {
  using Position = minesweeper::Board;
  using Move = Cell;
  using Reader = minesweeper::Reader;

  static constexpr std::string_view name = "minesweeper";
  static constexpr bool counts_cases = true;

  static std::vector<Move> moves(const Position& board);
  /// Requires a move from `moves`.
  static Position play(Position board, Move move);
  static std::uint64_t longest_game(const Position& board);
  /// In the judge's notation.
  static std::string text(const Position& board);
  static std::string text(Move move);
  static Engines<Position> engines();
  static std::vector<Move> winning_moves(const Position& board, const Request& request);
};

}  // namespace grundy
