#pragma once

#include <array>
#include <cstddef>

#include "generators/census/small_graph.hpp"
#include "generators/census/zero_sets.hpp"

namespace grundy::census {

/// Zero sets whose graphs are found side by side, each set in its own 16-bit vector lane.
struct GraphBatch {
  static constexpr std::size_t capacity = 32;
  struct alignas(64) Lanes {
    std::array<Row, capacity> lane;
  };

  std::array<Lanes, most_rows> zeros{};
  std::array<SmallGraph, capacity> graphs{};

  /// Fills `graphs`, with pairs of edges and of loops cancelled.
  void find_graphs(Size size, VectorTarget target);
};

}  // namespace grundy::census
