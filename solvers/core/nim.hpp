#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace grundy {

/// A Grundy value. The value of a sum of games is the XOR of the values of its parts.
using Value = std::uint32_t;

/// The least value that is not among `values`. O(n log n).
inline Value mex(std::vector<Value> values) {
  std::sort(values.begin(), values.end());
  Value least = 0;
  for (const Value value : values) least += value == least ? 1 : 0;
  return least;
}

}  // namespace grundy
