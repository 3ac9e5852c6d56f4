#include "solvers/minesweeper/board.hpp"

#include <array>
#include <queue>

namespace grundy::minesweeper {

bool Board::is_zero(Cell cell) const {
  bool clear = true;
  around(cell, [&](Cell near) { clear = clear && !mines[near]; });
  return clear;
}

void Board::reveal(Cell cell) {
  open.set(cell);
  for (std::queue<Cell> opened({cell}); !opened.empty(); opened.pop()) {
    if (!is_zero(opened.front())) continue;
    around(opened.front(), [&](Cell near) {
      if (open[near]) return;
      open.set(near);
      opened.push(near);
    });
  }
}

std::optional<Cell> Board::unfinished_zero() const {
  // Which cells of a word have a member of some set in their 3x3 block.
  const auto near = [&](std::size_t row, std::size_t index, auto word_at) {
    const auto column = [&](std::size_t at) {
      Word any = 0;
      for (const std::size_t r : {row - 1, row, row + 1}) {
        if (r < rows() && at < mines.stride()) any |= word_at(r, at);
      }
      return any;
    };
    const std::array words{column(index - 1), column(index), column(index + 1)};
    return from_left(&words[1]) | words[1] | from_right(&words[1]);
  };
  const auto mines_at = [&](std::size_t row, std::size_t index) { return mines.row(row)[index]; };
  const auto closed_at = [&](std::size_t row, std::size_t index) {
    return mines.cells_in_word(index) & ~mines_at(row, index) & ~open.row(row)[index];
  };
  for (std::size_t row = 0; row < rows(); ++row) {
    for (std::size_t index = 0; index < mines.stride(); ++index) {
      Word cells = open.row(row)[index];
      if (cells != 0) cells &= ~near(row, index, mines_at) & near(row, index, closed_at);
      if (cells != 0) return Cell{row, index * word_bits + lowest_bit(cells)};
    }
  }
  return std::nullopt;
}

}  // namespace grundy::minesweeper
