#include "solvers/minesweeper/reader.hpp"

#include <fmt/core.h>

#include <cctype>
#include <string_view>
#include <utility>
#include <vector>

#include "solvers/core/limits.hpp"
#include "solvers/core/meter.hpp"

namespace grundy::minesweeper {
namespace {

constexpr std::string_view rows_name = "the number of rows";
constexpr std::string_view cols_name = "the number of columns";

}  // namespace

// Until the notation is decided, the alphabet's third symbol is a second dot.
Reader::Reader(Scanner& scanner)
    : scanner_(&scanner), grid_(scanner, {{'.', 'x'}, '.'}, [this](Alphabet<2>& alphabet) {
        meet_stranger(alphabet);
      }) {}

void Reader::meet_stranger(Alphabet<2>& alphabet) {
  const auto symbol = static_cast<char>(std::tolower(scanner_->peek()));
  if (symbol == 'o' || symbol == '*') {
    if (is_decided()) {
      scanner_->fail(
          "the file mixes '*' and 'o': write either '.' for a mine and 'o' for a closed cell, "
          "or '*' for a mine and '.' for a closed cell");
    }
    alphabet.blank = symbol;
    dots_are_safe_ = symbol == '*';
  } else if (std::string_view("te#{[").find(symbol) != std::string_view::npos) {
    scanner_->fail_expecting("a Minesweeper cell (is this a file for escape?)");
  }
}

/// The numbers before the first row are a count, a size, both or neither.
void Reader::start() {
  started_ = true;
  scanner_->require_text();
  struct Number {
    std::uint64_t value;
    std::size_t line;
  };
  std::vector<Number> numbers;
  for (; numbers.size() < 3 && scanner_->at_digit(); scanner_->skip_space()) {
    const std::uint64_t value = scanner_->number("a count or a size", 0, ~std::uint64_t{0});
    numbers.push_back({value, scanner_->number_line()});
  }
  const auto checked = [&](std::size_t index, std::string_view what, std::uint64_t most) {
    scanner_->require_range(what, numbers[index].value, 1, most, numbers[index].line);
    return numbers[index].value;
  };
  if (numbers.size() % 2 == 1) count_.announce(checked(0, "the case count", limits::cases));
  has_sizes_ = numbers.size() >= 2;
  if (has_sizes_) {
    first_size_ = {checked(numbers.size() - 2, rows_name, limits::side),
                   checked(numbers.size() - 1, cols_name, limits::side)};
  }
  if (scanner_->peek() == Scanner::end) scanner_->fail_expecting("a board");
}

/// Reads a board with its dots in `mines`, whatever they turn out to mean.
bool Reader::read_dots(Board& board) {
  if (!count_.begin_case(*scanner_)) return false;
  board_line_ = scanner_->line();
  if (!has_sizes_) {
    grid_.read_unsized({&board.mines, &board.open});
  } else if (first_size_) {
    const Size size = *first_size_;
    first_size_.reset();
    grid_.read(size.rows, size.cols, {&board.mines, &board.open});
  } else {
    const std::size_t rows = scanner_->number(rows_name, 1, limits::side);
    const std::size_t cols = scanner_->number(cols_name, 1, limits::side);
    grid_.read(rows, cols, {&board.mines, &board.open});
  }
  return true;
}

void Reader::interpret(Board& board, std::size_t line) const {
  if (dots_are_safe_) {
    for (std::size_t row = 0; row < board.rows(); ++row) {
      for (std::size_t index = 0; index < board.mines.stride(); ++index) {
        Word& word = board.mines.row(row)[index];
        word = board.mines.cells_in_word(index) & ~word & ~board.open.row(row)[index];
      }
    }
  }
  if (!board.open.any()) return;
  if (const auto zero = board.unfinished_zero()) {
    scanner_->fail_at(line, fmt::format("on this board, cell ({}) is an open zero with a closed "
                                        "neighbour, which no game can leave",
                                        cell_text(*zero)));
  }
}

void Reader::hold_until_decided(Board& board) {
  try {
    do {
      if (!held_.empty() && held_.back().board == board) {
        ++held_.back().copies;
        continue;
      }
      if (held_.size() % 4096 == 4095) Meter(scanner_->request).reserve(megabyte);
      held_.push_back({std::exchange(board, {}), board_line_, 1});
    } while (!is_decided() && read_dots(board));
  } catch (const std::runtime_error&) {
    // The boards before the fault keep their answers, so the notation must still be found.
    held_error_ = std::current_exception();
    while (!is_decided() && !dots_are_safe_ && scanner_->peek() != Scanner::end &&
           !scanner_->accept("o")) {
      dots_are_safe_ = scanner_->peek() == '*';
      scanner_->advance();
    }
  }
}

bool Reader::next(Board& board) {
  if (!started_) start();
  if (held_.empty()) {
    if (held_error_) std::rethrow_exception(held_error_);
    if (!read_dots(board)) return false;
    if (is_decided()) {
      interpret(board, board_line_);
      return true;
    }
    hold_until_decided(board);
  }
  Held& first = held_.front();
  board = --first.copies == 0 ? std::move(first.board) : first.board;
  const std::size_t line = first.line;
  if (first.copies == 0) held_.pop_front();
  interpret(board, line);
  return true;
}

}  // namespace grundy::minesweeper
