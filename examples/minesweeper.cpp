// Minesweeper Game (EOJ 4903): up to 10 boards of up to 8x8. C++17.
//
// An opening is a vertex, a number between two openings an edge, and a number beside one a loop.
// Parallel edges cancel in pairs, and what is left is small enough for a memoised mex.
#include <cstdint>
#include <cstdio>
#include <unordered_map>
#include <vector>

namespace {

// A set of cells, with a row in each byte.
using Cells = std::uint64_t;

Cells spread(Cells cells) {
  const Cells wide = cells | (cells << 1 & 0xFEFEFEFEFEFEFEFE) | (cells >> 1 & 0x7F7F7F7F7F7F7F7F);
  return wide | wide << 8 | wide >> 8;
}

class Takeaway {
 public:
  explicit Takeaway(std::size_t vertices) : edges_at_(vertices) {}

  void add_edge(std::size_t a, std::size_t b) {
    edges_at_[a] |= next_edge_;
    edges_at_[b] |= next_edge_;
    next_edge_ <<= 1;
  }

  int value() { return value((1U << edges_at_.size()) - 1, next_edge_ - 1); }

 private:
  int value(unsigned vertices, unsigned edges) {
    int sum = 0;
    while (vertices != 0) {
      unsigned part = vertices & -vertices;
      unsigned part_edges = edges_at_[static_cast<std::size_t>(__builtin_ctz(part))] & edges;
      for (unsigned before = 0; before != part;) {
        before = part;
        for (std::size_t v = 0; v < edges_at_.size(); ++v) {
          if ((edges_at_[v] & part_edges) == 0) continue;
          part |= 1U << v;
          part_edges |= edges_at_[v] & edges;
        }
      }
      sum ^= connected_value(part, part_edges);
      vertices &= ~part;
    }
    return sum;
  }

  int connected_value(unsigned vertices, unsigned edges) {
    if (edges == 0) return 1;
    if (const auto found = known_.find(edges); found != known_.end()) return found->second;
    std::uint64_t options = 0;
    for (std::size_t v = 0; v < edges_at_.size(); ++v) {
      if ((vertices >> v & 1) != 0)
        options |= 1ULL << value(vertices ^ 1U << v, edges & ~edges_at_[v]);
    }
    for (unsigned left = edges; left != 0; left &= left - 1)
      options |= 1ULL << value(vertices, edges ^ (left & -left));
    return known_[edges] = __builtin_ctzll(~options);
  }

  std::vector<unsigned> edges_at_;
  unsigned next_edge_ = 1;
  std::unordered_map<unsigned, int> known_;
};

int grundy_value(Cells mines, Cells safe) {
  const Cells numbers = safe & spread(mines);
  std::vector<Cells> borders;
  Cells bordering = 0;
  Cells shared = 0;
  for (Cells zeros = safe & ~numbers; zeros != 0;) {
    Cells opening = zeros & -zeros;
    while ((spread(opening) & zeros) != opening) opening = spread(opening) & zeros;
    zeros &= ~opening;
    borders.push_back(spread(opening) & numbers);
    shared |= bordering & borders.back();
    bordering |= borders.back();
  }
  Takeaway graph(borders.size());
  for (std::size_t a = 0; a < borders.size(); ++a) {
    if (__builtin_parityll(borders[a] & ~shared) != 0) graph.add_edge(a, a);
    for (std::size_t b = 0; b < a; ++b) {
      if (__builtin_parityll(borders[a] & borders[b]) != 0) graph.add_edge(a, b);
    }
  }
  return graph.value() ^ __builtin_parityll(numbers & ~bordering);
}

int read_int() {
  int number = 0;
  return std::scanf("%d", &number) == 1 ? number : 0;
}

}  // namespace

int main() {
  for (int cases = read_int(); cases > 0; --cases) {
    const int rows = read_int();
    const int cols = read_int();
    Cells mines = 0;
    Cells safe = 0;
    for (int index = 0; index < rows * cols; ++index) {
      char cell = 0;
      if (std::scanf(" %c", &cell) != 1) return 1;
      (cell == '.' ? mines : safe) |= 1ULL << (index / cols * 8 + index % cols);
    }
    std::puts(grundy_value(mines, safe) != 0 ? "Alice" : "Bob");
  }
}
