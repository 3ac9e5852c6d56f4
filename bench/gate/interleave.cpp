#include "bench/gate/interleave.hpp"

#include <algorithm>
#include <array>

#include "generators/random.hpp"

namespace grundy::bench {
namespace {

/// The numbers of pairs at which a result is looked at. Each look is a chance for a false alarm.
constexpr std::array<std::size_t, 10> looks{8, 12, 16, 24, 36, 54, 80, 120, 180, 270};
constexpr double false_alarm_risk = 0.05;
/// A pass needs every benchmark to pass, so this risk need not be divided among them.
constexpr double false_pass_risk = 0.02;

struct Trial {
  std::size_t index;
  std::array<std::vector<double>, 2> times{};
  std::vector<double> ratios{};
  bool is_suspect = false;
};

}  // namespace

void Interleaving::judge(std::vector<Change>& changes) const {
  std::vector<Trial> open;
  for (std::size_t index = 0; index < changes.size(); ++index) {
    if (changes[index].status == Status::pass) open.push_back({index});
  }
  const double alarm_risk =
      false_alarm_risk / static_cast<double>(std::max<std::size_t>(open.size(), 1) * looks.size());
  Random random(1);

  const auto add_pair = [&](Trial& trial) {
    // Whichever runs second may find the machine warmer, so the order is random.
    const std::size_t first = random.below(2);
    for (const std::size_t side : {first, 1 - first}) {
      trial.times.at(side).push_back(sample(trial.index, static_cast<Side>(side)));
    }
    trial.ratios.push_back(trial.times[1].back() / trial.times[0].back());
  };
  // Returns whether the trial is over.
  const auto look_at = [&](Trial& trial, bool is_last) {
    Change& change = changes[trial.index];
    if (trial.ratios.empty()) {
      change.status = Status::inconclusive;
      change.note = trial.is_suspect ? "it seems slower, but there was no time to confirm it"
                                     : "there was no time to measure it";
      return true;
    }
    const Interval ratio = paired_interval(trial.ratios, alarm_risk, false_pass_risk);
    const Status status = thresholds.judge(ratio);
    change.old_seconds = median(trial.times[0]);
    change.new_seconds = median(trial.times[1]);
    if (status == Status::regression && !trial.is_suspect && !is_last) {
      trial = {.index = trial.index, .is_suspect = true};
      return false;
    }
    if (status == Status::inconclusive && !is_last) return false;
    change.judge_time(
        ratio, status == Status::regression && !trial.is_suspect ? Status::inconclusive : status);
    return true;
  };

  // One pair for each in turn, so that a noisy spell is spread over all of them.
  while (!open.empty() && elapsed() < seconds) {
    for (auto trial = open.begin(); trial != open.end() && elapsed() < seconds;) {
      add_pair(*trial);
      const std::size_t pairs = trial->ratios.size();
      const bool over =
          std::ranges::contains(looks, pairs) && look_at(*trial, pairs == looks.back());
      trial = over ? open.erase(trial) : trial + 1;
    }
  }
  for (Trial& trial : open) look_at(trial, true);
}

}  // namespace grundy::bench
