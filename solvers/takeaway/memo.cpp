#include <tsl/robin_map.h>

#include <algorithm>
#include <bitset>
#include <vector>

#include "solvers/core/bits.hpp"
#include "solvers/core/limits.hpp"
#include "solvers/takeaway/plain_engines.hpp"

namespace grundy::takeaway {
namespace {

// The table is never more than half full.
constexpr std::size_t bytes_per_state = 48;

/// The values of one component's subgraphs, each given as a set of vertices and a set of edges.
class Memo {
 public:
  Memo(std::span<const Edge> edges, Meter& meter) : edges_(edges), meter_(&meter) {
    for (std::size_t index = 0; index < edges.size(); ++index) {
      edges_at_[edges[index].a] |= bit(index);
      edges_at_[edges[index].b] |= bit(index);
    }
  }

  Value value(Word vertices, Word edges) {
    Value sum = 0;
    while (vertices != 0) {
      Word part_vertices = bit(lowest_bit(vertices));
      Word part_edges = 0;
      for (Word done = 0; done != part_vertices;) {
        const unsigned vertex = lowest_bit(part_vertices & ~done);
        for (const unsigned edge : Bits(edges_at_[vertex] & edges & ~part_edges)) {
          part_vertices |= bit(edges_[edge].a) | bit(edges_[edge].b);
          part_edges |= bit(edge);
        }
        done |= bit(vertex);
      }
      sum ^= connected_value(part_vertices, part_edges);
      vertices &= ~part_vertices;
    }
    return sum;
  }

 private:
  Value connected_value(Word vertices, Word edges) {
    if (edges == 0) return 1;
    if (const auto found = known_.find(edges); found != known_.end()) return found->second;
    meter_->count();
    // A value is at most the number of moves, which is below 128.
    std::bitset<128> options;
    for (const unsigned vertex : Bits(vertices)) {
      options.set(value(vertices & ~bit(vertex), edges & ~edges_at_[vertex]));
    }
    for (const unsigned edge : Bits(edges)) options.set(value(vertices, edges & ~bit(edge)));
    Value least = 0;
    while (options[least]) ++least;
    if (2 * known_.size() == known_.bucket_count())
      meter_->reserve(2 * known_.size() * bytes_per_state);
    known_.emplace(edges, least);
    return least;
  }

  std::span<const Edge> edges_;
  Meter* meter_;
  std::array<Word, word_bits> edges_at_{};
  tsl::robin_map<Word, Value, WordHash> known_;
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
  for (auto edge = tree.rbegin(); edge != tree.rend(); ++edge) {
    containing[edge->a] *= 1 + containing[edge->b];
  }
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
    const Word vertices = low_bits(components.members(index).size());
    sum ^= Memo(edges, meter).value(vertices, low_bits(edges.size()));
  }
  return sum;
}

}  // namespace grundy::takeaway
