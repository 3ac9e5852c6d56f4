#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <utility>

#include "solvers/cram/packed.hpp"

// What the hints do to a packed region, with no branches. W is a Word, or a vector of words with a
// region in each lane, so that the expander runs the same code on many at once. docs/theory.md
// proves what it relies on.
//
// All that takes or returns a W is always inlined. Left out of line, it would be compiled without
// the expander's instructions, and would return a vector in other registers than its caller reads.
// `flatten` is not enough, since Clang's goes only one call deep.
namespace grundy::cram {

template <class W>
[[gnu::always_inline]] constexpr W population(W set) {
  if constexpr (std::same_as<W, Word>) {
    return count_bits(set);
  } else {
    set -= set >> 1 & 0x5555555555555555;
    set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
    set = (set + (set >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return set * 0x0101010101010101 >> 56;
  }
}

/// All ones where the word is not zero.
template <class W>
[[gnu::always_inline]] constexpr W is_any(W word) {
  return 0 - ((word | (0 - word)) >> (word_bits - 1));
}

template <class W>
struct Planes {
  W cells;
  W marks;

  template <class Change>
  [[gnu::always_inline]] constexpr Planes both(Change change) const {
    return {change(cells), change(marks)};
  }
  /// Becomes `other` if that comes first, by an order that is arbitrary but fixed.
  [[gnu::always_inline]] constexpr void lower_to(const Planes& other) {
    const auto rank = [](const Planes& each) __attribute__((always_inline)) {
      return (each.cells + (each.marks << 7)) << 1 >> 1;
    };
    const W takes = 0 - ((rank(other) - rank(*this)) >> (word_bits - 1));
    cells ^= (cells ^ other.cells) & takes;
    marks ^= (marks ^ other.marks) & takes;
  }
};

/// The cells that have at least two, three and four neighbours.
template <class W>
[[gnu::always_inline]] constexpr std::array<W, 3> by_neighbours(W cells, Sides sides) {
  const W across = sides.left(cells) & sides.right(cells);
  const W down = sides.above(cells) & sides.below(cells);
  const W level = sides.left(cells) | sides.right(cells);
  const W upright = sides.above(cells) | sides.below(cells);
  return {cells & (across | down | (level & upright)),
          cells & ((across & upright) | (down & level)), cells & across & down};
}

/// How long a region will take to fall apart, which predicts its search far better than its size
/// does. Junctions count against it, unless they only fill 2x2 blocks; what is then left of them
/// is rings round holes. The factors were fitted to the nodes searched on boards of up to 39 cells.
template <class W>
[[gnu::always_inline]] constexpr W weight_of(Planes<W> region, Sides sides) {
  const auto [two, three, four] = by_neighbours(region.cells, sides);
  const W pairs = region.cells & sides.right(region.cells);
  return (population(region.cells) + 3 * population(two) + 7 * population(three) +
          9 * population(four) + 5 * population(region.marks) -
          10 * population(pairs & sides.below(pairs))) >>
         1;
}

/// Leaves become marks. Requires a connected region of three cells or more.
template <class W>
[[gnu::always_inline]] constexpr Planes<W> without_leaves(Planes<W> region, Sides sides) {
  const W cells = region.cells;
  const W kept = by_neighbours(cells, sides)[0] | region.marks;
  return {kept, (region.marks | sides.any(cells ^ kept)) & kept};
}

/// Exchanges the bits in `mask` with those `distance` above them.
struct Exchange {
  Word mask = 0;
  unsigned distance = 0;

  template <class W>
  [[gnu::always_inline]] constexpr W operator()(W set) const {
    const W differ = (set >> distance ^ set) & mask;
    return set ^ differ ^ differ << distance;
  }
};

/// Exchanges that reverse each row of a word: its halves, then their halves, and so on.
template <std::size_t Steps>
constexpr std::array<Exchange, Steps> row_reversal(unsigned width) {
  std::array<Exchange, Steps> steps{};
  Word starts = 0;
  for (unsigned place = 0; place + width <= word_bits; place += width) starts |= bit(place);
  for (unsigned step = 0, length = width; length > 1; ++step, length /= 2) {
    const unsigned distance = length - length / 2;
    steps[step] = {starts * low_bits(length / 2), distance};
    starts |= starts << distance;
  }
  return steps;
}

inline constexpr auto word_reversal = row_reversal<6>(word_bits);
inline constexpr auto row_reversals = [] {
  std::array<std::array<Exchange, 3>, Packed::widest + 1> all{};
  for (unsigned width = 1; width <= Packed::widest; ++width) all[width] = row_reversal<3>(width);
  return all;
}();

/// The region without its leaves, moved to the top left corner, as the first of the four images
/// that keep its rows level. Nothing is left of one that a half-turn shows to have the value 0.
/// Requires a connected region of three cells or more.
template <class W>
[[gnu::always_inline]] constexpr Planes<W> canonical_form(Planes<W> region, unsigned width) {
  region = without_leaves(region, Sides(width));
  const auto zeros_below = [](W set) __attribute__((always_inline)) {
    return population(~set & (set - 1));
  };

  W columns = region.cells;
  for (unsigned distance = width; distance < word_bits; distance *= 2)
    columns |= columns >> distance;
  columns &= low_bits(width);
  // Adding carries into a row's last column just if one of its other cells is there.
  const Word last = first_column[width] << (width - 1);
  const W row_starts = ((((region.cells & ~last) + ~last) | region.cells) & last) >> (width - 1);
  const W rows = population(row_starts);
  const W cols = population(columns);
  const W corner = zeros_below(row_starts) + zeros_below(columns);
  region = region.both([&](W set) __attribute__((always_inline)) { return set >> corner; });

  const W spare = word_bits - ((rows - 1) * width + cols);
  const Planes<W> half_turn = region.both([&](W set) __attribute__((always_inline)) {
    for (const Exchange exchange : word_reversal) set = exchange(set);
    return set >> spare;
  });
  const W centre = region.cells >> ((rows >> 1) * width + (cols >> 1)) & (rows | cols) & 1;
  const W kept =
      is_any((half_turn.cells ^ region.cells) | (half_turn.marks ^ region.marks) | centre);

  const auto flip = [&](W set) __attribute__((always_inline)) {
    for (const Exchange exchange : row_reversals[width]) set = exchange(set);
    return set >> (width - cols);
  };
  Planes<W> other = region.both(flip);
  other.lower_to(half_turn.both(flip));
  region.lower_to(half_turn);
  region.lower_to(other);
  return region.both([&](W set) __attribute__((always_inline)) { return set & kept; });
}

}  // namespace grundy::cram
