#include "solvers/cram/region.hpp"

#include <algorithm>
#include <span>

#include "solvers/core/limits.hpp"
#include "solvers/core/symmetry.hpp"
#include "solvers/cram/region_cells.hpp"
#include "solvers/text/grid_text.hpp"

namespace grundy::cram {
namespace {

Region region_of(std::span<const Cell> cells) {
  const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::col);
  const std::size_t rows = bottom.row - top.row + 1;
  const std::size_t cols = right.col - left.col + 1;
  Region region;
  if (rows * cols > word_bits) region.large = BitGrid(rows, cols);
  region.packed.width = region.is_large() ? 1 : static_cast<unsigned>(std::min(rows, cols));
  for (const Cell cell : cells) {
    const Cell own{cell.row - top.row, cell.col - left.col};
    if (region.is_large()) {
      region.large.set(own);
    } else {
      region.packed.cells |=
          bit(cols <= rows ? own.row * cols + own.col : own.col * rows + own.row);
    }
  }
  return region;
}

}  // namespace

std::vector<Domino> dominoes(const BitGrid& free) {
  std::vector<Domino> all;
  free.for_each([&](Cell cell) {
    for (const Cell other : {Cell{cell.row, cell.col + 1}, {cell.row + 1, cell.col}}) {
      if (free.contains(other) && free[other]) all.push_back({cell, other});
    }
  });
  return all;
}

void split(const BitGrid& free, const RegionSink& visit) {
  if (free.count() > limits::cram_cells)
    for_each_region(free, [](std::span<const Cell> /*cells*/) {});
  for_each_region(free, [&](std::span<const Cell> cells) { visit(region_of(cells)); });
}

void RegionRules::large_options(const BitGrid& free, const RegionSink& visit) {
  Region after{.large = free};
  for (const Domino domino : dominoes(free)) {
    for (const Cell cell : {domino.first, domino.second}) after.large.set(cell, false);
    visit(after);
    for (const Cell cell : {domino.first, domino.second}) after.large.set(cell);
  }
}

Region RegionRules::large_canonical(const BitGrid& free) {
  const std::size_t rows = free.rows();
  const std::size_t cols = free.cols();
  const bool has_centre = rows % 2 == 1 || cols % 2 == 1;
  if (!(has_centre && free[{rows / 2, cols / 2}]) && turned(free, 3) == free) return {};
  // The least image has no more rows than columns, which rules out half of them.
  Region least{.large = turned(free, rows > cols ? 4 : 0)};
  for (std::size_t symmetry = rows > cols ? 5 : 1; symmetry < (rows < cols ? 4 : 8); ++symmetry)
    least.large = std::min(least.large, turned(free, symmetry));
  return least;
}

std::string RegionRules::text(const Region& region) {
  if (region.is_large()) return grid_text<1>({&region.large}, {{'.'}, '#'});
  const auto [cells, marks, width] = region.packed;
  std::string text;
  for (unsigned place = 0; place % width != 0 || (place < word_bits && cells >> place != 0);) {
    const bool is_free = place < word_bits && has_bit(cells, place);
    text += !is_free ? '#' : has_bit(marks, place) ? 'm' : '.';
    if (++place % width == 0) text += '\n';
  }
  return text;
}

}  // namespace grundy::cram
