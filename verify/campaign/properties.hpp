#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/family.hpp"
#include "solvers/core/moves.hpp"
#include "verify/campaign/panel.hpp"
#include "verify/campaign/tunings.hpp"
#include "verify/case_files.hpp"
#include "verify/oracle.hpp"

namespace grundy {

/// Checks of one position whose value the engines agree on. All but `oracle` reach large boards.
/// Their random choices come from the position itself, so a saved case replays alone.
template <Game G>
class Properties {
 public:
  using Position = PositionOf<G>;
  struct Result {
    bool ran = true;
    /// Empty if the property holds.
    std::string fault{};
    /// The text of another position, if the fault showed on that.
    std::string culprit{};
    /// An engine declined a position that it is known to be able to solve, so the check did not run
    /// in full.
    bool refused = false;
  };
  struct Property {
    std::string_view name;
    Result (Properties::*check)();
  };
  static constexpr std::array<Property, 11> all() {
    return {{{"oracle", &Properties::oracle},
             {"winner", &Properties::winner},
             {"text", &Properties::text},
             {"names", &Properties::names},
             {"symmetry", &Properties::symmetry},
             {"sum", &Properties::sum},
             {"targets", &Properties::targets},
             {"tuning", &Properties::tuning},
             {"threads", &Properties::threads},
             {"mex", &Properties::mex_of_children},
             {"moves", &Properties::winning_moves}}};
  }

  /// `able` lists the engines that solved the position. The oracle takes games of up to
  /// `oracle_moves` moves. `tuning` and `threads` each draw `tunings` ways to solve it.
  Properties(const Position& position, Value value, std::vector<std::size_t> able,
             std::uint64_t oracle_moves, unsigned tunings)
      : position_(&position),
        value_(value),
        able_(std::move(able)),
        oracle_moves_(oracle_moves),
        tunings_(tunings),
        seed_(text_hash(G::text(position))) {}

  Result run(Result (Properties::*check)(), Panel<G>& panel) {
    panel_ = &panel;
    return (this->*check)();
  }

 private:
  static constexpr std::size_t most_children = 40;
  static Result not_run() { return {.ran = false}; }

  /// Adds one answer to a result, which keeps its first fault.
  void hold(Result& result, std::size_t index, const Answer& answer, Value value, Goal goal,
            std::string_view how) const {
    if (is_refusal(answer)) {
      result.refused = true;
    } else if (result.fault.empty() && !is_right(answer, value, goal)) {
      result.fault = fmt::format("{} gives {} {}, where the value must be {}",
                                 panel_->engine(index).name, opinion_text(answer), how, value);
    }
  }

  /// Another position may be too large for some engines. The check runs if any takes it.
  Result expect(const Position& position, Value value, std::string_view how) {
    Result result = not_run();
    for (const std::size_t index : able_) {
      const Answer answer = panel_->ask(index, position);
      if (is_refusal(answer)) continue;
      result.ran = true;
      hold(result, index, answer, value, Goal::value, how);
    }
    if (!result.fault.empty()) result.culprit = file_text<G>(position);
    return result;
  }

  void solve_again(Result& result, std::size_t index, const Request& request) const {
    hold(result, index, panel_->ask_cold(index, *position_, request), value_, request.goal,
         request_text(request));
  }

  /// Solves the position again with lowered thresholds, any vector target and either goal.
  Result solve_retuned(bool threaded) const {
    Result result;
    for (unsigned draw = 0; draw < tunings_; ++draw) {
      Random random(seed_, 16 + 2 * draw + (threaded ? 1 : 0));
      const Tuning spacious = lowered_tuning(random);
      const Tuning cramped = with_cramped_table(spacious, random);
      Request request = panel_->ample_request();
      request.target = random.pick(supported_vector_targets());
      request.goal = random.chance(0.75) ? Goal::value : Goal::winner;
      const bool tries_cramped = !threaded || random.chance(0.5);
      const unsigned threads = threaded ? several_threads(random) : 1;
      for (const std::size_t index : tuned_engines()) {
        request.tuning = &spacious;
        request.threads = 1;
        // A table that forgets can make a search endless, so it first gets a short, exact trial.
        if (tries_cramped) {
          Request trial = request;
          trial.tuning = &cramped;
          trial.budget.states = panel_->request().budget.states / 8;
          if (const Answer answer = panel_->ask_cold(index, *position_, trial);
              !is_refusal(answer)) {
            hold(result, index, answer, value_, trial.goal, request_text(trial));
            if (threaded) request.tuning = &cramped;
          }
        }
        request.threads = threads;
        solve_again(result, index, request);
      }
    }
    return result;
  }

  std::vector<std::size_t> tuned_engines() const {
    std::vector<std::size_t> tuned = able_;
    std::erase_if(tuned, [&](std::size_t index) {
      return !panel_->engine(index).threaded && index != able_.back();
    });
    return tuned;
  }

  Result oracle() {
    if (longest_game_of<G>(*position_) > oracle_moves_) return not_run();
    const Request request{.budget = Budget::of_states(bit(oracle_moves_ + 1)),
                          .stop = panel_->request().stop};
    const Answer truth = oracle_engine<G>().make_solver()->solve(*position_, request);
    if (!truth.value) return not_run();
    // The reference engine has no excuse for a game that is short enough for the oracle.
    if (truth.value == value_) return {.refused = able_.front() != 0};
    return {.fault =
                fmt::format("the engines give {}, but the rules give {}", value_, *truth.value)};
  }

  Result winner() {
    Request request = panel_->roomy_request();
    request.goal = Goal::winner;
    Result result;
    for (const std::size_t index : able_) solve_again(result, index, request);
    return result;
  }

  Result text() {
    const std::string written = file_text<G>(*position_);
    for (const VectorTarget target : supported_vector_targets()) {
      Scanner scanner = Scanner::of_text(written);
      scanner.request.target = target;
      try {
        if (read_all<G>(std::move(scanner)) == std::vector<Position>(1, *position_)) continue;
      } catch (const InputError& error) {
        return {.fault =
                    fmt::format("the game cannot read the text that it wrote: {}", error.what())};
      }
      return {.fault =
                  fmt::format("its text reads back as another position with {}", name_of(target))};
    }
    return {};
  }

  /// A game that lists its moves apart may have very many.
  Result names() {
    const auto moves = moves_of<G>(*position_);
    if (HasMoves<G> && moves.size() > most_children) return not_run();
    std::map<std::string, std::size_t> first_with;
    for (std::size_t index = 0; index < moves.size(); ++index) {
      const auto [first, is_new] = first_with.emplace(move_text<G>(moves[index]), index);
      if (is_new) continue;
      const Position one = after_move<G>(*position_, moves[first->second]);
      const Position other = after_move<G>(*position_, moves[index]);
      if (one == other) continue;
      return {.fault = fmt::format("two moves are named {}: one leaves {}, and the other {}",
                                   first->first, as_one_word(G::text(one)),
                                   as_one_word(G::text(other)))};
    }
    return {};
  }

  Result symmetry() {
    Random random(seed_);
    const Position turned = Generators<G>::symmetric(*position_, random);
    if (turned == *position_) return not_run();
    return expect(turned, value_, "once the position is turned or relabelled");
  }

  Result sum() {
    Random random(seed_, 1);
    const Position other =
        Generators<G>::mutated(Generators<G>::symmetric(*position_, random), random);
    const auto both = Generators<G>::beside(*position_, other);
    const auto other_value = panel_->ask(able_.back(), other).value;
    if (!both || !other_value) return not_run();
    return expect(*both, value_ ^ *other_value, "for its sum with a changed copy");
  }

  Result targets() {
    Request request = panel_->roomy_request();
    Result result;
    for (const VectorTarget target : supported_vector_targets()) {
      request.target = target;
      for (const std::size_t index : tuned_engines()) solve_again(result, index, request);
    }
    return result;
  }

  Result tuning() { return solve_retuned(false); }
  Result threads() { return solve_retuned(true); }

  /// With many moves it samples them, and then can only check that none keeps the value.
  Result mex_of_children() {
    Random random(seed_, 2);
    auto moves = moves_of<G>(*position_);
    const bool complete = moves.size() <= most_children;
    random.shuffle(moves);
    if (!complete) moves.resize(most_children / 8);
    // The default engine is the one whose theory most needs the check, and it is the cheapest.
    const std::size_t index = random.chance(0.75) ? able_.back() : random.pick(able_);
    std::vector<Value> options;
    for (const auto& move : moves) {
      const auto option = panel_->ask(index, after_move<G>(*position_, move)).value;
      if (!option) return not_run();
      options.push_back(*option);
    }
    const Value least = mex(options);
    if (complete ? least == value_ : !std::ranges::contains(options, value_)) return {};
    return {.fault = fmt::format("the value is {}, but {} gives its children the values {}", value_,
                                 panel_->engine(index).name, fmt::join(options, " "))};
  }

  Result winning_moves() {
    if (!HasWinningMoves<G> || moves_of<G>(*position_).size() > most_children) return not_run();
    Request request = panel_->roomy_request();
    request.goal = Goal::winner;
    try {
      const auto solver = default_engine<G>().make_solver();
      const auto listed = winning_moves_of<G>(*position_, request);
      if (listed == winning_moves_by_play<G>(*position_, *solver, request)) return {};
      return {.fault = "the winning moves listed are not those that leave the value 0"};
    } catch (const OverBudget&) {
      return not_run();
    }
  }

  Panel<G>* panel_ = nullptr;
  const Position* position_;
  Value value_;
  std::vector<std::size_t> able_;
  std::uint64_t oracle_moves_;
  unsigned tunings_;
  std::uint64_t seed_;
};

}  // namespace grundy
