#include <set>

#include "bench/gate/interleave.hpp"
#include "bench/measure.hpp"
#include "bench/workloads.hpp"
#include "generators/minesweeper/witnesses.hpp"
#include "tests/support/helpers.hpp"

namespace grundy::test {
namespace {

using bench::Status;

TEST(Statistics, TheSignTestPicksTheRightRanks) {
  // Fewer than 2 heads in 10 has the probability 11/1024, and fewer than 1 has 1/1024.
  const bench::Interval interval =
      bench::paired_interval({10, 9, 8, 7, 6, 5, 4, 3, 2, 1}, 0.011, 0.001);
  EXPECT_EQ(interval.low, 2);
  EXPECT_EQ(interval.middle, 5.5);
  EXPECT_EQ(interval.high, 10);
  EXPECT_EQ(bench::paired_interval({1, 2, 3}, 0.01, 0.01).low, 0);
}

/// Twenty benchmarks with seeded noise, of which the first is slowed down by `slowdown(pair)`.
template <class Slowdown>
std::vector<bench::Change> simulate(std::uint64_t seed, double noise, Slowdown slowdown) {
  Random random(seed);
  double clock = 0;
  int pairs = 0;
  const auto sample = [&](std::size_t index, bench::Side side) {
    clock += 0.03;
    const double spike = random.chance(0.05) ? 2 : 1;
    return (1 + noise * random.fraction()) * spike *
           (index == 0 && side == bench::Side::after ? slowdown(pairs++) : 1);
  };
  std::vector<bench::Change> changes(20);
  bench::Interleaving{sample, [&] { return clock; }}.judge(changes);
  return changes;
}

TEST(Interleaving, TellsASlowdownFromNoise) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(bench::Comparison{simulate(seed, 0.05, [](int) { return 1.0; })}.status(),
              Status::pass);
    const auto changes = simulate(seed, 0.05, [](int) { return 1.1; });
    EXPECT_EQ(changes[0].status, Status::regression);
    EXPECT_EQ(std::ranges::count(changes, Status::pass, &bench::Change::status), 19);
    EXPECT_EQ(bench::Comparison{simulate(seed, 5, [](int) { return 1.0; })}.status(),
              Status::inconclusive);
  }
}

TEST(Interleaving, ASuspectThatIsNotConfirmedPasses) {
  EXPECT_EQ(simulate(1, 0.01, [](int pair) { return pair < 16 ? 5.0 : 1.0; })[0].status,
            Status::pass);
}

bench::Results results(bench::Work work, double seconds, const std::string& machine = "m") {
  const bench::Measurement only{
      {"g", "w", "e"}, std::move(work), "", {seconds, seconds * 1.02, seconds, seconds, seconds}};
  return {"c", machine, "Release", "", 0, {only}};
}

TEST(ResultFiles, EachKindOfChangeGetsItsStatus) {
  const bench::Results before = results({"7", 100}, 1);
  const auto status = [&](const bench::Results& after) {
    return compare_results(before, after).status();
  };
  EXPECT_EQ(status(results({"7", 100}, 1.01)), Status::pass);
  EXPECT_EQ(status(results({"7", 99}, 0.5)), Status::pass);
  EXPECT_EQ(status(results({"7", 101}, 1)), Status::regression);
  EXPECT_EQ(status(results({"8", 100}, 1)), Status::regression);
  EXPECT_EQ(status(results({"", 100}, 1)), Status::regression);
  EXPECT_EQ(status(results({"7", 100}, 4)), Status::regression);

  bench::Results changed = before;
  changed.measurements[0].seconds[0] = 3;
  EXPECT_EQ(status(changed), Status::inconclusive);
  changed.measurements[0].error = "crashed";
  EXPECT_EQ(status(changed), Status::regression);
  changed = before;
  changed.measurements[0].id.workload = "a|<b>";
  EXPECT_EQ(compare_results(before, changed).changes[0].note, "it has vanished");
  EXPECT_THAT(compare_results(before, changed).markdown(), HasSubstr("a\\|\\<b\\>"));
  EXPECT_THAT(compare_results(before, results({"7", 100}, 1, "other")).warnings,
              ElementsAre(HasSubstr("different machines")));
  EXPECT_THROW(compare_results(before, before, "nothing"), InputError);
}

TEST(ResultFiles, WhatCannotBeJudgedIsInconclusive) {
  const auto expect_doubt = [](const bench::Results& one, const bench::Results& other,
                               const char* why) {
    for (const auto& comparison : {compare_results(one, other), compare_results(other, one)})
      EXPECT_NE(comparison.status(), Status::pass) << why;
    EXPECT_EQ(compare_results(one, other).status(), Status::inconclusive) << why;
    EXPECT_THAT(compare_results(one, other).table(), HasSubstr(why));
  };
  const bench::Results timed = results({"7", 100}, 1);
  bench::Results other = timed;
  other.measurements[0].seconds = {10};
  expect_doubt(timed, other, "too few runs");
  other.measurements[0].seconds = {};
  expect_doubt(timed, other, "only one file has its time");
  other.measurements[0].error = "crashed";
  expect_doubt(other, timed, "the old side failed");
  expect_doubt(results({"", 100}, 1), results({"", 100}, 1), "over budget in both");
  expect_doubt(results({"", 100}, 1), timed, "the old side was over budget");
  expect_doubt(timed, results({"7", 100}, 10, "another machine"), "not comparable");
}

TEST(ResultFiles, DriftAndLoadNeitherRaiseAnAlarmNorHideASlowdown) {
  const auto status = [](double clock, double processor, std::optional<double> threshold = {}) {
    bench::Results before = results({"7", 100}, 1);
    bench::Results after = results({"7", 100}, clock);
    before.measurements[0].cpu_seconds.assign(5, 0.1);
    after.measurements[0].cpu_seconds.assign(5, 0.1 * processor);
    return compare_results(before, after, "", threshold).status();
  };
  EXPECT_EQ(status(2, 2), Status::inconclusive);
  EXPECT_EQ(status(8, 1.1), Status::inconclusive);
  EXPECT_EQ(status(1.1, 8), Status::inconclusive);
  EXPECT_EQ(status(8, 8), Status::regression);
  EXPECT_EQ(status(1.3, 1.3), Status::pass);
  EXPECT_EQ(status(1.3, 1.3, 10), Status::inconclusive);
  EXPECT_EQ(status(2, 2, 150), Status::pass);
}

TEST(ResultFiles, CountsPassOnEqualWorkAndSaySo) {
  bench::Results counts = results({"7", 100}, 1);
  counts.measurements[0].seconds = {};
  EXPECT_EQ(compare_results(counts, counts).summary(),
            "pass: 1 passed, 0 inconclusive, 0 regressions; only answers and work were compared, "
            "not times");
}

TEST(ResultFiles, ShowASmallRatioToTwoDigits) {
  bench::Results results;
  results.measurements = {{.id = {"g", "w", "memo"}, .work = {"1"}, .seconds = {0.0012}},
                          {.id = {"g", "w", "slow.py"}, .work = {"AC"}, .seconds = {1}}};
  EXPECT_THAT(bench::results_table(results), HasSubstr(" 0.0012x"));
}

TEST(ResultFiles, NewAndRetiredBenchmarksAreNoPasses) {
  bench::Results before = results({"7", 100}, 1);
  bench::Results after = before;
  before.measurements.push_back({{"minesweeper", "lattice-9x11", "fast"}, {"2", 0}, "", {1}});
  after.measurements.push_back({{"g", "added", "e"}, {"2", 0}, "", {1}});
  EXPECT_EQ(compare_results(before, after).summary(),
            "pass: 1 passed, 0 inconclusive, 0 regressions; 2 new or retired, and not compared");
  EXPECT_EQ(compare_results(before, after, "added").status(), Status::inconclusive);
}

template <Game G>
void expect_described_with_worst_cases() {
  std::set<std::string> with_worst_case;
  for (const bench::Benchmark& each : bench::benchmarks_of<G>(G::engines())) {
    EXPECT_NE(each.id.description, "") << each.id.name();
    if (each.id.is_worst_case) with_worst_case.insert(each.id.engine);
  }
  EXPECT_EQ(with_worst_case.size(), G::engines().size()) << G::name;
}

TEST(Workloads, AreDescribedAndEveryEngineHasAWorstCase) {
  expect_described_with_worst_cases<Minesweeper>();
  expect_described_with_worst_cases<Escape>();
  expect_described_with_worst_cases<Takeaway>();
}

TEST(Workloads, NoCensusWitnessIsWorseThanTheWorstCaseOf8x8) {
  for (const auto& engine : Minesweeper::engines()) {
    if (engine.name == "parallel") continue;
    std::uint64_t most = 0;
    for (const auto& board : minesweeper::witnesses())
      most = std::max(most, engine.make_solver()->solve(board, {.threads = 1}).states);
    const auto all = bench::benchmarks_of<Minesweeper>({engine});
    const auto worst = std::ranges::find_if(all, [](const bench::Benchmark& each) {
      return each.id.is_worst_case && each.id.size == "8x8";
    });
    ASSERT_NE(worst, all.end());
    EXPECT_GE(worst->run().states, most) << engine.name;
  }
}

TEST(Bench, RunningOutOfATimeLimitIsNoErrorAndHasNoCount) {
  bench::Workload hard{
      "hard", [] { return file_text<Takeaway>(generate<Takeaway>("uniform", {Size{20, 60}})); }};
  hard.time_limit = 0.01;
  const auto benchmarks = bench::benchmarks_of<Takeaway>({default_engine<Takeaway>()}, {hard});
  const auto timed = bench::Results::from_json(bench::time_benchmarks(benchmarks), "");
  EXPECT_FALSE(timed.has_error());
  EXPECT_THAT(bench::results_table(timed), HasSubstr("over budget"));
  EXPECT_THROW(bench::count_work(benchmarks), InputError);
}

TEST(Bench, ChecksEveryAnswerAndRecordsTheBuild) {
  auto engines = Takeaway::engines();
  engines.push_back(make_engine<Graph>("wrong", [](const auto&, Meter&) { return 5U; }));
  const auto benchmarks =
      bench::select(bench::benchmarks_of<Takeaway>(engines), "wheel-8/(fast|wrong)");
  const auto timed = bench::Results::from_json(bench::time_benchmarks(benchmarks), "");
  ASSERT_EQ(timed.measurements.size(), 2U);
  EXPECT_EQ(timed.measurements[0].work.answer, "1");
  EXPECT_EQ(timed.measurements[0].seconds.size(), 5U);
  EXPECT_EQ(timed.measurements[1].error, "it gives 5, where 1 is expected");
  EXPECT_GT(timed.peak_bytes, 0U);
  EXPECT_NE(timed.commit, "");
  EXPECT_EQ(bench::count_work(benchmarks), bench::count_work(benchmarks));
}

TEST(Bench, LongWorkloadsNeedAFilterThatSaysSo) {
  const auto all = bench::benchmarks_of<Minesweeper>(Minesweeper::engines());
  EXPECT_THROW(bench::select(all, "thicket"), InputError);
  EXPECT_FALSE(bench::select(all, "long-thicket").empty());
  EXPECT_THROW(bench::select(all, "("), InputError);
}

}  // namespace
}  // namespace grundy::test
