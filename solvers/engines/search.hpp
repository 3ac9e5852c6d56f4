#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "solvers/core/meter.hpp"

namespace grundy {

class Expander;
class GrowingTable;
class Searcher;
class Team;

/// The nimber search for any game, on as many threads as the request allows, with a table that
/// stays warm. node.hpp has the method, and searcher.hpp says how the threads work together.
class NimberSearch {
 public:
  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

  /// Each thread gets an expander of its own. They know which position is to be solved.
  explicit NimberSearch(std::function<std::unique_ptr<Expander>()> make_expander);
  ~NimberSearch();

  /// The position's value XOR `others`; for the goal `winner`, only whether that is 0. Nothing if
  /// it takes more than `most_nodes`. Throws OverBudget, or InputError for a game that loops.
  std::optional<Value> solve(Value others, Goal goal, Meter& meter,
                             std::uint64_t most_nodes = unlimited);
  /// Goes on, for `most_nodes` more, with a search that gave nothing. Requires the same position
  /// and arguments. One thread keeps its place; several find theirs again by the table.
  std::optional<Value> resume(Value others, Goal goal, Meter& meter, std::uint64_t most_nodes);

  /// Between searches that had no `commons`: the warm table, and all that an expander needs to list
  /// options against it.
  Team& team(Meter& meter);

 private:
  Searcher& searcher(std::size_t index);
  std::optional<Value> root_value(Value wanted, Meter& meter, std::uint64_t most_nodes);

  std::function<std::unique_ptr<Expander>()> make_expander_;
  std::unique_ptr<GrowingTable> own_table_;
  std::unique_ptr<Team> team_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
};

}  // namespace grundy
