#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "solvers/graphs/graph.hpp"
#include "solvers/text/scanner.hpp"

// What the readers of edge lists and of DIMACS have in common.
namespace grundy {

inline bool at_line_end(Scanner& scanner) {
  return scanner.peek() == '\n' || scanner.peek() == '\r' || scanner.peek() == Scanner::end;
}

inline void skip_line(Scanner& scanner) {
  while (!at_line_end(scanner)) scanner.advance();
  scanner.skip_space();
}

/// The edges with their lower end first, if each is also listed the other way round.
inline std::optional<std::vector<Edge>> halved(const std::vector<Edge>& edges) {
  const auto rising = std::ranges::count_if(edges, [](Edge edge) { return edge.a < edge.b; });
  const auto falling = std::ranges::count_if(edges, [](Edge edge) { return edge.a > edge.b; });
  if (rising == 0 || rising != falling) return std::nullopt;
  std::vector<Edge> up;
  std::vector<Edge> down;
  for (const Edge edge : edges) {
    if (edge.a <= edge.b) up.push_back(edge);
    if (edge.a >= edge.b) down.push_back(edge.sorted());
  }
  std::sort(up.begin(), up.end());
  std::sort(down.begin(), down.end());
  return up == down ? std::optional(std::move(up)) : std::nullopt;
}

}  // namespace grundy
