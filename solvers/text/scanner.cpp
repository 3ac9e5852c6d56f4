#include "solvers/text/scanner.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include "solvers/system/files.hpp"
#include "solvers/text/printable.hpp"

namespace grundy {
namespace {

// Large enough to make system calls cheap, and small enough to stay in the cache.
constexpr std::size_t window_bytes = std::size_t{128} << 10;

// No-break, thin and zero-width spaces come with text copied from a web page. A byte-order mark
// may stand anywhere in files that were joined. The lone byte is Latin-1's no-break space.
constexpr std::array<std::string_view, 8> wide_spaces{
    "\xC2\xA0",     "\xEF\xBB\xBF", "\xE2\x80\xAF", "\xE2\x80\x8B",
    "\xE2\x80\x89", "\xE2\x80\x87", "\xE3\x80\x80", "\xA0"};

/// An open file. The start of a stream is kept, since it cannot be read twice.
struct OpenFile {
  static constexpr std::size_t most_kept = 2 * window_bytes;

  std::string name;
  Descriptor descriptor;
  bool is_stream = false;
  bool ended = false;
  std::string start{};

  [[noreturn]] void fail() const {
    throw InputError(fmt::format("{}: {}", name, std::generic_category().message(errno)));
  }

  std::size_t read_some(char* into, std::size_t capacity) {
    const ssize_t count = TEMP_FAILURE_RETRY(read(descriptor.get(), into, capacity));
    if (count < 0) fail();
    ended = count == 0;
    if (is_stream && start.size() < most_kept) start.append(into, static_cast<std::size_t>(count));
    return static_cast<std::size_t>(count);
  }

  bool is_ready(int patience_ms) const {
    pollfd waiting{descriptor.get(), POLLIN, 0};
    return poll(&waiting, 1, patience_ms) > 0;
  }

  /// Whether `start` can be made the whole stream without waiting for a person or a slow program.
  bool finish_stream() {
    constexpr int patience_ms = 200;
    std::string piece(window_bytes, '\0');
    for (int reads = 0; reads < 16 && !ended && is_ready(patience_ms); ++reads) {
      read_some(piece.data(), piece.size());
    }
    return ended && start.size() < most_kept;
  }
};

}  // namespace

Scanner::Scanner(std::string name, Source source, std::optional<std::uint64_t> size)
    : name_(std::move(name)), source_(std::move(source)), size_(size) {
  // A short text needs no more than its own size. An empty file may be a device or in /proc.
  const bool is_short = size && *size > 0 && *size < window_bytes;
  window_.resize((is_short ? *size + 1 : window_bytes) + padding);
}

Scanner Scanner::of_file(const std::string& path) {
  const auto file = std::make_shared<OpenFile>();
  file->name = path == "-" ? "<stdin>" : printable(path);
  file->descriptor = Descriptor(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                            : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (file->descriptor.get() < 0 || fstat(file->descriptor.get(), &status) != 0) file->fail();
  file->is_stream = !S_ISREG(status.st_mode);
  const auto size = static_cast<std::uint64_t>(status.st_size);
  Scanner scanner(
      file->name,
      [file](char* into, std::size_t capacity) { return file->read_some(into, capacity); },
      file->is_stream ? std::nullopt : std::optional(size));
  scanner.format = std::filesystem::path(path).extension();
  if (file->is_stream) scanner.is_ready_ = [file](int ms) { return file->is_ready(ms); };
  scanner.again_ = [file, path]() -> std::optional<Scanner> {
    if (!file->is_stream && lseek(file->descriptor.get(), 0, SEEK_SET) == 0) return of_file(path);
    if (!file->finish_stream()) return std::nullopt;
    Scanner copy = of_text(file->start, file->name);
    copy.again_ = [] { return std::optional<Scanner>(); };
    return copy;
  };
  return scanner;
}

Scanner Scanner::of_text(std::string_view text, std::string name) {
  const auto source = [rest = text](char* into, std::size_t capacity) mutable {
    const std::size_t count = rest.copy(into, capacity);
    rest.remove_prefix(count);
    return count;
  };
  return {std::move(name), source, text.size()};
}

std::size_t Scanner::fetch(char* into, std::size_t capacity) {
  const std::size_t count = source_(into, capacity);
  fetched_ += count;
  if (count == 0) source_ = nullptr;
  if (count != 0) ends_in_newline_ = into[count - 1] == '\n' || into[count - 1] == '\r';
  return count;
}

bool Scanner::fill(std::size_t wanted) {
  if (!source_) return false;
  std::memmove(window_.data(), &window_[next_], last_ - next_);
  last_ -= std::exchange(next_, 0);
  if (wanted + padding > window_.size()) window_.resize(wanted + padding);
  // Text that was put back may have widened the window, which must not make the reads larger.
  const std::size_t room = std::min(window_.size() - padding, std::max(wanted, window_bytes));
  while (last_ < wanted && source_) last_ += fetch(&window_[last_], room - last_);
  std::fill_n(&window_[last_], padding, '\0');
  return last_ >= wanted;
}

std::size_t Scanner::take(char* into, std::size_t most) {
  std::size_t taken = buffered(0).copy(into, most);
  next_ += taken;
  try {
    for (int patience_ms = 20; taken < most && source_; patience_ms = 0) {
      if (is_ready_ && !is_ready_(patience_ms)) break;
      taken += fetch(into + taken, most - taken);
    }
  } catch (const InputError&) {
    return taken;
  }
  return taken;
}

void Scanner::put_back(std::string_view text) {
  if (text.size() > next_) {
    const std::size_t kept = last_ - next_;
    last_ = text.size() + kept;
    if (last_ + padding > window_.size()) window_.resize(last_ + padding);
    std::memmove(&window_[text.size()], &window_[std::exchange(next_, text.size())], kept);
    std::fill_n(&window_[last_], padding, '\0');
  }
  next_ -= text.size();
  text.copy(&window_[next_], text.size());
}

std::optional<std::uint64_t> Scanner::bytes_left() const {
  if (!size_ || *size_ < fetched_) return std::nullopt;
  return *size_ - fetched_ + (last_ - next_);
}

bool Scanner::accept(std::string_view word) {
  assert(std::ranges::none_of(word, [](char letter) { return letter >= 'A' && letter <= 'Z'; }));
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (std::tolower(peek(i)) != static_cast<unsigned char>(word[i])) return false;
  }
  advance(word.size());
  return true;
}

std::size_t Scanner::space_length() {
  constexpr int dos_end_of_file = 0x1A;
  const int c = peek();
  if (c == ' ' || (c >= '\t' && c <= '\r') || c == dos_end_of_file) return 1;
  if (c < 0x80) return 0;
  for (const std::string_view space : wide_spaces) {
    if (buffered(space.size()).starts_with(space)) return space.size();
  }
  return 0;
}

std::size_t Scanner::skip_some_space() {
  const std::size_t first_line = line_;
  while (const std::size_t length = space_length()) {
    // A file converted twice ends its lines with CR CR LF.
    const bool lone_return =
        peek() == '\r' && peek(1) != '\n' && (peek(1) != '\r' || peek(2) != '\n');
    blanks_ += peek() == '\n' || peek() == '\r' ? 0U : 1U;
    advance(length, peek() == '\n' || lone_return ? 1 : 0);
  }
  return line_ - first_line;
}

std::uint64_t Scanner::any_number(std::string_view what, std::uint64_t least, std::uint64_t most) {
  if (!at_digit()) fail_expecting(what);
  number_line_ = line_;
  std::uint64_t value = 0;
  std::size_t digits = 0;
  // These digits are in the window, and cannot overflow.
  const std::size_t safe = std::min<std::size_t>(last_ - next_, 18);
  for (const char* text = &window_[next_]; digits < safe && is_digit(text[digits]); ++digits)
    value = 10 * value + static_cast<std::uint64_t>(text[digits] - '0');
  for (; is_digit(peek(digits)); ++digits) {
    if (digits > 64 || __builtin_mul_overflow(value, 10, &value) ||
        __builtin_add_overflow(value, peek(digits) - '0', &value)) {
      fail(fmt::format("{} is too large: it must be from {} to {}", what, least, most));
    }
  }
  // Without this, "1,000" or "1e9" could pass for the number 1 and the start of something else.
  const int after = peek(digits);
  const bool joins = after == ',' || after == '_' || after == '\'' || after == '*';
  const std::size_t second = digits + (after == '*' && peek(digits + 1) == '*' ? 2 : 1);
  if (after > ' ' && (std::isalpha(after) != 0 || after == '.' || after == '^' ||
                      (joins && is_digit(peek(second))))) {
    fail_expecting(fmt::format("{} in plain digits", what));
  }
  advance(digits);
  require_range(what, value, least, most, line_);
  if (after == ' ' || after == '\n') advance(1, after == '\n' ? 1 : 0);
  return value;
}

void Scanner::require_range(std::string_view what, std::uint64_t value, std::uint64_t least,
                            std::uint64_t most, std::size_t line) const {
  if (value < least || value > most) {
    fail_at(line, fmt::format("{} is {}, but must be from {} to {}", what, value, least, most));
  }
}

std::size_t Scanner::text_line() const { return line_ - (ends_in_newline_ && line_ > 1 ? 1 : 0); }

void Scanner::fail_at(std::size_t line, std::string_view cause) const {
  throw InputError(fmt::format("{}:{}: {}", name_, line, cause));
}

void Scanner::fail_expecting(std::string_view what) {
  if (peek() == end) fail(fmt::format("the file is cut off: expected {}", what));
  constexpr std::size_t shown = 24;
  std::string_view found = buffered(shown).substr(0, shown);
  found = found.substr(0, found.find_first_of(" \t\r\n", 1));
  fail(fmt::format("expected {}, found '{}'", what, printable(found)));
}

void Scanner::require_text(bool may_be_empty) {
  const bool marked = (peek() == 0xFF && peek(1) == 0xFE) || (peek() == 0xFE && peek(1) == 0xFF);
  if (marked || (peek(1) != end && (peek() == 0) != (peek(1) == 0))) {
    fail("the file looks like UTF-16; save it as UTF-8");
  }
  skip_space();
  if (peek() == end && !may_be_empty) fail_at(1, "the file is empty");
}

}  // namespace grundy
