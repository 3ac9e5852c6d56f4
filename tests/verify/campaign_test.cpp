#include "verify/campaign.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "solvers/system/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/tampered.hpp"
#include "verify/campaign/known_answers.hpp"

namespace grundy::test {
namespace {

/// An engine that gives the right value XOR what `error` says.
template <class Error>
EngineOf<Minesweeper> skewed(std::string name, Error error) {
  return make_engine<minesweeper::Board>(std::move(name), [error](const minesweeper::Board& board,
                                                                  Meter& meter) {
    return value_by<Minesweeper>("fast", board, {.budget = meter.request().budget}) ^ error(board);
  });
}

template <class G>
class Campaign : public ::testing::Test {};
TYPED_TEST_SUITE(Campaign, Games, );

TYPED_TEST(Campaign, PassesAndGivesTheSameCountsOnAnyThreads) {
  const auto run = [](unsigned threads) {
    return run_campaign<TypeParam>(TypeParam::engines(), {}, {.cases = 700, .threads = threads});
  };
  const Verification alone = run(1);
  EXPECT_FALSE(alone.finding.has_value()) << summary_text(alone);
  EXPECT_EQ(alone.cases, 700U);
  const bool has_hints = std::same_as<TypeParam, Cram> || std::same_as<TypeParam, NodeKayles>;
  EXPECT_EQ(alone.checks.contains("hints"), has_hints);
  EXPECT_EQ(alone.checks.size() - alone.checks.count("proof") - alone.checks.count("hints"),
            Properties<TypeParam>::all().size() + 2);
  for (const EngineTally& engine : alone.engines) EXPECT_GT(engine.checked, 500U);
  const Verification together = run(8);
  EXPECT_EQ(together.checks, alone.checks);
  EXPECT_EQ(together.refusals, alone.refusals);
  EXPECT_EQ(conclusion_text(together), conclusion_text(alone));
  EXPECT_TRUE(together.engines == alone.engines);
}

TYPED_TEST(Campaign, AllSmallPositionsMatchTheOracle) {
  const auto positions =
      Generators<TypeParam>::all_small(std::is_same_v<TypeParam, Escape> ? 4 : 8);
  const Verification result = verify_each<TypeParam>(TypeParam::engines(), positions, {});
  EXPECT_FALSE(result.finding.has_value()) << summary_text(result);
  EXPECT_EQ(result.checks.at("oracle"), positions.size());
  EXPECT_EQ(result.checks.at("batch"), positions.size());
  EXPECT_EQ(conclusion_text(result), "all agree");
}

TEST(Campaign, TheDensestGraphsOfFiveVerticesMeetTheOracle) {
  const auto graphs = Generators<Takeaway>::exhaustive();
  const Graph densest = std::ranges::max(graphs, {}, Takeaway::longest_game);
  EXPECT_EQ(densest.edges.size(), 15U);
  EXPECT_EQ(verify_each<Takeaway>(Takeaway::engines(), {densest}, {}).checks.at("oracle"), 1U);
}

TEST(Campaign, AWrongEngineFailsWithTheSmallestBoard) {
  const EnginesOf<Minesweeper> engines{
      Minesweeper::engines().front(),
      skewed("wrong", [](const auto& board) { return board.cols() >= 3 ? 1U : 0U; })};
  const Verification result = run_campaign<Minesweeper>(engines, {}, {.cases = 1000});
  const Finding finding = result.finding.value();
  EXPECT_EQ(finding.input, "1\n1 3\nooo\n");
  EXPECT_EQ(finding.answers, "Alice\n");
  EXPECT_THAT(finding.opinions, ElementsAre("memo: 1 (Alice)", "wrong: 0 (Bob)"));
  EXPECT_TRUE(verifications_from_json(verifications_to_json({result}), "").at(0).finding ==
              finding);
  EXPECT_THAT(junit_xml(test_cases(result)), HasSubstr("failures=\"1\""));
}

TEST(Campaign, EachPropertyCatchesAFaultThatAllEnginesShare) {
  const auto engine =
      skewed("shared", [](const auto& board) { return board.mines[{0, 0}] ? 4U : 0U; });
  const CaseSource<Minesweeper> source({.family = "uniform", .shape = {Size{2, 3}, 0.4}});
  std::vector<minesweeper::Board> cases;
  cases.reserve(40);
  for (std::uint64_t index = 0; index < 40; ++index) cases.push_back(source[index]);
  for (const std::string check : {"oracle", "symmetry", "sum", "mex"}) {
    EXPECT_EQ(Checker<Minesweeper>({engine, engine})
                  .check(cases, {.only = {check}})
                  .finding.value()
                  .check,
              check);
  }
}

TEST(Campaign, CasesThatNobodyCanSolveAreNotCounted) {
  const Verification result =
      run_campaign<Takeaway>(Takeaway::engines(), {"uniform", {Size{100, 400}}}, {.cases = 5});
  EXPECT_FALSE(result.checked_something());
  EXPECT_EQ(result.engines.back().skipped, 5U);
  EXPECT_EQ(result.conclusion(), Conclusion::inconclusive);
}

using minesweeper::Board;

void flip(Answer& answer, const Board& /*board*/, const Request& request) {
  if (answer.value) answer.settle(*answer.value ^ 1, request.goal);
}

Verification small_campaign(const EnginesOf<Minesweeper>& engines) {
  return run_campaign<Minesweeper>(engines, {"uniform", {Size{4, 4}}}, {.cases = 40});
}

TEST(Campaign, ExhaustiveChecksGoThroughBatches) {
  const auto boards = Generators<Minesweeper>::all_small(2);
  EXPECT_EQ(verify_each<Minesweeper>(tampered({}, flip), boards, {}).finding.value().check,
            "batch");
}

TEST(Campaign, ALostAnswerIsAFindingAndARefusalIsNoSuccess) {
  EXPECT_EQ(conclusion_text(small_campaign(tampered({}))), "all agree");
  using Applies = bool (*)(const Request&);
  std::vector<std::pair<std::string, Applies>> places{
      {"winner", [](const Request& request) { return request.goal == Goal::winner; }},
      {"tuning", [](const Request& request) { return request.tuning != &default_tuning; }},
      {"threads", [](const Request& request) { return request.threads > 1; }}};
  if (supported_vector_targets().size() > 1) {
    places.emplace_back(
        "targets", [](const Request& request) { return request.target != best_vector_target(); });
  }
  for (const auto& [check, applies] : places) {
    SCOPED_TRACE(check);
    const auto giving = [applies = applies](const Answer& instead) {
      return small_campaign(tampered([=](Answer& answer, const Board&, const Request& request) {
        if (applies(request)) answer = instead;
      }));
    };
    const Finding lost = giving({}).finding.value();
    EXPECT_THAT(lost.detail, HasSubstr("tampered gives no answer"));
    const Verification refused = giving({.reason = "it would rather not"});
    EXPECT_EQ(refused.checks.at(check), 0U);
    EXPECT_EQ(refused.refusals.at(check), 40U);
    EXPECT_EQ(refused.conclusion(), Conclusion::inconclusive);
    EXPECT_THAT(conclusion_text(refused), HasSubstr(check + " 40"));
  }
}

TEST(Campaign, TheReferenceMayNotRefuseWhatTheOracleSolves) {
  auto engines = Minesweeper::engines();
  engines.front() = tampered([](Answer& answer, const Board&, const Request&) {
                      answer = {.reason = "it would rather not"};
                    }).back();
  const Verification run =
      run_campaign<Minesweeper>(engines, {"uniform", {Size{2, 3}}}, {.cases = 9});
  EXPECT_EQ(
      conclusion_text(run),
      "inconclusive: no fault in 9 cases; tampered was checked on none; checks refused: oracle 9");
}

TEST(Campaign, AnAnswerNeedsItsValue) {
  const auto engines = tampered([](Answer& answer, const Board&, const Request& request) {
    if (request.threads > 1) answer.value.reset();
  });
  EXPECT_EQ(small_campaign(engines).finding.value().check, "threads");
}

TEST(Campaign, ABatchMustAnswerEveryCase) {
  const std::vector<Board> boards = read_all<Minesweeper>(Scanner::of_text(minesweeper_sample));
  const auto giving = [&](const Answer& instead) {
    const Tamper replace = [=](Answer& answer, const Board&, const Request& request) {
      if (request.tuning != &default_tuning) answer = instead;
    };
    return Checker<Minesweeper>(tampered(replace, replace)).check(boards, {.only = {"batch"}});
  };
  EXPECT_THAT(giving({}).finding.value().detail, HasSubstr("no answer for case 1"));
  const Verification refused = giving({.reason = "it would rather not"});
  EXPECT_EQ(refused.checks.at("batch"), 0U);
  EXPECT_EQ(refused.conclusion(), Conclusion::inconclusive);

  // As if the batch had dropped its last answer.
  const std::vector<BatchCheck<Minesweeper>::Item> four(4, {0, std::nullopt, true});
  EXPECT_THAT(BatchCheck<Minesweeper>(1).run(default_engine<Minesweeper>(),
                                             std::string(minesweeper_sample), four, {}),
              HasSubstr("3 answers to 4 cases"));
}

TEST(Campaign, AFaultBehindAThresholdIsFoundShrunkAndReplayed) {
  const auto engines = tampered([](Answer& answer, const Board& board, const Request& request) {
    if (board.rows() >= 3 * request.tuning->least_band_rows) flip(answer, board, request);
  });
  const Finding finding = run_campaign<Minesweeper>(engines, {}, {.cases = 64}).finding.value();
  EXPECT_THAT(finding.detail, HasSubstr("lowered thresholds"));
  EXPECT_LE(finding.input.size(), 20U) << finding.input;
  const TemporaryFolder folder;
  const auto saved = save_case(folder.path(), finding.input, finding.answers);
  EXPECT_EQ(verify_folder<Minesweeper>(engines, saved, {}).conclusion(), Conclusion::failed);
}

TEST(Campaign, AFewUncheckedCasesAreCountedAndNotClaimed) {
  auto engines = tampered([](Answer& answer, const Board& board, const Request&) {
    if (board.rows() > 15) answer = {.reason = "it is too tall"};
  });
  engines.front().make_solver = engines.back().make_solver;
  const Verification run = run_campaign<Minesweeper>(engines, {}, {.cases = 200});
  EXPECT_GT(run.unchecked, 0U);
  EXPECT_EQ(run.unchecked, run.cases - run.checks.at("agreement"));
  EXPECT_EQ(run.conclusion(), Conclusion::agree_in_part);
  EXPECT_THAT(summary_text(run), HasSubstr(fmt::format("no fault in {} cases; {} checked by nobody",
                                                       200 - run.unchecked, run.unchecked)));
  const Verification read = verifications_from_json(verifications_to_json({run}), "").at(0);
  EXPECT_EQ(summary_text(read), summary_text(run));
  EXPECT_EQ(read.check_seconds, run.check_seconds);
  for (const TestCase& test : test_cases(run)) {
    EXPECT_TRUE(test.name == "coverage" ? !test.skipped.empty() : test.seconds > 0) << test.name;
  }
  EXPECT_EQ(verify_each<Minesweeper>(engines, {Board(2, 2), Board(30, 30)}, {}).conclusion(),
            Conclusion::inconclusive);
}

TEST(Campaign, ASlowEngineGetsNoMoreCasesOnceTheTimeIsUp) {
  std::atomic<int> solves = 0;
  const auto engines = tampered([&](Answer&, const Board&, const Request&) {
    ++solves;
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
  });
  const Verification run = run_campaign<Minesweeper>(engines, {"uniform", {Size{5, 5}}},
                                                     {.seconds = 0.01, .threads = 1});
  // A block has 64 cases, and each of these is solved dozens of times.
  EXPECT_LT(solves, 32);
  EXPECT_GT(run.cut_off, 0U);
  EXPECT_NE(run.conclusion(), Conclusion::all_agree);
  EXPECT_EQ(verifications_from_json(verifications_to_json({run}), "").at(0).cut_off, run.cut_off);
}

TEST(Campaign, WhatTimeCutsOffIsSkippedAndNotAgreed) {
  auto engines = Minesweeper::engines();
  engines.push_back(make_engine<Board>("endless", [](const Board&, Meter& meter) -> Value {
    for (const Stopwatch clock; clock.seconds() < 30; meter.poll())
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    throw std::runtime_error("nothing stopped it");
  }));
  const Verification run = run_campaign<Minesweeper>(engines, {"uniform", {Size{2, 2}}},
                                                     {.seconds = 0.01, .threads = 1});
  EXPECT_EQ(run.checks.at("agreement"), 0U);
  for (const EngineTally& engine : run.engines) EXPECT_EQ(engine.skipped, 1U) << engine.name;
  EXPECT_EQ(conclusion_text(run), "inconclusive: nothing could be checked in the time");
}

TEST(Campaign, AFileOfVersionOneShowsWhatNobodyChecked) {
  const std::string text =
      R"({"format": "grundy-verify", "format_version": 1, "games": [{"game": "g",
      "cases": 10, "seconds": 1, "engines": [], "checks": {"agreement": 9}, "finding": null}]})";
  EXPECT_EQ(conclusion_text(verifications_from_json(text, "").at(0)),
            "no fault in 9 cases; 1 checked by nobody");
}

}  // namespace
}  // namespace grundy::test
