// What a slow program gets to see: the order of the tests, the worst ones, and a shrunk failure.

#include "verify/judge/schedule.hpp"

#include <set>

#include "generators/cram.hpp"
#include "tests/support/helpers.hpp"
#include "verify/judge/judge.hpp"
#include "verify/judge/problems/referee.hpp"
#include "verify/judge/problems/typed_text_game.hpp"

namespace grundy::test {
namespace {

using judge::problem_named;
using judge::Schedule;

std::vector<std::uint64_t> order_of(Schedule schedule, double seconds) {
  std::vector<std::uint64_t> order;
  while (const auto turn = schedule.next(seconds)) order.push_back(turn->index);
  return order;
}

TEST(Schedule, KindsTakeTurnsAndTheWorstWaitOnlyALittle) {
  const std::vector<std::string> origins{"worst", "a", "a", "b", "a"};
  EXPECT_THAT(order_of({origins, 2, 10}, 0), ElementsAre(1, 3, 5, 2, 6, 4, 0));
  EXPECT_THAT(order_of({origins, 2, 10}, 10), ElementsAre(0, 1, 3, 5, 2, 6, 4));
  EXPECT_THAT(order_of({{"sample", "sample", "a"}, 1, 10}, 0), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(order_of({{"edge", "edge", "a"}, 1, 10}, 5), ElementsAre(0, 2, 3, 1));
  EXPECT_EQ(order_of({{"worst"}, 5000, 10}, 0).at(Schedule::tests_before_worst), 0U);
}

judge::Judgement judge_script(const judge::Problem& problem, const std::string& script,
                              const judge::JudgeOptions& options) {
  const TemporaryFolder folder;
  write_file(folder.path() / "a.sh", script);
  return judge::judge(problem, judge::ProgramSpec{"sh", {folder.path() / "a.sh"}}, options);
}

TEST(Schedule, BringsEveryKindWithinTheFirstTests) {
  const auto problem = problem_named("minesweeper", {Size{3, 3}, 100});
  const judge::Judgement judgement = judge_script(
      *problem, "",
      {.limits = {10, 256 * megabyte}, .count = 3, .keep_going = true, .seconds_to_shrink = 0});
  std::set<std::string> first;
  for (std::size_t place = 0; place < 5; ++place) first.insert(judgement.rejected.at(place).origin);
  EXPECT_THAT(first, ElementsAre("census", "edge", "placed", "sample", "seeded"));
}

TEST(Schedule, ATestThatIsGivenUpIsNeitherPassedNorFailed) {
  const judge::Judgement judgement = judge_script(*problem_named("escape"), "while :; do :; done",
                                                  {.limits = {100, 256 * megabyte},
                                                   .threads = 1,
                                                   .budget_seconds = 0,
                                                   .seconds_for_a_test = 0.02});
  EXPECT_EQ(judgement.verdict, judge::Verdict::unchecked);
  EXPECT_THAT(judge::Judgement::from_json(judgement.to_json(), "").summary_text(),
              HasSubstr("with 1 stopped unfinished"));
}

TEST(Shrinking, TriesTheWrongCaseAloneAndAdmitsToBeingCutShort) {
  const judge::Judgement judgement =
      judge_script(*problem_named("minesweeper"), "echo none",
                   {.limits = {10, 256 * megabyte}, .threads = 1, .seconds_to_shrink = 0});
  EXPECT_EQ(judgement.failure.value().input, "1\n2 2\n.o\no.\n");
  const std::string text = judge::Judgement::from_json(judgement.to_json(), "").summary_text();
  EXPECT_THAT(text, HasSubstr("shrinking was cut short"));
  EXPECT_THAT(text, Not(HasSubstr("smallest")));
}

TEST(WorstCases, PastTheCensusHaveTheLattice) {
  const auto problem = problem_named("minesweeper", {Size{9, 9}});
  EXPECT_THAT(problem->worst_tests().front().input,
              HasSubstr(case_text<Minesweeper>(generate<Minesweeper>("lattice", {Size{9, 9}}))));
  EXPECT_THAT(problem->worst_caveat(), HasSubstr("harder inputs"));
  EXPECT_EQ(problem_named("minesweeper")->worst_caveat(), "");
}

TEST(WorstCases, OfAnyGameGoFarPastAGlance) {
  const auto game = std::make_shared<judge::TypedTextGame<Cram>>();
  const auto problem = judge::problem_of(game, {Size{8, 8}, 40});
  const judge::Case hardest =
      game->read(Scanner::of_text(problem->worst_tests().front().input)).front();
  EXPECT_GT(judge::Referee(*game, false).answer_to(hardest).states, 2 * judge::Referee::glance);
}

}  // namespace
}  // namespace grundy::test
