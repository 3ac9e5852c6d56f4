#include "solvers/escape/reader.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>

#include "solvers/core/limits.hpp"

namespace grundy::escape {
namespace {

constexpr std::string_view counter_name = "the counter k";

}  // namespace

Reader::Reader(Scanner& scanner)
    : scanner_(&scanner), grid_(scanner, alphabet, [&scanner](Alphabet<3>& /*alphabet*/) {
        const int symbol = std::tolower(scanner.peek());
        if (symbol == 'o' || symbol == '*' || symbol == 'x') {
          scanner.fail_expecting("one of . # E T (is this a file for minesweeper?)");
        }
      }) {}

bool Reader::next(Board& board) {
  if (!started_) {
    started_ = true;
    scanner_->require_text();
    if (scanner_->accept("examples")) {
      scanner_->skip_space();
      if (scanner_->peek() == Scanner::end) scanner_->fail_expecting("an example");
    }
  }
  scanner_->skip_space();
  if (scanner_->peek() == Scanner::end) return false;
  board.moved.clear();
  if (!scanner_->at_digit() || at_example_number()) {
    read_example(board);
    return true;
  }
  const std::size_t rows = scanner_->number("the number of rows", 1, limits::side);
  const std::size_t cols = scanner_->number("the number of columns", 1, limits::side);
  board.counter = scanner_->number(counter_name, 1, limits::counter);
  grid_.read(rows, cols, {&board.walls, &board.exits, &board.tokens});
  return true;
}

bool Reader::at_example_number() {
  std::size_t digits = 0;
  while (digits < 4 && std::isdigit(scanner_->peek(digits)) != 0) ++digits;
  return digits > 0 && scanner_->peek(digits) == ')';
}

void Reader::read_example(Board& board) {
  if (at_example_number()) {
    while (!scanner_->accept(")")) scanner_->advance();
  }
  accept_parameter_name("s");
  read_quoted_rows(board);
  scanner_->skip_space();
  scanner_->accept(",");
  accept_parameter_name("k");
  board.counter = scanner_->number(counter_name, 1, limits::counter);
  scanner_->skip_space();
  if (scanner_->accept("returns")) skip_remarks();
}

void Reader::accept_parameter_name(std::string_view name) {
  scanner_->skip_space();
  const int after = scanner_->peek(name.size());
  if ((after != ' ' && after != '=') || !scanner_->accept(name)) return;
  scanner_->skip_space();
  if (!scanner_->accept("=")) scanner_->fail_expecting("'=' after a parameter's name");
  scanner_->skip_space();
}

/// Word processors and web pages turn straight quotes into curly ones.
bool Reader::accept_quote() {
  constexpr std::array<std::string_view, 6> quotes{"\"", "'", "“", "”", "‘", "’"};
  return std::ranges::any_of(quotes, [&](auto quote) { return scanner_->accept(quote); });
}

void Reader::read_quoted_rows(Board& board) {
  const bool braces = scanner_->accept("{");
  if (!braces && !scanner_->accept("[")) {
    scanner_->fail_expecting("a case: 'r c k' and rows, or TopCoder's {\"row\", ...} and k");
  }
  const std::string_view closing = braces ? "}" : "]";
  for (std::size_t row = 0;; ++row) {
    scanner_->skip_space();
    if (row > 0 && scanner_->accept(closing)) return;
    if (!accept_quote()) scanner_->fail_expecting("a row in quotes");
    grid_.append_row(row, {&board.walls, &board.exits, &board.tokens}, [&] {
      if (!accept_quote()) scanner_->fail_expecting("one of . # E T, or a closing quote");
    });
    scanner_->skip_space();
    if (scanner_->accept(closing)) return;
    if (!scanner_->accept(",")) scanner_->fail_expecting("a comma or the closing bracket");
  }
}

/// Whether a case of either form starts here, as opposed to a remark that starts with a number.
bool Reader::at_case() {
  const std::string_view start = scanner_->buffered(3).substr(0, 3);
  if (start.starts_with('{') || start.starts_with('[') || start == "s =" ||
      start.starts_with("s=")) {
    return true;
  }
  std::size_t numbers = 0;
  for (std::size_t at = 0; at < 64 && std::isalpha(scanner_->peek(at)) == 0; ++at) {
    if (std::isdigit(scanner_->peek(at)) != 0 && std::isdigit(scanner_->peek(at + 1)) == 0)
      ++numbers;
  }
  return at_example_number() || (scanner_->at_digit() && numbers >= 3);
}

/// A statement follows each example with its answer, and often with a few sentences.
void Reader::skip_remarks() {
  while (scanner_->peek() != Scanner::end) {
    if (!scanner_->at_space()) {
      scanner_->advance();
    } else if (const bool new_line = scanner_->skip_space() > 0;
               new_line ? at_case() : scanner_->peek() == '{' || scanner_->peek() == '[') {
      return;
    }
  }
}

}  // namespace grundy::escape
