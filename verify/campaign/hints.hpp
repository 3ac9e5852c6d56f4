#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "solvers/engines/memo.hpp"
#include "verify/oracle.hpp"

namespace grundy {

/// The generic engines take a position's key on trust too.
template <class G>
concept HasKeys = std::same_as<PartRulesOf<G>, G> && !requires { G::engines(); };
template <class G>
concept HasHints = HasKeys<G> || HasParts<G> || HasCanonical<G> || HasClosedForm<G>;

/// Holds a game's hints to its rules, on a position and on all that can be reached from it within
/// a budget. `parts` is held to the oracle. The other two are then held to `memo`, which uses only
/// `parts`, and so reaches much larger positions. `weight` only orders moves, and cannot be wrong.
template <Game G>
class HintChecker {
  using PartRules = PartRulesOf<G>;
  using Part = PositionOf<PartRules>;

 public:
  struct Fault {
    std::string detail;
    /// The smallest position found that shows it, as a whole file.
    std::string input;
  };

  explicit HintChecker(std::stop_token stop = {}) : stop_(std::move(stop)) {}

  /// How many positions have been held to a value.
  std::uint64_t checked() const { return checked_; }

  std::optional<Fault> check(const PositionOf<G>& position, std::uint64_t states) {
    fault_.reset();
    case_ = &position;
    Oracle<G> oracle;
    within(states / 16, [&](Meter& meter) { oracle(position, meter); });
    if constexpr (HasKeys<G>) check_keys(oracle);
    if (HasParts<G> && !fault_) check_parts(oracle, states);
    if (fault_ || !(HasCanonical<PartRules> || HasClosedForm<PartRules>)) return fault_;
    memo_.on_solved = [&](const Part& part, Value value) { check_part(part, value, states); };
    within(states, [&](Meter& meter) { memo_.value(position, meter); });
    return fault_;
  }

 private:
  /// What was solved before the budget ran out has been checked, and the rest is not counted.
  template <class Work>
  void within(std::uint64_t states, Work work) const {
    if (stop_.stop_requested()) return;
    const Request request{.budget = Budget::of_states(states), .threads = 1, .stop = stop_};
    Meter meter(request);
    try {
      work(meter);
    } catch (const OverBudget&) {
      return;
    }
  }

  template <Rules R>
  void blame(std::string_view hint, const PositionOf<R>& position, const std::string& what,
             Value value) {
    // A part of another type has no file of its own.
    std::string input;
    if constexpr (std::same_as<R, G>) {
      input = file_text<G>(position);
    } else {
      input = file_text<G>(*case_);
    }
    if (fault_ && std::pair(fault_->input.size(), fault_->input) <= std::pair(input.size(), input))
      return;
    fault_ = {fmt::format("the hint {} is wrong: {} has the value {} by the rules, but {}", hint,
                          as_one_word(R::text(position)), value, what),
              input};
  }

  void check_keys(const Oracle<G>& oracle) {
    std::map<Key, const PositionOf<G>*> owners;
    for (const auto& entry : oracle.known()) {
      const auto [owner, is_new] = owners.emplace(key_of(entry.first), &entry.first);
      ++checked_;
      if (is_new) continue;
      fault_ = {
          fmt::format("fields() leaves out a member: {} and {} differ, but have one key",
                      as_one_word(G::text(*owner->second)), as_one_word(G::text(entry.first))),
          file_text<G>(*case_)};
      return;
    }
  }

  void check_parts(const Oracle<G>& oracle, std::uint64_t states) {
    within(states, [&](Meter& meter) {
      for (const auto& [position, value] : oracle.known()) {
        if (!value) continue;
        const Value sum = reference_.value(position, meter);
        ++checked_;
        if (sum != *value)
          blame<G>("parts", position, fmt::format("its parts give {}", sum), *value);
      }
    });
  }

  void check_part(const Part& part, Value value, std::uint64_t states) {
    if constexpr (HasClosedForm<PartRules>) {
      if (const std::optional<Value> formula = PartRules::closed_form(part)) {
        ++checked_;
        if (*formula == value) return;
        return blame<PartRules>("closed_form", part, fmt::format("it gives {}", *formula), value);
      }
    }
    if constexpr (HasCanonical<PartRules>) {
      const Part form = PartRules::canonical(part);
      within(states, [&](Meter& meter) {
        const Value same = reference_.part_value(form, meter);
        ++checked_;
        if (same == value) return;
        blame<PartRules>("canonical", part,
                         fmt::format("its canonical form {} has the value {}",
                                     as_one_word(PartRules::text(form)), same),
                         value);
      });
    }
  }

  std::stop_token stop_;
  /// The first walks the parts, each once; the second is asked for values meanwhile.
  Memo<G> memo_;
  Memo<G> reference_;
  const PositionOf<G>* case_ = nullptr;
  std::optional<Fault> fault_;
  std::uint64_t checked_ = 0;
};

}  // namespace grundy
