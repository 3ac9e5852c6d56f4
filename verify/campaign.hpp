#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "verify/campaign/blocks.hpp"
#include "verify/campaign/checker.hpp"
#include "verify/campaign/overtime.hpp"

namespace grundy {

/// Checks a numbered list of cases in blocks, and shrinks the first fault. Every `deep_every`th
/// block gets the deep checks.
template <Game G>
Verification verify_cases(const EnginesOf<G>& engines,
                          const std::function<PositionOf<G>(std::uint64_t)>& case_at,
                          const Schedule& schedule, CheckOptions options, std::uint64_t block_size,
                          std::uint64_t deep_every) {
  const Checker<G> checker(engines);
  const auto cases_in = [&](std::uint64_t first, std::uint64_t end) {
    std::vector<PositionOf<G>> cases;
    cases.reserve(end - first);
    while (first < end) cases.push_back(case_at(first++));
    return cases;
  };
  const Overtime overtime(schedule.seconds);
  Verification result =
      check_in_blocks(block_size, schedule, [&](std::uint64_t first, std::uint64_t end) {
        CheckOptions own = options;
        own.deep = options.deep && first / block_size % deep_every == 0;
        own.tunings = 1;
        own.no_more_cases = overtime.no_more_cases();
        own.cut_off = overtime.cut_off();
        Verification block = checker.check(cases_in(first, end), own);
        if (block.finding) block.finding->case_index += first;
        return block;
      });
  if (result.finding) {
    const std::uint64_t last = result.finding->case_index;
    checker.explain(*result.finding, cases_in(last - last % block_size, last + 1), options);
  }
  return result;
}

/// A seeded campaign. Every case is cross-checked. The deep checks cost many times more, so the
/// mix, which hunts for faults, gives them a tenth of its cases, and one family, which is for
/// volume, gives them fewer.
template <Game G>
Verification run_campaign(const EnginesOf<G>& engines, const CaseOptions& cases,
                          const Schedule& schedule) {
  const CaseSource<G> source(cases);
  // Short blocks of large cases keep memory small and the time limit sharp.
  const std::uint64_t area =
      cases.shape.size ? cases.shape.size->rows * (cases.shape.size->cols + 1) : 1;
  const std::uint64_t block_size = std::clamp<std::uint64_t>(65'536 / area, 1, longest_block);
  Verification result = verify_cases<G>(
      engines, [&](std::uint64_t index) { return source[index]; }, schedule, {}, block_size,
      cases.family.empty() ? 10 : 1000);
  result.sampled = true;
  return result;
}

/// The longest game that `verify_each` holds to the oracle: five vertices with every edge and loop.
inline constexpr std::uint64_t exhaustive_moves = 20;

/// Cross-checks each of `cases`, alone and in batches, and holds the short ones to the oracle.
template <Game G>
Verification verify_each(const EnginesOf<G>& engines, const std::vector<PositionOf<G>>& cases,
                         Schedule schedule) {
  schedule.cases = cases.size();
  return verify_cases<G>(
      engines, [&](std::uint64_t index) { return cases[index]; }, schedule,
      {.states = bit(24), .oracle_moves = exhaustive_moves, .only = {"oracle", "batch"}}, 16, 1);
}

}  // namespace grundy
