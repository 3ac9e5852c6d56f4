// WA. It assumes that no number borders two openings, as the usual solution to HDU 4678 does.
// Each opening is then a game of its own, worth 1 or 2 by the parity of its numbers.
#include <iostream>
#include <string>
#include <vector>

namespace {

std::vector<std::string> board;

char at(int row, int col) {
  const auto r = static_cast<std::size_t>(row);
  const auto c = static_cast<std::size_t>(col);
  return r < board.size() && c < board[r].size() ? board[r][c] : ' ';
}

bool is_zero(int row, int col) {
  for (int near = 0; near < 9; ++near) {
    if (at(row + near / 3 - 1, col + near % 3 - 1) == '.') return false;
  }
  return true;
}

// Opens a cell, and returns how many numbers that opens.
int open(int row, int col) {
  if (at(row, col) != 'o') return 0;
  board[static_cast<std::size_t>(row)][static_cast<std::size_t>(col)] = 'x';
  if (!is_zero(row, col)) return 1;
  int numbers = 0;
  for (int near = 0; near < 9; ++near) numbers += open(row + near / 3 - 1, col + near % 3 - 1);
  return numbers;
}

}  // namespace

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int rows = 0, cols = 0; cases-- > 0 && std::cin >> rows >> cols;) {
    board.resize(static_cast<std::size_t>(rows));
    for (std::string& row : board) std::cin >> row;
    int value = 0;
    for (int cell = 0; cell < rows * cols; ++cell) {
      const int row = cell / cols;
      const int col = cell % cols;
      if (at(row, col) == 'o' && is_zero(row, col)) value ^= 1 + open(row, col) % 2;
    }
    for (int cell = 0; cell < rows * cols; ++cell) value ^= open(cell / cols, cell % cols);
    std::cout << (value != 0 ? "Alice\n" : "Bob\n");
  }
}
