#include "verify/judge/languages/source_text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <iterator>
#include <sstream>

namespace grundy::judge {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct Markers {
  std::string_view begin;
  std::string_view end;
};
/// Those of FileEdit and its kin, of Greed, and of KawigiEdit.
constexpr std::array<Markers, 3> cut_markers{
    {{"BEGIN CUT HERE", "END CUT HERE"},
     {"CUT begin", "CUT end"},
     {"BEGIN KAWIGIEDIT TESTING", "END KAWIGIEDIT TESTING"}}};

/// Where the next line comment starts that opens with `marker`.
std::size_t find_marker(std::string_view text, std::string_view marker, std::size_t from) {
  for (std::size_t at = from; (at = text.find(marker, at)) != nowhere; ++at) {
    std::string_view before = text.substr(0, at);
    before = before.substr(0, before.find_last_not_of(" \t") + 1);
    if (before.ends_with("//") || before.ends_with('#')) return before.find_last_not_of("/#") + 1;
  }
  return nowhere;
}

bool is_letter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// The length of the comment or string that `rest` starts with, or 0.
std::size_t prose_length(std::string_view rest, std::string_view line_comment) {
  const auto through = [&](std::string_view end) {
    const std::size_t at = rest.find(end, end.size());
    return at == nowhere ? rest.size() : at + end.size();
  };
  if (rest.starts_with(line_comment)) return through("\n");
  if (line_comment == "//" && rest.starts_with("/*")) return through("*/");
  if (rest.starts_with(R"(""")") || rest.starts_with("'''")) return through(rest.substr(0, 3));
  if (rest[0] != '"' && rest[0] != '\'') return 0;
  std::size_t at = 1;
  while (at < rest.size() && rest[at] != rest[0] && rest[at] != '\n')
    at += rest[at] == '\\' ? 2 : 1;
  // An unmatched quote separates digits, as in 1'000.
  return at < rest.size() && rest[at] == rest[0] ? at + 1 : 0;
}

}  // namespace

std::string as_submitted(std::string_view text) {
  std::string kept(text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0));
  for (const auto& [opening, closing] : cut_markers) {
    for (std::size_t begin = 0; (begin = find_marker(kept, opening, begin)) != nowhere;) {
      const std::size_t last = find_marker(kept, closing, begin);
      if (last == nowhere) break;
      const std::string block = kept.substr(begin, kept.find('\n', last) - begin);
      kept.replace(begin, block.size(), static_cast<std::size_t>(std::ranges::count(block, '\n')),
                   '\n');
    }
  }
  return kept;
}

std::vector<std::string> words_of_code(std::string_view text, std::string_view line_comment) {
  std::vector<std::string> words;
  while (!text.empty()) {
    auto length =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_letter) - text.begin());
    if (text[0] == '{' || text[0] == '}') length = 1;
    if (length > 0) words.emplace_back(text.substr(0, length));
    text.remove_prefix(length > 0 ? length
                                  : std::max<std::size_t>(1, prose_length(text, line_comment)));
  }
  return words;
}

bool defines_class(const std::vector<std::string>& words, std::string_view name) {
  for (std::size_t at = 1; at < words.size(); ++at) {
    const std::string& before = words[at - 1];
    const bool is_alias = before == "using" || (at > 1 && words[at - 2] == "typedef");
    if (words[at] == name && (before == "class" || before == "struct" || is_alias)) return true;
  }
  return false;
}

std::vector<std::string> split_at_spaces(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

}  // namespace grundy::judge
