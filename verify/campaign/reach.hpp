#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "generators/family.hpp"
#include "generators/promise.hpp"
#include "verify/campaign/overtime.hpp"
#include "verify/campaign/verification.hpp"
#include "verify/oracle.hpp"

// The other checks pass over a case that an engine refuses, so an engine that refused too much
// would pass them all. The check `reach` lists what it may not refuse.
namespace grundy {

/// A promise, for any game.
struct Trial {
  struct Run {
    std::string engine;
    bool is_twin;
    std::function<Answer(const Request&)> solve;
  };
  std::string what;
  bool only_begun;
  /// The case as a whole file.
  std::function<std::string()> input;
  std::vector<Run> runs{};
};

/// Adds the trial to the counts, unless it has no runs, or there is a finding already.
void run_trial(const Trial& trial, Verification& result);

template <class G>
concept HasPromises = requires { Generators<G>::promises(); };

/// The game's own list, or else those of its smallest positions that the oracle solves at once.
template <Game G>
std::vector<Promise<PositionOf<G>>> promises_of() {
  if constexpr (HasPromises<G>) {
    return Generators<G>::promises();
  } else {
    constexpr std::size_t most_tried = 32;
    const auto oracle = oracle_engine<G>().make_solver();
    const auto positions = Generators<G>::all_small(2);
    std::vector<Promise<PositionOf<G>>> promises;
    for (std::size_t index = 0; index < std::min(most_tried, positions.size()); ++index) {
      if (oracle->solve(positions[index], {.budget = Budget::of_states(256)}).solved())
        promises.push_back({"one of the smallest positions", positions[index]});
    }
    return promises;
  }
}

/// Holds the engines to the game's promises. Each solver is cold and has one thread, so the result
/// is the same on every machine. A game's own list is always tried in full. If `is_timed`, the
/// default list, which only a slow engine takes long over, is cut off after the grace of overtime.
template <Game G>
Verification check_reach(const EnginesOf<G>& engines, bool is_timed = false) {
  const Stopwatch clock;
  Verification result{std::string(G::name)};
  for (const auto& engine : engines) result.engines.push_back({engine.name});
  for (const auto& promise : promises_of<G>()) {
    if (is_timed && !HasPromises<G> && clock.seconds() > Overtime::grace_seconds) {
      ++result.cut_off;
      continue;
    }
    Trial trial{promise.what, promise.only_begun, [&] { return file_text<G>(promise.position); }};
    for (const auto& engine : engines) {
      if (!promise.engines.empty() && !std::ranges::contains(promise.engines, engine.name))
        continue;
      const auto add = [&](const PositionOf<G>& position, bool is_twin) {
        trial.runs.push_back({engine.name, is_twin, [&engine, &position](const Request& request) {
                                return engine.make_solver()->solve(position, request);
                              }});
      };
      add(promise.position, false);
      if (promise.twin) add(*promise.twin, true);
    }
    run_trial(trial, result);
  }
  return result;
}

/// Joins the two results. The campaign's finding comes first, since that one is shrunk. The engines
/// of `reach` become required.
Verification with_reach(Verification campaign, const Verification& reach);

}  // namespace grundy
