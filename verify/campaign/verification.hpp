#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "verify/junit.hpp"

namespace grundy {

struct EngineTally {
  std::string name;
  /// Cases on which its answer was held to another opinion.
  std::uint64_t checked = 0;
  /// Cases that were too large for it, or for every other engine.
  std::uint64_t skipped = 0;
  /// Whether the cases were meant for it, so that the run shows little if it skips nearly all.
  bool required = false;
  friend bool operator==(const EngineTally&, const EngineTally&) = default;
};

/// A failed check.
struct Finding {
  std::string check;
  std::string detail;
  /// A whole input file.
  std::string input{};
  /// The right winners, a line a case, if the reference could find them.
  std::string answers{};
  /// What each engine makes of `input`, as "name: values".
  std::vector<std::string> opinions{};
  std::string replay{};
  /// The index of the case in its campaign.
  std::uint64_t case_index = 0;
  friend bool operator==(const Finding&, const Finding&) = default;
};

enum class Conclusion : std::uint8_t {
  /// Every case was held to a second opinion, and no check was refused or cut off.
  all_agree,
  /// Nothing failed, and the little that was left out is counted.
  agree_in_part,
  /// Nothing failed, but too much was left out.
  inconclusive,
  failed
};

/// What a run of checks covered, and the first fault that it found.
struct Verification {
  std::string game;
  std::uint64_t cases = 0;
  std::vector<EngineTally> engines{};
  /// How many times each check ran.
  std::map<std::string, std::uint64_t> checks{};
  std::optional<Finding> finding{};
  double seconds = 0;
  /// Cases that nobody checked: no answer met another engine's, the oracle's, a proof or a file.
  std::uint64_t unchecked = 0;
  /// Cases that one engine answered alone, and that were held only to a file.
  std::uint64_t alone = 0;
  /// How many times each check was cut short by an engine's refusal. These are not in `checks`.
  std::map<std::string, std::uint64_t> refusals{};
  /// The time in each check, added up over the threads.
  std::map<std::string, double> check_seconds{};
  /// Whether the cases were drawn at random, so that a few may be left out.
  bool sampled = false;
  /// Cases whose checks were not all done when a campaign's time ran out.
  std::uint64_t cut_off = 0;

  void count(const std::string& check, bool refused);
  /// Adds the counts of later cases. An earlier finding stays.
  void append(const Verification& later);
  bool checked_something() const { return unchecked < cases; }
  /// Inconclusive if nobody checked a case that was asked for by name, or over a quarter of those
  /// drawn, or if a check was refused more often than it ran, or a required engine was idle.
  Conclusion conclusion() const;
};

/// A line that claims no more than was checked.
std::string conclusion_text(const Verification& verification);
std::string summary_text(const Verification& verification);
std::vector<TestCase> test_cases(const Verification& verification);

std::string verifications_to_json(const std::vector<Verification>& verifications);
/// Throws InputError, which names `source`.
std::vector<Verification> verifications_from_json(const std::string& text,
                                                  const std::string& source);

}  // namespace grundy
