// TopCoder SRM 676, BoardEscape: any number of tokens, k up to 10^9. C++17.
//
// The tokens are independent games, and from 3 on only the counter's parity matters. So at most
// four layers of Grundy values are needed. A row is a word, with one set of cells for each value.
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

class BoardEscape {
  using Rows = std::vector<std::uint64_t>;

  static std::uint64_t beside(const Rows& cells, std::size_t row) {
    return cells[row - 1] | cells[row] << 1 | cells[row] >> 1 | cells[row + 1];
  }

  // With an empty row above the board and another below it.
  static Rows cells_of(const std::vector<std::string>& s, char first, char second) {
    Rows rows(s.size() + 2);
    for (std::size_t r = 0; r < s.size(); ++r) {
      for (const char cell : s[r])
        rows[r + 1] = rows[r + 1] << 1 | (cell == first || cell == second ? 1 : 0);
    }
    return rows;
  }

 public:
  std::string findWinner(std::vector<std::string> s, int k) {
    const Rows free = cells_of(s, '.', 'T');
    const Rows tokens = cells_of(s, 'T', 'T');
    const Rows exits = cells_of(s, 'E', 'E');
    Rows ones(free.size());
    Rows twos(free.size());
    for (int layers = k < 3 ? k : 4 - k % 2; layers > 0; --layers) {
      const Rows had_one = ones;
      Rows had_zero = exits;
      for (std::size_t r = 1; r <= s.size(); ++r) had_zero[r] |= free[r] & ~ones[r] & ~twos[r];
      for (std::size_t r = 1; r <= s.size(); ++r) {
        const std::uint64_t nonzero = free[r] & beside(had_zero, r);
        twos[r] = nonzero & beside(had_one, r);
        ones[r] = nonzero & ~twos[r];
      }
    }
    int value = 0;
    for (std::size_t r = 1; r <= s.size(); ++r) {
      value ^=
          __builtin_parityll(tokens[r] & ones[r]) + 2 * __builtin_parityll(tokens[r] & twos[r]);
    }
    return value != 0 ? "Alice" : "Bob";
  }
};
