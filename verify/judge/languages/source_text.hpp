#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace grundy::judge {

/// What an editor plug-in would submit: its blocks of local tests become empty lines, so that line
/// numbers hold. A block that is never closed stays. A byte-order mark goes.
std::string as_submitted(std::string_view text);

/// The names and keywords of a source file, and its braces, in order, outside comments and strings.
/// `line_comment` is "//", which brings /* */ with it, or "#".
std::vector<std::string> words_of_code(std::string_view text, std::string_view line_comment);

/// By that name, or by another of which it is an alias.
bool defines_class(const std::vector<std::string>& words, std::string_view name);

std::vector<std::string> split_at_spaces(const std::string& text);

}  // namespace grundy::judge
