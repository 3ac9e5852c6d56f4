#pragma once

#include <compare>
#include <cstddef>
#include <optional>

#include "solvers/core/bit_grid.hpp"

namespace grundy::minesweeper {

/// A position. No mine is open, and every open zero has only open neighbours.
struct Board {
  BitGrid mines;
  BitGrid open;

  Board() = default;
  /// All cells start safe and closed.
  Board(std::size_t rows, std::size_t cols) : mines(rows, cols), open(rows, cols) {}

  std::size_t rows() const { return mines.rows(); }
  std::size_t cols() const { return mines.cols(); }
  bool is_closed(Cell cell) const { return !mines[cell] && !open[cell]; }

  /// Visits the cell and its neighbours on the board.
  template <class Visit>
  void around(Cell cell, Visit visit) const {
    const std::size_t last_row = std::min(cell.row + 1, rows() - 1);
    const std::size_t last_col = std::min(cell.col + 1, cols() - 1);
    for (std::size_t row = cell.row == 0 ? 0 : cell.row - 1; row <= last_row; ++row) {
      for (std::size_t col = cell.col == 0 ? 0 : cell.col - 1; col <= last_col; ++col) {
        visit(Cell{row, col});
      }
    }
  }

  /// Whether neither the cell nor a neighbour is a mine.
  bool is_zero(Cell cell) const;
  /// Opens a closed cell, and the neighbours of every zero that this opens.
  void reveal(Cell cell);
  /// An open zero with a closed neighbour, which play can never leave.
  std::optional<Cell> unfinished_zero() const;

  friend auto operator<=>(const Board&, const Board&) = default;
};

}  // namespace grundy::minesweeper
