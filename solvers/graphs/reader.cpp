#include "solvers/graphs/reader.hpp"

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <string>

#include "solvers/graphs/dimacs.hpp"
#include "solvers/graphs/edge_lists.hpp"
#include "solvers/graphs/graph6.hpp"

namespace grundy {

void GraphReader::start() {
  std::string name = scanner_->format;
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const auto is_any = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::contains(names, name);
  };
  const bool six_bit = is_any({"graph6", "sparse6", ".g6", ".s6", ".graph6", ".sparse6"});
  // A filter that lets no graph through leaves an empty stream.
  scanner_->require_text(six_bit);
  if (six_bit || (scanner_->peek() == '>' && scanner_->peek(1) == '>')) {
    format_ = Format::six_bit;
  } else if (is_any({"edgelist", ".edgelist", ".el"})) {
    format_ = Format::edge_list;
  } else if (is_any({"dimacs", ".dimacs", ".col", ".clq"})) {
    format_ = Format::dimacs;
  } else {
    format_ = Format::counted;
    counted_.start();
  }
}

bool GraphReader::next(Graph& graph) {
  if (format_ == Format::undecided) start();
  if (format_ == Format::counted) return counted_.next(graph);
  if (format_ == Format::six_bit) return read_graph6(*scanner_, graph);
  if (scanner_->peek() == Scanner::end) return false;
  if (format_ == Format::dimacs) {
    graph = read_dimacs(*scanner_);
    names_ = VertexNames::counted_from_one(graph.vertices);
  } else {
    graph = read_edge_list(*scanner_, names_);
  }
  return true;
}

}  // namespace grundy
