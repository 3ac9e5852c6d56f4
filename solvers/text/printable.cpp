#include "solvers/text/printable.hpp"

#include <fmt/format.h>
#include <locale.h>  // NOLINT(modernize-deprecated-headers): newlocale is POSIX

#include <algorithm>
#include <cctype>
#include <cwchar>
#include <cwctype>

namespace grundy {
namespace {

/// Unicode's Bidi_Control. The C library calls these printable, but they reorder the text around.
bool sets_direction(wchar_t code) {
  return code == 0x61c || code == 0x200e || code == 0x200f || (code >= 0x202a && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string printable(std::string_view text, bool keep_lines) {
  const auto plain = [&](char c) { return (c >= ' ' && c <= '~') || (keep_lines && c == '\n'); };
  if (std::all_of(text.begin(), text.end(), plain)) return std::string(text);

  static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  auto* const previous = uselocale(utf8);
  std::string result;
  while (!text.empty()) {
    wchar_t character = 0;
    std::mbstate_t state{};
    std::size_t length = std::mbrtowc(&character, text.data(), text.size(), &state);
    if (length >= 1 && length <= text.size() && !sets_direction(character) &&
        (plain(text[0]) || std::iswprint(static_cast<std::wint_t>(character)) != 0)) {
      result += text.substr(0, length);
    } else {
      result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
      length = 1;
    }
    text.remove_prefix(length);
  }
  uselocale(previous);
  return result;
}

std::string markup_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text, true)) {
    const bool special = std::string_view("<>&\"'").contains(c);
    escaped += special ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

std::string shell_word(std::string_view text) {
  const auto harmless = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("_-+./:,=").contains(static_cast<char>(c));
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), harmless)) return std::string(text);
  // Only the $'...' form can spell a control character, and in it backslashes are special.
  const bool escaped = printable(text) != text;
  std::string inside;
  for (const char c : text) {
    if (c == '\'') inside += escaped ? "\\" : "'\\'";
    if (c == '\\' && escaped) inside += '\\';
    inside += c;
  }
  return fmt::format("{}'{}'", escaped ? "$" : "", printable(inside));
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  return plural.empty() ? fmt::format("{} {}s", count, singular)
                        : fmt::format("{} {}", count, plural);
}

}  // namespace grundy
