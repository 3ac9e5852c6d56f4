#pragma once

#include "solvers/graphs/graph.hpp"
#include "solvers/graphs/vertex_names.hpp"
#include "solvers/text/scanner.hpp"

namespace grundy {

/// Reads the rest of the input as one edge list, as networkx writes it. The vertices are those that
/// are named: numbers in rising order, or other names in the order in which they first appear.
Graph read_edge_list(Scanner& scanner, VertexNames& names);

}  // namespace grundy
