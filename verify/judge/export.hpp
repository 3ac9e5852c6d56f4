#pragma once

#include <filesystem>
#include <vector>

#include "verify/judge/verdict.hpp"

namespace grundy::judge {

/// Writes tests in the Kattis layout, under `data/sample` and `data/secret`. Unless `overwrite`,
/// it throws InputError, with nothing written, if any of the files exists.
void export_suite(const std::vector<Test>& tests, const std::filesystem::path& folder,
                  bool overwrite);

}  // namespace grundy::judge
