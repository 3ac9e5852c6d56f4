#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tests/support/helpers.hpp"

namespace grundy::test {

/// An engine with one believable mistake.
template <Game G>
struct Bug {
  EngineOf<G> engine;
  /// The failing file must shrink to this many bytes: little more than the least that can show it.
  std::size_t shrinks_to;
};

template <Game G>
std::vector<Bug<G>> bugs();
template <>
std::vector<Bug<Minesweeper>> bugs();
template <>
std::vector<Bug<Escape>> bugs();
template <>
std::vector<Bug<Takeaway>> bugs();

template <Game G, class Evaluate>
Bug<G> bug(std::string name, std::size_t shrinks_to, Evaluate evaluate) {
  return {make_engine<PositionOf<G>>(std::move(name), std::move(evaluate)), shrinks_to};
}

/// The right value, for the parts of a wrong engine that are right.
template <Game G>
Value right_value(const PositionOf<G>& position, const Meter& meter) {
  Request request = meter.request();
  request.goal = Goal::value;
  return value_of(*default_engine<G>().make_solver(), position, request);
}

}  // namespace grundy::test
