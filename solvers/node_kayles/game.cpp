#include "solvers/node_kayles/game.hpp"

#include <algorithm>
#include <numeric>

#include "solvers/engines/generic.hpp"
#include "solvers/engines/moves_by_parts.hpp"
#include "solvers/text/move_reader.hpp"

namespace grundy {

static_assert(Game<NodeKayles>);

std::vector<Vertex> NodeKayles::moves(const Graph& graph) {
  std::vector<Vertex> all(graph.vertices);
  std::iota(all.begin(), all.end(), 0U);
  return all;
}

Vertex NodeKayles::read_move(const Graph& /*graph*/, std::string_view text) {
  MoveReader reader(text, "as a vertex's number");
  const Vertex vertex = reader.vertex();
  reader.expect_end();
  return vertex;
}

Graph NodeKayles::play(const Graph& graph, Vertex move) {
  if (move >= graph.vertices) refuse_move(text(move), "there is no such vertex");
  std::vector<bool> kept(graph.vertices, true);
  kept[move] = false;
  for (const auto [a, b] : graph.edges) {
    if (a == move || b == move) kept[a] = kept[b] = false;
  }
  return induced(graph, kept);
}

Engines<Graph> NodeKayles::engines() { return generic_engines<NodeKayles>(); }

std::vector<Vertex> NodeKayles::winning_moves(const Graph& graph, const Request& request) {
  Meter meter(request);
  meter.reserve(2 * graph.working_bytes());
  const Components components(graph);
  const auto for_each_component = [&](const auto& visit) {
    for (std::size_t index = 0; index < components.size(); ++index)
      visit(components.graph(index), [&](Vertex own) { return components.members(index)[own]; });
  };
  auto winning =
      winning_moves_by_parts<NodeKayles, RulesExpander<NodeKayles>>(for_each_component, meter);
  std::ranges::sort(winning);
  return winning;
}

}  // namespace grundy
