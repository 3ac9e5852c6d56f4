#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solvers/core/vector_target.hpp"
#include "solvers/takeaway/packed_graph.hpp"
#include "solvers/takeaway/table.hpp"

namespace grundy::takeaway {

/// A connected piece with no closed form and no mirror that was found.
struct Part {
  static constexpr std::uint16_t none = 0xFFFF;

  Key key;
  Word vertices;
  std::uint16_t cut;
  /// Its edges and loops, up to 255, and its vertices.
  std::uint8_t weight;
  std::uint8_t size;
  std::uint16_t option;
  /// For the search: the option's next part whose value is unknown.
  std::uint16_t next;
};

/// What one move leaves: the sum of a known value and some parts.
struct Option {
  Value settled = 0;
  /// For the search: its largest part whose value is unknown, and what is known of that.
  std::uint16_t main = Part::none;
  Known known{};
};

/// A graph, and all that its moves lead to.
struct Expansion {
  PackedGraph graph;
  std::vector<Option> options;
  std::span<Part> parts;
  Buffer<Part> part_storage;
};

/// Space that expanding needs only while it runs.
struct ExpansionScratch {
  struct Waiting {
    Word vertices;
    std::uint16_t cut;
    std::uint16_t option;
  };
  Buffer<Waiting> waiting;
  Buffer<std::uint16_t> edge_lanes;
};

/// The vector code that fills an expansion. Each part's table entry is prefetched.
struct Expander {
  /// Takes a part of `parent`, and lists an option for each of its moves.
  void (*expand)(const PackedGraph& parent, Piece part, Expansion&, ExpansionScratch&,
                 const Table&);
  /// Lists one option: the expansion's graph as it stands. Requires it to be connected.
  void (*identify)(Expansion&, ExpansionScratch&, const Table&);
};

Expander expander_for(VectorTarget target);

}  // namespace grundy::takeaway
