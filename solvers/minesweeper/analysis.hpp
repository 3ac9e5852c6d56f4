#pragma once

#include <vector>

#include "solvers/minesweeper/openings.hpp"
#include "solvers/takeaway/analysis.hpp"

namespace grundy::minesweeper {

/// Why a board is won or lost. It refers to the board, which must outlive it.
struct Analysis {
  Openings openings;
  takeaway::Analysis graph;
  /// In reading order.
  std::vector<Cell> winning{};
};

/// Throws OverBudget.
Analysis analyse(const Board& board, const Request& request);

}  // namespace grundy::minesweeper
