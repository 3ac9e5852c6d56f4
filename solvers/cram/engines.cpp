#include <algorithm>
#include <span>
#include <utility>

#include "solvers/cram/expander.hpp"
#include "solvers/cram/game.hpp"
#include "solvers/cram/region_cells.hpp"
#include "solvers/engines/generic.hpp"
#include "solvers/engines/moves_by_parts.hpp"

namespace grundy {

Engines<BitGrid> Cram::engines() {
  Engines<BitGrid> all = generic_engines<Cram>();
  all.back().make_solver = [] {
    return std::make_unique<SearchSolver<Cram, cram::RegionExpander<Cram>>>();
  };
  return all;
}

std::vector<cram::Domino> Cram::winning_moves(const BitGrid& free, const Request& request) {
  Meter meter(request);
  meter.reserve(free.words().size() * sizeof(Word));
  const auto for_each_part = [&](const auto& visit) {
    cram::for_each_region(free, [&](std::span<const Cell> cells) {
      const auto rows = std::ranges::minmax(cells, {}, &Cell::row);
      const auto cols = std::ranges::minmax(cells, {}, &Cell::col);
      const Cell corner{rows.min.row, cols.min.col};
      BitGrid part(rows.max.row - corner.row + 1, cols.max.col - corner.col + 1);
      for (const Cell cell : cells) part.set({cell.row - corner.row, cell.col - corner.col});
      const auto on_board = [&](Cell own) {
        return Cell{own.row + corner.row, own.col + corner.col};
      };
      visit(part, [&](Move own) { return Move{on_board(own.first), on_board(own.second)}; });
    });
  };
  auto winning = winning_moves_by_parts<Cram, cram::RegionExpander<Cram>>(for_each_part, meter);
  std::ranges::sort(winning, {}, [](Move move) { return std::pair(move.first, move.second); });
  return winning;
}

}  // namespace grundy
