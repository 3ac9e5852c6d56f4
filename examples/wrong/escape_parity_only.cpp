// WA. It sees that the players can undo each other's steps, but not that a step may lead the
// token next to an exit.
#include <string>
#include <vector>

class BoardEscapeDiv2 {
 public:
  std::string findWinner(std::vector<std::string> s, int k) {
    std::size_t r = 0;
    while (s[r].find('T') == std::string::npos) ++r;
    const std::size_t c = s[r].find('T');
    std::string around;
    if (r > 0) around += s[r - 1][c];
    if (c > 0) around += s[r][c - 1];
    if (r + 1 < s.size()) around += s[r + 1][c];
    if (c + 1 < s[r].size()) around += s[r][c + 1];
    if (around.find('E') != std::string::npos) return "Alice";
    return k % 2 == 1 && around.find('.') != std::string::npos ? "Alice" : "Bob";
  }
};
