// TLE. It is right, but it searches over sets of cells, and 8x8 has too many.
#include <cstdint>
#include <iostream>
#include <map>

namespace {

using Cells = std::uint64_t;

Cells with_neighbours(Cells cells) {
  cells |= (cells & ~0x8080808080808080) << 1 | (cells & ~0x0101010101010101U) >> 1;
  return cells | cells << 8 | cells >> 8;
}

bool wins(Cells closed, Cells zeros, std::map<Cells, bool>& known) {
  if (const auto found = known.find(closed); found != known.end()) return found->second;
  bool can_win = false;
  for (Cells left = closed; left != 0 && !can_win; left &= left - 1) {
    Cells opened = left & -left;
    for (Cells before = 0; before != opened;) {
      before = opened;
      opened |= with_neighbours(opened & zeros) & closed;
    }
    can_win = !wins(closed & ~opened, zeros, known);
  }
  return known[closed] = can_win;
}

}  // namespace

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int rows = 0, cols = 0; cases-- > 0 && std::cin >> rows >> cols;) {
    Cells all = 0;
    Cells mines = 0;
    char cell = 0;
    for (int index = 0; index < rows * cols && std::cin >> cell; ++index) {
      const Cells here = Cells{1} << (8 * (index / cols) + index % cols);
      all |= here;
      mines |= cell == '.' ? here : 0;
    }
    std::map<Cells, bool> known;
    std::cout << (wins(all & ~mines, all & ~with_neighbours(mines), known) ? "Alice\n" : "Bob\n");
  }
}
