#include "solvers/takeaway/analysis.hpp"

#include <utility>

#include "solvers/takeaway/fast.hpp"

namespace grundy::takeaway {
namespace {

/// The largest component may have been swept, which no table remembers. The XOR gives its value.
std::vector<Value> component_values(const Components& components, Value sum, GraphSolver& solver,
                                    Meter& meter) {
  std::vector<Value> values(components.size());
  std::size_t largest = 0;
  for (std::size_t index = 1; index < components.size(); ++index) {
    std::size_t smaller = index;
    if (components.edges(index).size() > components.edges(largest).size())
      std::swap(smaller, largest);
    sum ^= values[smaller] = solver.solve(components.graph(smaller), 0, Goal::value, meter);
  }
  if (!values.empty()) values[largest] = sum;
  return values;
}

}  // namespace

Analysis analyse(const Graph& graph, Value others, const Request& request) {
  Meter meter(request);
  meter.reserve(3 * graph.working_bytes());
  GraphSolver solver;
  // Solving the whole first refuses a component that is too large before any search.
  const Value value = solver.solve(graph, others, Goal::value, meter);
  Analysis analysis{.components = Components(cancel_pairs(graph)), .value = value};
  const Components& components = analysis.components;
  analysis.values = component_values(components, value ^ others, solver, meter);
  if (value == 0) return analysis;

  for (const Takeaway::Move move : Takeaway::moves(graph)) {
    meter.poll();
    const std::size_t first = components.component_of(move.edge.a);
    const std::size_t second = components.component_of(move.edge.b);
    Edge edge{components.position_of(move.edge.a), components.position_of(move.edge.b)};
    Value untouched = value ^ analysis.values[first];
    // A value is at most the number of moves, which rules out most small components.
    if (second == first &&
        untouched > components.members(first).size() + components.edges(first).size() + 1)
      continue;
    Graph after = components.graph(first);
    // Deleting one edge of a cancelled pair brings its twin back, which may join two components.
    if (second != first) {
      edge.b += after.append(components.graph(second));
      untouched ^= analysis.values[second];
    }
    if (move.deletes_vertex) {
      after = Takeaway::play(after, {true, edge});
    } else {
      after.edges.push_back(edge);
    }
    if (solver.solve(after, untouched, Goal::winner, meter) == 0) analysis.winning.push_back(move);
  }
  return analysis;
}

}  // namespace grundy::takeaway
