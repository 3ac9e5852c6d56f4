#pragma once

#include <cstddef>
#include <cstdint>

#include "solvers/core/meter.hpp"
#include "solvers/escape/board.hpp"

namespace grundy::escape {

/// The value that a token with some counter would have on each cell of a band of rows, by the
/// closed form in docs/theory.md: a few bit operations for each word, whatever the counter.
class TokenValues {
 public:
  void compute(const Board& board, std::size_t first_row, std::size_t end_row,
               std::uint64_t counter, const Meter& meter);

  /// Requires a cell in the band. Walls and exits give 0.
  Value at(Cell cell) const;
  /// The XOR over the members of `tokens` that lie in the band.
  Value sum(const BitGrid& tokens) const;

 private:
  /// A value depends on cells up to three steps away; one more row keeps the loops uniform.
  static constexpr std::size_t halo = 4;

  std::size_t place(std::size_t row) const { return (row + halo - first_row_) * stride_; }
  void copy_rows(const Board& board);

  std::size_t first_row_ = 0;
  std::size_t end_row_ = 0;
  std::size_t stride_ = 0;
  std::size_t size_ = 0;
  Buffer<Word> planes_;
};

}  // namespace grundy::escape
