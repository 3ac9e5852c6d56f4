#include "solvers/graphs/dimacs.hpp"

#include <fmt/format.h>

#include <cctype>
#include <cstdint>
#include <string_view>
#include <utility>

#include "solvers/core/limits.hpp"
#include "solvers/graphs/edge_lines.hpp"
#include "solvers/graphs/graph6.hpp"
#include "solvers/text/printable.hpp"

namespace grundy {
namespace {

void skip_dimacs_comments(Scanner& scanner) {
  scanner.skip_space();
  while (scanner.accept("c") || scanner.accept("#") || scanner.accept("%")) skip_line(scanner);
}

std::uint64_t number_on_line(Scanner& scanner, std::size_t line, std::string_view what,
                             std::uint64_t least, std::uint64_t most) {
  scanner.skip_space();
  if (scanner.line() > line) scanner.fail_at(line, fmt::format("the line ends before {}", what));
  return scanner.number(what, least, most);
}

}  // namespace

Graph read_dimacs(Scanner& scanner) {
  skip_dimacs_comments(scanner);
  const std::size_t header = scanner.line();
  if (!scanner.accept("p")) scanner.fail_expecting("the line 'p edge VERTICES EDGES'");
  scanner.skip_space();
  if (!scanner.accept("edges") && !scanner.accept("edge") && !scanner.accept("col")) {
    scanner.fail_expecting("'edge' or 'col' after 'p'");
  }
  Graph graph{static_cast<Vertex>(
      number_on_line(scanner, header, "the number of vertices", 0, limits::vertices))};
  const std::uint64_t promised =
      number_on_line(scanner, header, "the number of edges", 0, limits::edges);
  for (skip_dimacs_comments(scanner);
       scanner.peek() != Scanner::end && std::tolower(scanner.peek()) != 'p';
       skip_dimacs_comments(scanner)) {
    const std::size_t line = scanner.line();
    const auto read_end = [&] {
      return static_cast<Vertex>(number_on_line(scanner, line, "a vertex", 1, graph.vertices) - 1);
    };
    const bool is_vertex = scanner.accept("n");
    if (!is_vertex) {
      if (!scanner.accept("e")) scanner.fail_expecting("a line that starts with 'e', 'n' or 'c'");
      const Vertex a = read_end();
      add_edge_read(scanner, graph, {a, read_end()});
    }
    // A weight, of a vertex or of an edge, plays no part.
    const auto is_on_line = [&] {
      return scanner.skip_space(), scanner.line() == line && scanner.peek() != Scanner::end;
    };
    for (int numbers = is_vertex ? 2 : 1; numbers > 0 && is_on_line(); --numbers) {
      for (; !scanner.at_space(); scanner.advance()) {
        if (!scanner.at_digit() && scanner.peek() != '.' && scanner.peek() != '-')
          scanner.fail_expecting("a weight or the end of the line");
      }
    }
    if (is_on_line()) scanner.fail_expecting("the end of the line, after one weight");
  }
  // Many published files list each edge from both of its ends, and count it once or twice.
  const std::size_t listed = graph.edges.size();
  if (auto once = halved(graph.edges)) graph.edges = std::move(*once);
  if (promised != listed && promised != graph.edges.size()) {
    scanner.fail_at(header, fmt::format("the edge count is {}, but the graph lists {}", promised,
                                        counted(listed, "edge")));
  }
  return graph;
}

}  // namespace grundy
