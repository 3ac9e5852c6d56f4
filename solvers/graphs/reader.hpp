#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "solvers/graphs/counted_graphs.hpp"
#include "solvers/graphs/graph.hpp"
#include "solvers/graphs/vertex_names.hpp"
#include "solvers/text/scanner.hpp"

namespace grundy {

/// Reads graphs in the format that the scanner names, or that its extension stands for.
class GraphReader {
 public:
  /// The names for `Scanner::format`. The first is the default.
  static constexpr std::array<std::string_view, 5> formats{"edges", "edgelist", "dimacs", "graph6",
                                                           "sparse6"};

  explicit GraphReader(Scanner& scanner) : scanner_(&scanner), counted_(scanner) {}

  bool next(Graph& graph);
  /// Of the graph last read.
  const VertexNames& vertex_names() const { return names_; }

 private:
  enum class Format : std::uint8_t { undecided, counted, edge_list, dimacs, six_bit };

  void start();

  Scanner* scanner_;
  CountedGraphs counted_;
  VertexNames names_;
  Format format_ = Format::undecided;
};

}  // namespace grundy
