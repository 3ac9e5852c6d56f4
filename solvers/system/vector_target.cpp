#include "solvers/system/vector_target.hpp"

#include <array>
#include <utility>

namespace grundy {

// Highway can tell this too, but loading its shared library takes longer than the rest of a run.
VectorTarget best_vector_target() {
#if defined(__x86_64__)
  static const VectorTarget best = [] {
    __builtin_cpu_init();
    if (!(__builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
          __builtin_cpu_supports("aes"))) {
      return VectorTarget::portable;
    }
    if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
          __builtin_cpu_supports("fma"))) {
      return VectorTarget::sse4;
    }
    if (!(__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
          __builtin_cpu_supports("avx512vl"))) {
      return VectorTarget::avx2;
    }
    return VectorTarget::avx512;
  }();
  return best;
#else
  return VectorTarget::portable;
#endif
}

std::vector<VectorTarget> supported_vector_targets() {
  std::vector<VectorTarget> targets;
  for (int target = 0; target <= static_cast<int>(best_vector_target()); ++target) {
    targets.push_back(static_cast<VectorTarget>(target));
  }
  return targets;
}

std::string_view name_of(VectorTarget target) {
  constexpr std::array<std::string_view, 4> names{"portable", "sse4", "avx2", "avx512"};
  return names.at(std::to_underlying(target));
}

}  // namespace grundy
