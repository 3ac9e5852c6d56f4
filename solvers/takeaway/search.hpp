#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "solvers/core/meter.hpp"
#include "solvers/takeaway/graph.hpp"

namespace grundy::takeaway {

class SharedSearch;
class Searcher;

/// The nimber search, on as many threads as the request allows, with a table that stays warm.
class Search {
 public:
  Search();
  ~Search();

  /// The value of `component` XOR `others`; for the goal `winner`, only whether that is 0.
  /// Requires a connected graph with no parallel edges, within `limits::search_vertices`.
  Value solve(const Graph& component, Value others, Goal goal, Meter& meter);

 private:
  Searcher& searcher(std::size_t index);

  std::unique_ptr<SharedSearch> shared_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
};

}  // namespace grundy::takeaway
