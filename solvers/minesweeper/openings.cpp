#include "solvers/minesweeper/openings.hpp"

#include <algorithm>

namespace grundy::minesweeper {

using takeaway::Edge;
using takeaway::Vertex;

Openings::Openings(const Board& board, Meter& meter) : board_(&board) {
  const std::size_t cells = board.rows() * board.cols();
  meter.reserve(cells * (sizeof(Vertex) + sizeof(Edge)));
  labels_.assign(cells, unlabelled);
  graph_.edges.reserve(cells);
  const auto rule_out = [&](Cell cell) { labels_[index(cell)] = not_a_zero; };
  board.mines.for_each([&](Cell mine) { board.around(mine, rule_out); });
  board.open.for_each(rule_out);

  // Breadth first, so that only the rim of a large opening is held.
  std::vector<Cell> rim;
  std::vector<Cell> next_rim;
  rim.reserve(32);
  next_rim.reserve(32);
  const auto claim = [&](Cell cell) {
    if (labels_[index(cell)] != unlabelled) return;
    labels_[index(cell)] = graph_.vertices;
    next_rim.push_back(cell);
  };
  for_each_cell(board.rows(), board.cols(), [&](Cell start) {
    if (start.col == 0 && start.row % 64 == 63) meter.poll();
    if (labels_[index(start)] != unlabelled) return;
    for (claim(start); !next_rim.empty(); rim.clear()) {
      rim.swap(next_rim);
      for (const Cell cell : rim) board.around(cell, claim);
    }
    ++graph_.vertices;
  });

  for_each_cell(board.rows(), board.cols(), [&](Cell cell) {
    if (cell.col == 0 && cell.row % 64 == 63) meter.poll();
    if (!board.is_closed(cell) || opening_at(cell)) return;
    if (const auto edge = edge_at(cell)) {
      graph_.edges.push_back(*edge);
    } else {
      ++lone_moves_;
    }
  });
}

std::optional<Vertex> Openings::opening_at(Cell cell) const {
  const Vertex label = labels_[index(cell)];
  return label == not_a_zero ? std::nullopt : std::optional(label);
}

std::optional<Edge> Openings::edge_at(Cell cell) const {
  Edge ends{not_a_zero, 0};
  board_->around(cell, [&](Cell near) {
    const Vertex label = labels_[index(near)];
    ends = {std::min(ends.a, label), std::max(ends.b, label == not_a_zero ? 0 : label)};
  });
  return ends.a == not_a_zero ? std::nullopt : std::optional(ends);
}

}  // namespace grundy::minesweeper
