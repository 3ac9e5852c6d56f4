#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/core/bit_grid.hpp"
#include "solvers/text/clean_rows.hpp"
#include "solvers/text/scanner.hpp"

namespace grundy {

/// Reads rows of cells into bit grids. Clean rows go through vector code, and anything else
/// goes byte by byte, which either understands it or names the fault.
template <std::size_t Planes>
class GridReader {
 public:
  using Grids = std::array<BitGrid*, Planes>;
  /// Sees the scanner at a byte that is not in the alphabet in either case. It may change the
  /// alphabet to admit the byte, or throw InputError.
  using OnStranger = std::function<void(Alphabet<Planes>&)>;

  GridReader(Scanner& scanner, Alphabet<Planes> alphabet, OnStranger on_stranger = nullptr);

  const Alphabet<Planes>& alphabet() const { return alphabet_; }
  /// Whether a cell has been written in the other letter case.
  bool saw_other_case() const { return saw_other_case_; }

  /// Reads a board whose size was given. Memory grows with the rows that are really there.
  void read(std::size_t rows, std::size_t cols, const Grids& grids) {
    std::size_t done = 0;
    // A small clean board at hand, as nearly all are in a batch, needs only this much.
    const std::string_view text = scanner_->buffered(0);
    const std::size_t pitch = pitch_of(text, cols);
    if (rows * pitch <= text.size()) {
      for (BitGrid* grid : grids) grid->reshape(rows, cols);
      done = read_clean({text.data(), rows, cols, pitch}, 0, grids);
    }
    if (done < rows) read_rest(done, rows, cols, grids);
    scanner_->skip_space();
    if (!scanner_->at_digit()) refuse_extra_row(rows);
  }

  /// Reads a board that has `fewer` rows if a number or the end follows them, and else `more`.
  void read_either(std::size_t fewer, std::size_t more, std::size_t cols, const Grids& grids);

  /// Reads a board that ends at a blank line or with the input, or at a number once it is a
  /// square of the given `side`.
  void read_unsized(const Grids& grids, std::size_t side = 0);

  /// Adds a row that stops at the first byte which is not a cell, where it calls `read_end`.
  /// The first row sets the width.
  void append_row(std::size_t row, const Grids& grids, const std::function<void()>& read_end);

 private:
  /// How far apart rows start, if they all end as the first in `text` does.
  static std::size_t pitch_of(std::string_view text, std::size_t cols) {
    return cols + (cols < text.size() && text[cols] == '\r' ? 2 : 1);
  }

  std::size_t read_clean(const RowText& rows, std::size_t first_row, const Grids& grids) {
    std::array<Word*, Planes> planes{};
    for (std::size_t plane = 0; plane < Planes; ++plane)
      planes[plane] = grids[plane]->row(first_row);
    const std::size_t clean = clean_reader_(rows, alphabet_, planes);
    scanner_->advance(clean * rows.pitch, clean);
    return clean;
  }

  void read_rest(std::size_t row, std::size_t rows, std::size_t cols, const Grids& grids);
  std::size_t read_clean_at_hand(std::size_t row, std::size_t rows, const Grids& grids);
  void refuse_extra_row(std::size_t rows);
  void resize(std::size_t rows, std::size_t cols, const Grids& grids);
  void admit_alphabet();
  void meet_stranger();
  std::size_t scan_cells();
  void scan_row(std::size_t cols);
  void store_row(std::size_t row, const Grids& grids);

  Scanner* scanner_;
  Alphabet<Planes> alphabet_;
  OnStranger on_stranger_;
  CleanRowReader<Planes>* clean_reader_;
  /// For each byte, the alphabet's symbol that it stands for, or 0.
  std::array<char, 256> symbols_{};
  /// The row being read byte by byte, in the alphabet's own symbols.
  std::string cells_;
  std::size_t row_line_ = 0;
  std::uint64_t blanks_before_row_ = 0;
  bool saw_other_case_ = false;
};

/// Rows of text for bit grids that do not overlap.
template <std::size_t Planes>
std::string grid_text(const std::array<const BitGrid*, Planes>& grids,
                      const Alphabet<Planes>& alphabet) {
  const std::size_t pitch = grids[0]->cols() + 1;
  std::string text(grids[0]->rows() * pitch, alphabet.blank);
  for (std::size_t end = pitch; end <= text.size(); end += pitch) text[end - 1] = '\n';
  for (std::size_t plane = 0; plane < Planes; ++plane) {
    grids[plane]->for_each(
        [&](Cell cell) { text[cell.row * pitch + cell.col] = alphabet.marks[plane]; });
  }
  return text;
}

/// "r,c", counted from 1.
std::string cell_text(Cell cell);

}  // namespace grundy
