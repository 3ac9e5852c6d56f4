#pragma once

#include <string>

#include "bench/results.hpp"

// The page's sections on time. Each is empty if the results have nothing for it.
namespace grundy::report {

std::string engines_section(const bench::Results& results);
std::string growth_section(const bench::Results& results);
std::string scaling_section(const bench::Results& results);

}  // namespace grundy::report
