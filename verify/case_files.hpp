#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "solvers/core/request.hpp"

// A saved case is a file X.in, with X.ans (a winner a line) and perhaps X.values beside it.
namespace grundy {

/// The `.in` files in a folder and below it, sorted; or the one file named. Throws InputError if
/// there is none.
std::vector<std::filesystem::path> input_files(const std::filesystem::path& folder);

/// These throw InputError unless the file holds exactly `count` answers.
std::vector<Outcome> read_winners(const std::filesystem::path& file, std::size_t count);
std::vector<Value> read_values(const std::filesystem::path& file, std::size_t count);

/// Saves under a name made from the input's text, so that it replaces no other case. Empty answers
/// are not saved. Returns the path of the `.in` file.
std::filesystem::path save_case(const std::filesystem::path& folder, std::string_view input,
                                std::string_view answers);

/// The same on every machine, unlike std::hash.
std::uint64_t text_hash(std::string_view text);

}  // namespace grundy
