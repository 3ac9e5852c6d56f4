#include <numeric>

#include "generators/takeaway.hpp"

namespace grundy {

std::vector<Graph> Generators<Takeaway>::all_small(std::size_t most) {
  std::vector<Graph> graphs{Graph{}};
  for (Vertex vertices = 1; vertices * (vertices + 1) / 2 <= most; ++vertices) {
    const std::size_t copies = vertices <= 3 ? 2 : 1;
    std::vector<Graph> grown{Graph{vertices}};
    for (Vertex high = 0; high < vertices; ++high) {
      for (Vertex low = 0; low <= high; ++low) {
        for (std::size_t index = 0, end = grown.size() * copies; index < end; ++index) {
          grown.push_back(grown[index]);
          grown.back().edges.push_back({low, high});
        }
      }
    }
    graphs.append_range(grown);
  }
  return graphs;
}

std::vector<Graph> Generators<Takeaway>::exhaustive() { return all_small(15); }

Graph Generators<Takeaway>::mutated(Graph position, Random& random) {
  if (position.edges.empty()) return position;
  Edge& edge = position.edges[random.below(position.edges.size())];
  Vertex& end = random.chance(0.5) ? edge.a : edge.b;
  end = static_cast<Vertex>(random.below(position.vertices));
  return position;
}

Graph Generators<Takeaway>::symmetric(const Graph& position, Random& random) {
  std::vector<Vertex> renamed(position.vertices);
  std::iota(renamed.begin(), renamed.end(), 0U);
  random.shuffle(renamed);
  Graph graph = position;
  for (Edge& edge : graph.edges) edge = {renamed[edge.b], renamed[edge.a]};
  random.shuffle(graph.edges);
  return graph;
}

std::optional<Graph> Generators<Takeaway>::beside(const Graph& first, const Graph& second) {
  Graph sum = first;
  sum.append(second);
  return sum;
}

std::size_t Generators<Takeaway>::step_count(const Graph& position) {
  return position.vertices + 2 * position.edges.size();
}

/// Deletes a vertex, deletes an edge, or contracts an edge, which shortens paths and cycles.
std::optional<Graph> Generators<Takeaway>::step(const Graph& position, std::size_t index) {
  const auto without_vertex = [](const Graph& graph, Vertex vertex) {
    return Takeaway::play(graph, {true, {vertex, vertex}});
  };
  if (index < position.vertices) return without_vertex(position, static_cast<Vertex>(index));
  index -= position.vertices;
  const Edge gone = position.edges[index % position.edges.size()];
  Graph graph = Takeaway::play(position, {false, gone.sorted()});
  if (index < position.edges.size()) return graph;
  if (gone.is_loop()) return std::nullopt;
  for (Edge& edge : graph.edges) {
    edge = {edge.a == gone.b ? gone.a : edge.a, edge.b == gone.b ? gone.a : edge.b};
  }
  return without_vertex(graph, gone.b);
}

}  // namespace grundy
