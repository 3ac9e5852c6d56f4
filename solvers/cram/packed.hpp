#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "solvers/core/bits.hpp"
#include "solvers/core/nim.hpp"

namespace grundy::cram {

/// A region whose rectangle has at most 64 cells, with its rows one after another in a word.
///
/// A *leaf* is a free cell with one free neighbour. It can be covered only with that neighbour, so
/// it does not matter on which side it lies, or whether there are several. It may be left out, and
/// the neighbour *marked*: a move may cover a marked cell by itself. So these are one game:
///
///     . #      # . #
///     . #      . . #      m #        cells  0b11'11'01, with bit 0 at the top left
///     . .      # . .      . .        marks  0b00'00'01
///     . .      # . .      . .        width  2
///
/// The first has one leaf on a cell, the next has two, and the last is both, packed.
struct Packed {
  static constexpr unsigned widest = 8;

  Word cells = 0;
  /// A subset of the cells.
  Word marks = 0;
  /// From 1 to `widest`.
  unsigned width = 1;

  friend auto operator<=>(const Packed&, const Packed&) = default;
};

/// For each width, the bits of the first column.
inline constexpr auto first_column = [] {
  std::array<Word, Packed::widest + 1> columns{};
  for (unsigned width = 1; width <= Packed::widest; ++width) {
    for (unsigned place = 0; place < word_bits; place += width) columns[width] |= bit(place);
  }
  return columns;
}();

/// The cells whose neighbour on one side is in a set, or in each of a vector of sets (forms.hpp).
class Sides {
 public:
  explicit constexpr Sides(unsigned width) : width_(width), inner_(~first_column[width]) {}

  [[gnu::always_inline]] constexpr auto left(auto set) const { return set << 1 & inner_; }
  [[gnu::always_inline]] constexpr auto right(auto set) const { return (set & inner_) >> 1; }
  [[gnu::always_inline]] constexpr auto above(auto set) const { return set << width_; }
  [[gnu::always_inline]] constexpr auto below(auto set) const { return set >> width_; }
  [[gnu::always_inline]] constexpr auto any(auto set) const {
    return (left(set) | right(set)) | (above(set) | below(set));
  }

 private:
  unsigned width_;
  Word inner_;
};

/// Visits the cells that each move leaves.
template <class Visit>
constexpr void for_each_move(Packed region, Visit visit) {
  const Sides sides(region.width);
  const Word cells = region.cells;
  for (const auto& [starts, shape] : {std::pair(cells & sides.right(cells), Word{3}),
                                      {cells & sides.below(cells), 1 | bit(region.width)},
                                      {region.marks, 1}}) {
    for (const unsigned start : Bits(starts)) visit(cells ^ shape << start);
  }
}

/// The cells that some move can still cover.
constexpr Word playable(Word cells, Word marks, Sides sides) {
  return cells & (sides.any(cells) | marks);
}

/// With a leaf for each mark, a connected region of one or two cells is a path. Paths of 2 and 3
/// cells have the value 1, and the path of 4 has 2.
constexpr bool is_tiny(Word cells) { return count_bits(cells) <= 2; }
constexpr Value tiny_value(Word marks) { return count_bits(marks) == 2 ? 2 : 1; }

}  // namespace grundy::cram
