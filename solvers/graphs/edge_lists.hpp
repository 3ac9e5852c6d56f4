#pragma once

#include "solvers/graphs/graph.hpp"
#include "solvers/graphs/vertex_names.hpp"
#include "solvers/text/scanner.hpp"

// Other programs' formats that have an edge on each line.
namespace grundy {

/// Reads the rest of the input as one edge list, as networkx writes it. The vertices are those that
/// are named: numbers in rising order, or other names in the order in which they first appear.
Graph read_edge_list(Scanner& scanner, VertexNames& names);

/// Reads one graph in DIMACS, up to the next `p` line. Its vertex 1 becomes vertex 0.
Graph read_dimacs(Scanner& scanner);

}  // namespace grundy
