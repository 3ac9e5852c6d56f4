#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace grundy {

/// The start of a text, indented and safe for a terminal, with a note if some was left out.
std::string excerpt(std::string_view text, std::size_t most_lines = 60);

}  // namespace grundy
