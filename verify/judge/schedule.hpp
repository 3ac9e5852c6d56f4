#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace grundy::judge {

/// The order of a run's tests. The kinds take turns, so that a slow program meets them all. The few
/// samples and edge cases get a head start, as they give the plainest failures. The worst cases
/// join a little later: a TLE ends the run, and would hide a wrong answer.
class Schedule {
 public:
  static constexpr std::uint64_t tests_before_worst = 1000;

  struct Turn {
    /// How many tests came before it.
    std::uint64_t place;
    /// A listed test's own, or past those, a seeded one's.
    std::uint64_t index;
  };

  /// `origins` has each listed test's kind. The worst cases wait for at most `patience` seconds,
  /// and the head start lasts half as long.
  Schedule(const std::vector<std::string>& origins, std::uint64_t seeded, double patience)
      : patience_(patience) {
    for (std::size_t index = 0; index < origins.size(); ++index) {
      auto kind = std::ranges::find(kinds_, origins[index], &Kind::origin);
      if (kind == kinds_.end()) kind = kinds_.insert(kind, {origins[index], {}});
      kind->left.push_back({index, 1});
    }
    if (seeded > 0) kinds_.push_back({"seeded", {{origins.size(), seeded}}});
  }

  /// The test to start when the run has lasted `seconds`, if any is left.
  std::optional<Turn> next(double seconds) {
    if (kinds_.empty()) return std::nullopt;
    if (kinds_.front().origin == "worst" && taken_ < tests_before_worst && seconds < patience_)
      pass_turn();
    std::deque<Range>& left = kinds_.front().left;
    const Turn turn{taken_++, left.front().first++};
    if (--left.front().count == 0) left.pop_front();
    const bool leads = kinds_.front().origin == "sample" || kinds_.front().origin == "edge";
    if (left.empty() || !leads || seconds >= patience_ / 2) pass_turn();
    return turn;
  }

  void close() { kinds_.clear(); }

 private:
  struct Range {
    std::uint64_t first;
    std::uint64_t count;
  };
  struct Kind {
    std::string origin;
    std::deque<Range> left;
  };

  void pass_turn() {
    if (!kinds_.front().left.empty()) kinds_.push_back(std::move(kinds_.front()));
    kinds_.pop_front();
  }

  std::deque<Kind> kinds_;
  double patience_;
  std::uint64_t taken_ = 0;
};

}  // namespace grundy::judge
