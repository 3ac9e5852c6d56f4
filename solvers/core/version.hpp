#pragma once

#include <string_view>

namespace grundy {

std::string_view version();
/// The git commit that this was built from, with "-dirty" after local changes, or "unknown".
std::string_view commit();
std::string_view build_type();

}  // namespace grundy
