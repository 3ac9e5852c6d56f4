#pragma once

// For files that Highway compiles once for each target. Include it after <hwy/highway.h>.

#include <array>
#include <cstddef>
#include <utility>

#include "solvers/system/vector_target.hpp"

namespace grundy {

/// A version is missing when the compiler's own flags already exceed its target.
template <class Function>
Function* choose_version(VectorTarget target, Function* portable, Function* sse4, Function* avx2,
                         Function* avx512) {
  const std::array versions{portable, sse4, avx2, avx512};
  Function* chosen = versions[std::to_underlying(target)];
  return chosen != nullptr ? chosen : portable;
}

}  // namespace grundy

/// The version of a function in HWY_NAMESPACE that was compiled for `target`.
#define GRUNDY_VERSION_FOR(target, function)                             \
  choose_version<decltype(HWY_STATIC_DISPATCH(function))>(               \
      target, &HWY_STATIC_DISPATCH(function), HWY_CHOOSE_SSE4(function), \
      HWY_CHOOSE_AVX2(function), HWY_CHOOSE_AVX3(function))
