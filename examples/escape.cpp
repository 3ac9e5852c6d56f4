// TopCoder SRM 676, BoardEscapeDiv2: one token. C++17.
//
// Alice wins at once next to an exit. Otherwise either player can keep undoing the other's step,
// so she needs an odd counter, and a step that is the last one or that leads next to no exit.
#include <cstddef>
#include <string>
#include <vector>

class BoardEscapeDiv2 {
 public:
  std::string findWinner(std::vector<std::string> s, int k) {
    std::size_t row = 0;
    std::size_t col = 0;
    while ((col = s[row].find('T')) == std::string::npos) ++row;

    // Off the top or the left, an index wraps round to a huge one.
    const auto at = [&](std::size_t r, std::size_t c) {
      return r < s.size() && c < s[r].size() ? s[r][c] : '#';
    };
    const auto by_exit = [&](std::size_t r, std::size_t c) {
      return at(r - 1, c) == 'E' || at(r + 1, c) == 'E' || at(r, c - 1) == 'E' ||
             at(r, c + 1) == 'E';
    };
    const auto safe = [&](std::size_t r, std::size_t c) {
      return at(r, c) == '.' && (k == 1 || !by_exit(r, c));
    };
    const bool has_safe_step =
        safe(row - 1, col) || safe(row + 1, col) || safe(row, col - 1) || safe(row, col + 1);
    return by_exit(row, col) || (k % 2 == 1 && has_safe_step) ? "Alice" : "Bob";
  }
};
