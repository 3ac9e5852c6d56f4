#include "verify/campaign/reach.hpp"

#include <chrono>
#include <thread>

#include "tests/support/helpers.hpp"
#include "tests/support/toy_games.hpp"

namespace grundy::test {
namespace {

/// The engine, with `change` applied to each of its values. It may throw OverBudget.
template <Game G, class Change>
EnginesOf<G> changed(const std::string& name, Change change) {
  return {make_engine<PositionOf<G>>(name, [=](const PositionOf<G>& position, Meter& meter) {
    return change(position, [&] { return value_by<G>(name, position, meter.request()); });
  })};
}

template <class G>
class Reach : public ::testing::Test {};
TYPED_TEST_SUITE(Reach, Games, );

TYPED_TEST(Reach, TheEnginesKeepEveryPromise) {
  const Verification result = check_reach<TypeParam>(TypeParam::engines());
  EXPECT_FALSE(result.finding.has_value()) << summary_text(result);
  EXPECT_EQ(result.checks.at("reach"), promises_of<TypeParam>().size());
}

TEST(Reach, ALimitThatIsOneTooLowIsAFinding) {
  const auto engines = changed<Escape>("memo", [](const escape::Board& board, auto value) {
    if (board.counter >= limits::memo_counter) throw OverBudget("k is too large");
    return value();
  });
  const Finding finding = check_reach<Escape>(engines).finding.value();
  EXPECT_EQ(finding.detail, "memo refuses k = 1000: k is too large");
  EXPECT_EQ(parse<Escape>(finding.input).counter, 1000U);
}

TEST(Reach, ACaseThatIsOnlyBegunMayNotBeRefusedForItsSize) {
  const auto engines = changed<Takeaway>("retrograde", [](const Graph& graph, auto value) {
    if (graph.edges.size() == limits::dense_edges) throw OverBudget("too many edges");
    return value();
  });
  EXPECT_THAT(check_reach<Takeaway>(engines).finding.value().detail,
              HasSubstr("retrograde refuses a component of 31 edges"));
}

TEST(Reach, ALoneEngineIsHeldToTheTwin) {
  const auto engines = changed<Takeaway>("fast", [](const Graph& graph, auto value) {
    return value() ^ (graph.vertices > 1000 ? 1U : 0U);
  });
  EXPECT_EQ(check_reach<Takeaway>(engines).finding.value().detail,
            "the answers differ for a large bipartite graph");
}

TEST(Reach, AGameWithNoListIsHeldToItsSmallestPositions) {
  EXPECT_FALSE(check_reach<Kayles>({oracle_engine<Kayles>()}).finding.has_value());
  const auto lazy = make_engine<Kayles::Position>(
      "lazy", [](const Kayles::Position&, Meter&) -> Value { throw OverBudget("no"); });
  EXPECT_EQ(check_reach<Kayles>({lazy}).finding.value().detail,
            "lazy refuses one of the smallest positions: no");
}

TEST(Reach, AnIdleEngineIsNamedAndIfItIsRequiredTheRunIsInconclusive) {
  const Verification campaign{.game = "game",
                              .cases = 100,
                              .engines = {{"memo", 100}, {"fast", 100}, {"idle", 4, 96}},
                              .sampled = true};
  const Verification added = with_reach(campaign, {.game = "game", .engines = {{"memo"}}});
  EXPECT_EQ(added.conclusion(), Conclusion::agree_in_part);
  EXPECT_EQ(conclusion_text(added), "no fault in 100 cases; idle was checked on only 4");
  const Verification own = with_reach(campaign, {.game = "game", .engines = {{"idle"}}});
  EXPECT_EQ(verifications_from_json(verifications_to_json({own}), "").at(0).conclusion(),
            Conclusion::inconclusive);
}

TEST(Reach, TimeCutsOffTheDefaultList) {
  const auto slow = make_engine<Kayles::Position>("slow", [](const auto&, Meter&) {
    std::this_thread::sleep_for(std::chrono::milliseconds(600));
    return Value{0};
  });
  const Verification result = check_reach<Kayles>({slow}, true);
  EXPECT_GT(result.cut_off, 0U);
  EXPECT_EQ(result.cut_off + (result.checks.contains("reach") ? result.checks.at("reach") : 0),
            promises_of<Kayles>().size());
}

}  // namespace
}  // namespace grundy::test
