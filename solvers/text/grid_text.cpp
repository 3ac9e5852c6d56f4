#include "solvers/text/grid_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "solvers/core/limits.hpp"
#include "solvers/core/meter.hpp"
#include "solvers/text/printable.hpp"

namespace grundy {

template <std::size_t Planes>
GridReader<Planes>::GridReader(Scanner& scanner, Alphabet<Planes> alphabet, OnStranger on_stranger)
    : scanner_(&scanner),
      alphabet_(alphabet),
      on_stranger_(std::move(on_stranger)),
      clean_reader_(clean_row_reader<Planes>(scanner.request.target)) {
  admit_alphabet();
}

template <std::size_t Planes>
void GridReader<Planes>::admit_alphabet() {
  const auto admit = [&](char symbol) {
    constexpr std::size_t other_case = 'a' - 'A';
    const std::size_t byte = static_cast<unsigned char>(symbol);
    symbols_.at(byte) = symbol;
    if ((byte | other_case) >= 'a' && (byte | other_case) <= 'z')
      symbols_.at(byte ^ other_case) = symbol;
  };
  for (const char mark : alphabet_.marks) admit(mark);
  admit(alphabet_.blank);
}

template <std::size_t Planes>
void GridReader<Planes>::meet_stranger() {
  if (on_stranger_) on_stranger_(alphabet_);
  admit_alphabet();
}

template <std::size_t Planes>
void GridReader<Planes>::resize(std::size_t rows, std::size_t cols, const Grids& grids) {
  const std::size_t words = rows * (cols / word_bits + 1);
  if (words > grids[0]->words().size()) {
    Meter(scanner_->request).reserve(Planes * words * sizeof(Word));
  }
  for (BitGrid* grid : grids) grid->reshape(rows, cols);
}

template <std::size_t Planes>
std::size_t GridReader<Planes>::read_clean_at_hand(std::size_t row, std::size_t rows,
                                                   const Grids& grids) {
  const std::size_t cols = grids[0]->cols();
  const std::string_view text = scanner_->buffered(cols + 1);
  if (text.size() <= cols) return 0;
  const std::size_t pitch = pitch_of(text, cols);
  return read_clean({text.data(), std::min(rows - row, text.size() / pitch), cols, pitch}, row,
                    grids);
}

template <std::size_t Planes>
void GridReader<Planes>::read_rest(std::size_t row, std::size_t rows, std::size_t cols,
                                   const Grids& grids) {
  for (std::size_t room = row; row < rows;) {
    if (row == room) {
      // A header may lie, so trust it only as far as the file's size, or a few times what has come.
      const std::uint64_t promised = scanner_->bytes_left().value_or(3 * row * cols + megabyte);
      room = std::min<std::uint64_t>(rows, row + promised / cols + 1);
      resize(room, cols, grids);
    }
    scanner_->skip_space();
    if (const std::size_t clean = read_clean_at_hand(row, room, grids)) {
      row += clean;
      continue;
    }
    if (scanner_->peek() == Scanner::end || scanner_->at_digit()) {
      scanner_->fail_expecting(fmt::format("row {} of {}", row + 1, rows));
    }
    scan_row(cols);
    store_row(row++, grids);
  }
}

template <std::size_t Planes>
void GridReader<Planes>::refuse_extra_row(std::size_t rows) {
  if (scanner_->peek() == Scanner::end) return;
  const auto next = static_cast<std::size_t>(scanner_->peek());
  if (symbols_.at(next) == 0) meet_stranger();
  if (symbols_.at(next) != 0) {
    scanner_->fail(
        fmt::format("the board has more than the {} that its size gives", counted(rows, "row")));
  }
}

template <std::size_t Planes>
void GridReader<Planes>::read_either(std::size_t fewer, std::size_t more, std::size_t cols,
                                     const Grids& grids) {
  read_rest(0, fewer, cols, grids);
  scanner_->skip_space();
  if (scanner_->at_digit() || scanner_->peek() == Scanner::end) return;
  read_rest(fewer, more, cols, grids);
  scanner_->skip_space();
  refuse_extra_row(more);
}

template <std::size_t Planes>
void GridReader<Planes>::read_unsized(const Grids& grids, std::size_t side) {
  for (std::size_t row = 0;; ++row) {
    if (row == limits::side) scanner_->fail(fmt::format("a board has at most {} rows", row));
    scan_row(0);
    if (row == 0 || row == grids[0]->rows()) {
      resize(std::min(2 * row + 8, limits::side), row == 0 ? cells_.size() : grids[0]->cols(),
             grids);
    }
    store_row(row, grids);
    scanner_->skip_space();
    const bool square = row + 1 == side && grids[0]->cols() == side && scanner_->at_digit();
    if (square || scanner_->peek() == Scanner::end || scanner_->line() > row_line_ + 1) {
      return resize(row + 1, grids[0]->cols(), grids);
    }
    if (scanner_->line() == row_line_) {
      scanner_->fail(
          "a space inside a row: a space is not a cell, and without sizes each row needs a line of "
          "its own");
    }
  }
}

template <std::size_t Planes>
void GridReader<Planes>::append_row(std::size_t row, const Grids& grids,
                                    const std::function<void()>& read_end) {
  if (row == limits::side) scanner_->fail(fmt::format("a board has at most {} rows", row));
  cells_.clear();
  row_line_ = scanner_->line();
  blanks_before_row_ = scanner_->blanks_passed();
  if (scan_cells() == 0) scanner_->fail_expecting("a row of cells");
  read_end();
  resize(row + 1, row == 0 ? cells_.size() : grids[0]->cols(), grids);
  store_row(row, grids);
}

/// Adds the cells that come next to `cells_`, and returns how many there were.
template <std::size_t Planes>
std::size_t GridReader<Planes>::scan_cells() {
  const std::size_t before = cells_.size();
  for (bool asked = false;;) {
    const std::string_view text = scanner_->buffered(1).substr(0, limits::side + 1);
    const auto is_cell = [&](unsigned char c) { return symbols_[c] != 0; };
    const std::string_view run(text.begin(), std::find_if_not(text.begin(), text.end(), is_cell));
    const std::size_t start = cells_.size();
    cells_ += run;
    for (char& c : std::span(cells_).subspan(start)) c = symbols_[static_cast<unsigned char>(c)];
    saw_other_case_ = saw_other_case_ || !cells_.ends_with(run);
    scanner_->advance(run.size());
    if (cells_.size() > limits::side) {
      scanner_->fail(fmt::format("a row has at most {} cells", limits::side));
    }
    if (!run.empty()) {
      asked = false;
    } else if (scanner_->at_space() || std::exchange(asked, true)) {
      return cells_.size() - before;
    } else {
      meet_stranger();
    }
  }
}

/// Reads one row, perhaps with a space after each cell. `cols` is 0 if it is not known.
template <std::size_t Planes>
void GridReader<Planes>::scan_row(std::size_t cols) {
  cells_.clear();
  row_line_ = scanner_->line();
  blanks_before_row_ = scanner_->blanks_passed();
  for (bool spaced = true; spaced;) {
    const std::size_t length = scan_cells();
    if (!scanner_->at_space()) {
      scanner_->fail_expecting(fmt::format("a cell in column {}", cells_.size() + 1));
    }
    if (length > 1 && cells_.size() > length)
      scanner_->fail("a space inside a row: a space is not a cell");
    spaced = length == 1 && cells_.size() != cols && scanner_->skip_space() == 0 &&
             scanner_->peek() != Scanner::end;
  }
}

template <std::size_t Planes>
void GridReader<Planes>::store_row(std::size_t row, const Grids& grids) {
  const std::size_t cols = grids[0]->cols();
  if (cells_.size() != cols) {
    const bool cut = cells_.size() < cols && scanner_->peek() == Scanner::end;
    const bool spaces = cells_.size() < cols &&
                        (scanner_->peek() == ' ' || scanner_->blanks_passed() > blanks_before_row_);
    scanner_->fail_at(row_line_, fmt::format("{}row {} has {}, but the board is {} wide{}",
                                             cut && !spaces ? "the file is cut off: " : "", row + 1,
                                             counted(cells_.size(), "cell"), cols,
                                             spaces ? " (a space is not a cell)" : ""));
  }
  cells_.append(Scanner::padding, '\n');
  std::array<Word*, Planes> planes{};
  for (std::size_t plane = 0; plane < Planes; ++plane) planes[plane] = grids[plane]->row(row);
  clean_reader_({cells_.data(), 1, cols, cols + 1}, alphabet_, planes);
}

template class GridReader<1>;
template class GridReader<2>;
template class GridReader<3>;

std::string cell_text(Cell cell) { return fmt::format("{},{}", cell.row + 1, cell.col + 1); }

}  // namespace grundy
