#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/core/moves.hpp"
#include "solvers/graphs/reader.hpp"
#include "solvers/node_kayles/subgraph.hpp"

namespace grundy {

class Effort;
struct Picture;

/// Node-Kayles: a move deletes a vertex and its neighbours. Loops and repeated edges do nothing.
struct NodeKayles {
  using Position = Graph;
  using Move = Vertex;
  using Reader = GraphReader;
  using PartRules = node_kayles::SubgraphRules;

  static constexpr std::string_view name = "node-kayles";
  static constexpr bool counts_cases = true;

  static std::vector<Move> moves(const Position& graph);
  /// Throws InputError if the text has not the form of a move.
  static Move read_move(const Position& graph, std::string_view text);
  /// Throws InputError unless the move is legal. The vertices that are left keep their order.
  static Position play(const Position& graph, Move move);
  static void options(const Position& graph, auto&& visit) {
    play_each_move<NodeKayles>(graph, visit);
  }
  static std::uint64_t longest_game(const Position& graph) { return graph.vertices; }
  static std::string text(const Position& graph) { return graph_text(graph); }
  static std::string text(Move move) { return std::to_string(move); }

  /// Throws OverBudget for a component past `limits::kayles_vertices`.
  static void parts(const Position& graph, auto&& visit) {
    node_kayles::split(graph, std::ref(visit));
  }
  static Engines<Position> engines();
  /// In the order of `moves`. Throws OverBudget.
  static std::vector<Move> winning_moves(const Position& graph, const Request& request);
  static Picture explain(const Position& graph, Effort& effort);
};

}  // namespace grundy
