// RE. Its table has 100 layers, but the counter runs from 0 to 100.
#include <string>
#include <vector>

class BoardEscapeDiv2 {
 public:
  std::string findWinner(std::vector<std::string> s, int k) {
    const std::size_t pitch = s[0].size() + 1;
    std::string cells(pitch, '#');
    for (const std::string& row : s) cells += row + '#';
    cells.append(pitch, '#');

    const auto last = static_cast<std::size_t>(k);
    std::vector<std::vector<char>> wins(100, std::vector<char>(cells.size()));
    for (std::size_t counter = 1; counter <= last; ++counter) {
      for (std::size_t from = 0; from < cells.size(); ++from) {
        if (cells[from] == '#' || cells[from] == 'E') continue;
        for (const std::size_t to : {from - pitch, from - 1, from + 1, from + pitch}) {
          if (cells[to] != '#' && wins[counter - 1][to] == 0) wins.at(counter)[from] = 1;
        }
      }
    }
    return wins.at(last)[cells.find('T')] != 0 ? "Alice" : "Bob";
  }
};
