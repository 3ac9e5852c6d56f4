#include "solvers/system/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/tampered.hpp"
#include "verify/campaign.hpp"
#include "verify/campaign/known_answers.hpp"

namespace grundy::test {
namespace {

using minesweeper::Board;

class SavedCases : public ::testing::Test {
 protected:
  Verification check(const EnginesOf<Minesweeper>& engines, const Schedule& schedule = {}) const {
    write_file(folder_.path() / "x.in", minesweeper_sample);
    write_file(folder_.path() / "x.ans", "Bob Alice Bob");
    return verify_folder<Minesweeper>(engines, folder_.path(), schedule);
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(SavedCases, SayWhoAnswered) {
  std::vector<double> shares;
  const Verification both =
      check(tampered({}), {.on_progress = [&](double share) { shares.push_back(share); }});
  EXPECT_EQ(conclusion_text(both), "all agree");
  EXPECT_THAT(shares, ElementsAre(1.0 / 3, 2.0 / 3, 1.0));

  auto engines = tampered([](Answer& answer, const Board& board, const Request&) {
    if (board.rows() == 4) answer = {.reason = "it is too tall"};
  });
  EXPECT_EQ(conclusion_text(check(engines)), "all agree");
  EXPECT_EQ(check(engines).checks.at("proof"), 1U);
  engines.front() = engines.back();
  EXPECT_EQ(conclusion_text(check(engines)),
            "inconclusive: no fault in 2 cases; 1 checked by nobody");
}

TEST(SavedCase, ThatOneEngineAnswersIsHeldToAProofIfThereIsOne) {
  const TemporaryFolder folder;
  const auto with_guess = [&](const Graph& graph) {
    write_file(folder.path() / "x.in", file_text<Takeaway>(graph));
    write_file(folder.path() / "x.ans", "Alice");
    // It declines a campaign's checks, which have no time limit.
    const auto guess = [](const Graph& /*graph*/, Meter& meter) {
      if (meter.request().budget.seconds > 1000) throw OverBudget("it is only for saved cases");
      return 1U;
    };
    return verify_folder<Takeaway>(
        {Takeaway::engines().front(), make_engine<Graph>("guess", guess)}, folder.path(), {});
  };
  EXPECT_EQ(with_guess(generate<Takeaway>("cycle", {Size{99, 0}})).finding.value().detail,
            "guess gives 1, but a proof shows 0 (Bob)");
  const Verification unproved = with_guess(generate<Takeaway>("tangle", {Size{80, 300}}));
  EXPECT_EQ(unproved.alone, 1U) << summary_text(unproved);
  EXPECT_THAT(conclusion_text(unproved), HasSubstr("1 of them answered by one engine alone"));
}

TEST_F(SavedCases, AValueMismatchIsShrunkEvenPastACampaignsBudget) {
  for (const std::uint64_t needed : {0U, 1U << 20}) {
    const auto engines = tampered([=](Answer& answer, const Board& board, const Request& request) {
      if (board.cols() >= 3 && answer.value > 0U) *answer.value += 4;
      if (request.budget.states < needed) answer = {.reason = "it needs more"};
      answer.states = needed;
    });
    const Finding finding = check(engines).finding.value();
    EXPECT_EQ(finding.check, "agreement");
    EXPECT_EQ(finding.input, "1\n1 3\nooo\n");
  }
}

TEST(KnownAnswers, ChecksWinnersAndValues) {
  const TemporaryFolder folder;
  const auto check = [&](std::string_view winners, std::string_view values) {
    write_file(folder.path() / "x.in", minesweeper_sample);
    write_file(folder.path() / "x.ans", winners);
    write_file(folder.path() / "x.values", values);
    return verify_folder<Minesweeper>(Minesweeper::engines(), folder.path(), {});
  };
  EXPECT_EQ(check("Bob\r\nAlice\r\nBob", "0 2 0").checks.at("answers"), 12U);
  EXPECT_FALSE(check("Bob Alice Bob", "0 2 0").finding.has_value());
  EXPECT_THAT(check("Bob Alice Alice", "0 2 0").finding.value().detail, HasSubstr("x.in, case 3"));
  EXPECT_THAT(check("Bob Alice Bob", "0 1 0").finding.value().detail, HasSubstr("x.in, case 2"));
  EXPECT_THROW(check("Bob Alice", "0 2 0"), InputError);
}

}  // namespace
}  // namespace grundy::test
