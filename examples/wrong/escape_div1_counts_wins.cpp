// WA. It counts the tokens that are won for the first player, as if each were worth 1. Some are
// worth 2, and a 1 and a 2 do not cancel.
#include <string>
#include <vector>

class BoardEscape {
  std::vector<std::string> board_;

  bool wins(std::size_t r, std::size_t c, int k) const {
    if (k == 0 || board_[r][c] == 'E') return false;
    const auto leaves_loss = [&](std::size_t row, std::size_t col) {
      return row < board_.size() && col < board_[row].size() && board_[row][col] != '#' &&
             !wins(row, col, k - 1);
    };
    return leaves_loss(r - 1, c) || leaves_loss(r, c - 1) || leaves_loss(r, c + 1) ||
           leaves_loss(r + 1, c);
  }

 public:
  std::string findWinner(std::vector<std::string> s, int k) {
    board_ = s;
    int won = 0;
    for (std::size_t r = 0; r < s.size(); ++r) {
      for (std::size_t c = 0; c < s[r].size(); ++c)
        won += s[r][c] == 'T' && wins(r, c, k < 3 ? k : 4 - k % 2) ? 1 : 0;
    }
    return won % 2 == 1 ? "Alice" : "Bob";
  }
};
