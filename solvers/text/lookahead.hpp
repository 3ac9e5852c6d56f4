#pragma once

#include <algorithm>
#include <cassert>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "solvers/text/scanner.hpp"

namespace grundy {

/// Looks at what a scanner has next without passing it, for text whose meaning depends on what
/// follows. It sees an end after `reach` bytes.
class Lookahead {
 public:
  static constexpr std::size_t reach = std::size_t{1} << 16;

  explicit Lookahead(Scanner& scanner) : scanner_(&scanner) {}

  int peek() const { return at_ < reach ? scanner_->peek(at_) : Scanner::end; }
  bool at(std::string_view bytes) const {
    return peek() != Scanner::end && bytes.contains(static_cast<char>(peek()));
  }
  bool at_digit() const { return static_cast<unsigned>(peek() - '0') < 10; }
  bool at_line_end() const { return peek() == Scanner::end || at("\r\n"); }

  /// Requires `word` in lower case.
  bool accept(std::string_view word) {
    assert(std::ranges::none_of(word, [](char letter) { return letter >= 'A' && letter <= 'Z'; }));
    for (std::size_t i = 0; i < word.size(); ++i) {
      if (std::tolower(scanner_->peek(at_ + i)) != static_cast<unsigned char>(word[i]))
        return false;
    }
    at_ += word.size();
    return true;
  }
  /// Each returns whether it passed anything.
  bool skip(std::string_view bytes) {
    const std::size_t start = at_;
    while (at(bytes)) ++at_;
    return at_ > start;
  }
  bool skip_until(std::string_view bytes) {
    const std::size_t start = at_;
    while (peek() != Scanner::end && !at(bytes)) ++at_;
    return at_ > start;
  }
  bool skip_blanks() { return skip(" \t\xC2\xA0"); }
  bool skip_space() { return skip(" \t\r\n\xC2\xA0"); }

  /// Passes white space, then digits. A number that is too large stays large.
  std::optional<std::uint64_t> number() {
    if (!at_digit() && !(skip_space() && at_digit())) return std::nullopt;
    std::uint64_t value = 0;
    for (; at_digit(); ++at_) {
      if (value >> 56 == 0) value = 10 * value + static_cast<std::uint64_t>(peek() - '0');
    }
    return value;
  }

 private:
  Scanner* scanner_;
  std::size_t at_ = 0;
};

}  // namespace grundy
