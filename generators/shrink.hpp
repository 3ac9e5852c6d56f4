#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <vector>

#include "generators/family.hpp"
#include "solvers/core/stopwatch.hpp"

namespace grundy {

/// Makes a failing list of cases as small as it can: first it drops cases, then it simplifies
/// those that are left, until no step still fails or the time is up. Requires `fails(cases)`.
template <Game G>
std::vector<PositionOf<G>> shrink(
    std::vector<PositionOf<G>> cases,
    const std::function<bool(const std::vector<PositionOf<G>>&)>& fails,
    double seconds = std::numeric_limits<double>::infinity()) {
  const Stopwatch clock;
  bool changed = true;
  const auto in_time = [&] { return clock.seconds() < seconds; };
  const auto adopt = [&](std::vector<PositionOf<G>> candidate) {
    if (!fails(candidate)) return false;
    cases = std::move(candidate);
    changed = true;
    return true;
  };
  while (std::exchange(changed, false)) {
    for (std::size_t span = (cases.size() + 1) / 2; span > 0; span /= 2) {
      for (std::size_t first = 0; first < cases.size() && span < cases.size() && in_time();) {
        auto fewer = cases;
        const auto from = fewer.begin() + static_cast<std::ptrdiff_t>(first);
        fewer.erase(from, from + static_cast<std::ptrdiff_t>(std::min(span, cases.size() - first)));
        if (!adopt(std::move(fewer))) first += span;
      }
    }
    for (std::size_t index = 0; index < cases.size(); ++index) {
      for (std::size_t step = 0; step < Generators<G>::step_count(cases[index]) && in_time();) {
        auto simpler = Generators<G>::step(cases[index], step);
        if (simpler) {
          auto candidate = cases;
          candidate[index] = std::move(*simpler);
          if (adopt(std::move(candidate))) continue;
        }
        ++step;
      }
    }
  }
  return cases;
}

}  // namespace grundy
