#include <tsl/robin_map.h>

#include <algorithm>
#include <bitset>
#include <ranges>
#include <vector>

#include "solvers/core/bits.hpp"
#include "solvers/core/limits.hpp"
#include "solvers/takeaway/plain_engines.hpp"

namespace grundy::takeaway {
namespace {

// The table is never more than half full.
constexpr std::size_t bytes_per_state = 48;

/// The values of one component's subgraphs, each given as a set of edges and a number of vertices.
class Memo {
 public:
  Memo(std::span<const Edge> edges, Meter& meter) : meter_(&meter) {
    for (std::size_t index = 0; index < edges.size(); ++index) {
      edges_at_[edges[index].a] |= bit(index);
      edges_at_[edges[index].b] |= bit(index);
    }
    for (std::size_t index = 0; index < edges.size(); ++index) {
      touching_[index] = edges_at_[edges[index].a] | edges_at_[edges[index].b];
    }
  }

  Value value(Word edges, std::size_t vertices) {
    Value sum = 0;
    while (edges != 0) {
      const Word connected =
          flood(bit(lowest_bit(edges)), [&](unsigned edge) { return touching_[edge] & edges; });
      const Part part = solve(connected);
      sum ^= part.value;
      vertices -= part.vertices;
      edges &= ~connected;
    }
    // The vertices that are left are bare, and each is one move.
    return sum ^ static_cast<Value>(vertices % 2);
  }

 private:
  struct Part {
    Value value = 0;
    unsigned vertices = 0;
  };

  Part solve(Word edges) {
    if (const auto found = known_.find(edges); found != known_.end()) return found->second;
    meter_->count();
    Part part;
    Word members = 0;
    for (std::size_t vertex = 0; edges_at_[vertex] != 0; ++vertex) {
      members |= (edges_at_[vertex] & edges) != 0 ? bit(vertex) : 0;
    }
    part.vertices = count_bits(members);
    // A value is at most the number of moves, which is below 128.
    std::bitset<128> options;
    for (const unsigned vertex : Bits(members))
      options.set(value(edges & ~edges_at_[vertex], part.vertices - 1));
    for (const unsigned edge : Bits(edges)) options.set(value(edges & ~bit(edge), part.vertices));
    while (options[part.value]) ++part.value;
    if (2 * known_.size() == known_.bucket_count())
      meter_->reserve(2 * known_.size() * bytes_per_state);
    return known_[edges] = part;
  }

  Meter* meter_;
  std::array<Word, word_bits + 1> edges_at_{};
  std::array<Word, word_bits> touching_{};
  tsl::robin_map<Word, Part, WordHash, std::equal_to<>, BufferAllocator<std::pair<Word, Part>>>
      known_;
};

/// A lower bound on the connected subgraphs. It counts the subtrees of one spanning tree with any
/// loops, or the whole tree with any other edges, whichever gives more.
double least_states(std::span<const Edge> edges, std::size_t vertices) {
  if (edges.size() < 16) return 0;
  std::vector<double> containing(vertices, 1);
  std::vector<Edge> tree;
  Word reached = 1;
  while (tree.size() + 1 < vertices) {
    for (const auto [a, b] : edges) {
      if (has_bit(reached, a) == has_bit(reached, b)) continue;
      tree.push_back(has_bit(reached, a) ? Edge{a, b} : Edge{b, a});
      reached |= bit(a) | bit(b);
    }
  }
  for (const Edge edge : edges) containing[edge.a] *= edge.is_loop() ? 2 : 1;
  for (const auto [a, b] : std::views::reverse(tree)) containing[a] *= 1 + containing[b];
  const auto on_whole_tree = static_cast<double>(bit(edges.size() - tree.size()));
  return std::max(containing[0] - 1, on_whole_tree);
}

}  // namespace

Value memo_value(const Graph& graph, Meter& meter) {
  const Components components = components_within(graph, limits::memo_edges, meter);
  double least = 0;
  double largest = 0;
  for (std::size_t index = 0; index < components.size(); ++index) {
    const double states = least_states(components.edges(index), components.members(index).size());
    least += states;
    largest = std::max(largest, states);
  }
  meter.expect(static_cast<std::uint64_t>(std::min(least, 1e15)));
  meter.reserve(static_cast<std::size_t>(std::min(largest, 1e15)) * bytes_per_state);

  Value sum = 0;
  for (std::size_t index = 0; index < components.size(); ++index) {
    const auto edges = components.edges(index);
    sum ^= Memo(edges, meter).value(low_bits(edges.size()), components.members(index).size());
  }
  return sum;
}

}  // namespace grundy::takeaway
