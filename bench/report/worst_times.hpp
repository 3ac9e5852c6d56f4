#pragma once

#include "bench/report/glance.hpp"
#include "bench/report/groups.hpp"

namespace grundy::report {

/// Fills in the table of times, and its footnote, from one game's measurements.
void add_worst_times(const Group& group, GameGlance& glance);

}  // namespace grundy::report
