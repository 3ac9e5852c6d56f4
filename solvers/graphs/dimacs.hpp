#pragma once

#include "solvers/graphs/graph.hpp"
#include "solvers/text/scanner.hpp"

namespace grundy {

/// Reads one graph in DIMACS, up to the next `p` line. Its vertex 1 becomes vertex 0.
Graph read_dimacs(Scanner& scanner);

}  // namespace grundy
