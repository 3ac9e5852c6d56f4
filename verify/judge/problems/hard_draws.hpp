#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "solvers/text/printable.hpp"
#include "verify/judge/problems/bounds.hpp"
#include "verify/judge/problems/referee.hpp"

namespace grundy::judge {

/// The states that one worst case may take. It is half of the referee's, since a turned copy may
/// take more, and less if an input holds many.
inline std::uint64_t states_for_a_worst_case(const Bounds& bounds) {
  return std::clamp<std::uint64_t>(5 * Referee::most_states / bounds.cases_per_input,
                                   Referee::glance, Referee::most_states / 2);
}

/// Finds positions near the most that our engine can answer, where the largest may be past it.
/// Each family is drawn once at the largest size, and then at growing sizes until it has been
/// refused three times. It counts states and not seconds, so every machine finds the same ones.
template <class Position>
struct HardDraws {
  struct Found {
    std::size_t family;
    std::uint64_t states;
    Position position;
  };

  std::size_t families;
  /// Nothing if the family has no such position within the bounds.
  std::function<std::optional<Position>(std::size_t family, Size, Random&)> draw;
  std::function<Answer(const Position&, std::uint64_t states)> solve;

  /// Those that were answered, with no position twice.
  std::vector<Found> within(const Bounds& bounds) const {
    constexpr std::size_t draws_of_a_size = 4;
    constexpr std::size_t most_refusals = 3;
    const std::uint64_t most = states_for_a_worst_case(bounds);
    std::vector<Found> found;
    std::vector<std::size_t> refusals(families);
    std::uint64_t spent = 0;
    Random random(2);
    const auto attempt = [&](std::size_t family, Size size) {
      if (refusals[family] == most_refusals || spent > (families + 15) * most) return;
      auto drawn = draw(family, size, random);
      if (!drawn || std::ranges::contains(found, *drawn, &Found::position)) return;
      const Answer answer = solve(*drawn, most);
      spent += answer.solved() ? answer.states : most;
      if (answer.solved()) {
        found.push_back({family, answer.states, std::move(*drawn)});
      } else {
        ++refusals[family];
      }
    };
    for (std::size_t family = 0; family < families; ++family) attempt(family, bounds.size);
    for (const Size size : sizes_up_to(bounds.size)) {
      for (std::size_t index = 0; index < draws_of_a_size * families; ++index)
        attempt(index % families, size);
    }
    return found;
  }

 private:
  /// Small steps where work grows fast, and halves above those, where only easy families are left.
  static std::vector<Size> sizes_up_to(Size size) {
    const auto lower = [](std::size_t side) {
      return side <= 1 ? side : side - std::max<std::size_t>(1, side / (side > 200 ? 2 : 8));
    };
    std::vector<Size> sizes{size};
    while (std::max(size.rows, size.cols) > 1) {
      size = {lower(size.rows), lower(size.cols)};
      sizes.push_back(size);
    }
    std::ranges::reverse(sizes);
    return sizes;
  }
};

/// For the user, when the worst cases come from `HardDraws`.
inline std::string hard_draws_caveat(const Bounds& bounds) {
  return "the worst cases are the hardest drawn that our engine answers in " +
         counted(states_for_a_worst_case(bounds), "state") + "; harder inputs may fit these bounds";
}

}  // namespace grundy::judge
