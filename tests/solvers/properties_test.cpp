// The only file that includes RapidCheck, which is slow to compile.

// RapidCheck uses std::aligned_storage, which C++23 deprecates.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <rapidcheck.h>
#pragma GCC diagnostic pop

#include "solvers/takeaway/reductions/closed_form.hpp"
#include "solvers/takeaway/reductions/mirror.hpp"
#include "solvers/takeaway/reductions/peeler.hpp"
#include "tests/support/helpers.hpp"
#include "verify/campaign/panel.hpp"
#include "verify/oracle.hpp"

namespace grundy::test {
namespace {

template <Game G>
struct Case {
  PositionOf<G> position;
  friend std::ostream& operator<<(std::ostream& out, const Case& shown) {
    return out << file_text<G>(shown.position);
  }
};

/// Our seeded families and our shrinking steps, as a RapidCheck generator.
template <Game G>
rc::Gen<Case<G>> cases(const std::string& family = {},
                       std::uint64_t longest_game = ~std::uint64_t{0}) {
  const auto make = [=](std::uint64_t seed) {
    const CaseSource<G> source({.family = family, .seed = seed});
    std::uint64_t index = 0;
    while (G::longest_game(source[index]) > longest_game) ++index;
    return Case<G>{source[index]};
  };
  const auto simpler = [](const Case<G>& whole) {
    return rc::seq::mapMaybe(
        rc::seq::range(std::size_t{0}, Generators<G>::step_count(whole.position)),
        [=](std::size_t step) -> rc::Maybe<Case<G>> {
          const auto position = Generators<G>::step(whole.position, step);
          if (!position) return rc::Nothing;
          return Case<G>{*position};
        });
  };
  const auto seeds =
      rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
  return rc::gen::shrink(rc::gen::map(seeds, make), simpler);
}

const Request small_budget{.budget = Budget::of_states(1U << 14)};

template <Game G>
Value by_memo(const PositionOf<G>& position) {
  const Answer answer = ask<G>("memo", position, small_budget);
  RC_PRE(answer.solved());
  return answer.value.value();
}

template <class G>
class EveryGame : public ::testing::Test {};
TYPED_TEST_SUITE(EveryGame, Games, );

TYPED_TEST(EveryGame, EnginesMatchTheOracleAtEachStageOfAGame) {
  using G = TypeParam;
  EXPECT_TRUE(rc::check([] {
    auto position = (*cases<G>({}, 10)).position;
    for (Random random(1);; position = G::play(position, random.pick(G::moves(position)))) {
      const Answer truth = oracle_engine<G>().make_solver()->solve(position, small_budget);
      RC_PRE(truth.solved());
      for (const auto& engine : G::engines())
        RC_ASSERT(value_by<G>(engine.name, position) == truth.value.value());
      if (G::moves(position).empty()) break;
    }
  }));
}

TYPED_TEST(EveryGame, EnginesMatchOneAnother) {
  using G = TypeParam;
  EXPECT_TRUE(rc::check([] {
    const auto position = (*cases<G>()).position;
    const Value value = value_by<G>("fast", position);
    for (const auto& engine : G::engines()) {
      const Answer answer = ask<G>(engine.name, position, small_budget);
      RC_ASSERT(is_refusal(answer) || is_right(answer, value));
    }
  }));
}

TYPED_TEST(EveryGame, AMoveIsListedAsWinningExactlyIfItLeavesZero) {
  using G = TypeParam;
  EXPECT_TRUE(rc::check([] {
    const auto position = (*cases<G>()).position;
    RC_PRE(G::moves(position).size() < 200U);
    const auto winning = winning_moves_of<G>(position, {});
    for (const auto& move : G::moves(position)) {
      RC_ASSERT((value_by<G>("fast", G::play(position, move)) == 0) ==
                (std::ranges::contains(winning, move)));
    }
  }));
}

TEST(Theorem, PairsOfEdgesAndOfLoopsCancel) {
  EXPECT_TRUE(rc::check([] {
    Graph graph = (*cases<Takeaway>("uniform", 8)).position;
    RC_PRE(graph.vertices > 0U);
    const auto oracle = oracle_engine<Takeaway>().make_solver();
    const Value before = value_of(*oracle, graph, {});
    const Edge edge{*rc::gen::inRange(0U, graph.vertices), *rc::gen::inRange(0U, graph.vertices)};
    graph.edges.insert(graph.edges.end(), 2, edge);
    RC_ASSERT(value_of(*oracle, graph, {}) == before);
  }));
}

TEST(Theorem, ClosedFormsMatchMemo) {
  for (const std::string family : {"bipartite", "complete", "cycle"}) {
    EXPECT_TRUE(rc::check([&] {
      const Components components(cancel_pairs((*cases<Takeaway>(family)).position));
      for (std::size_t index = 0; index < components.size(); ++index) {
        const auto value = takeaway::closed_form(components.graph(index));
        RC_ASSERT(value.has_value());
        RC_ASSERT(value.value() == by_memo<Takeaway>(components.graph(index)));
      }
    }));
  }
}

TEST(Theorem, AMirrorKeepsTheValue) {
  std::size_t folded = 0;
  EXPECT_TRUE(rc::check([&] {
    const Graph graph = cancel_pairs((*cases<Takeaway>("mirrored")).position);
    const Request request;
    Meter meter(request);
    const Graph rest = takeaway::fold_mirrors(graph, meter);
    folded += rest.vertices < graph.vertices ? 1 : 0;
    RC_ASSERT(by_memo<Takeaway>(rest) == by_memo<Takeaway>(graph));
  }));
  EXPECT_GT(folded, 40U);
}

TEST(Theorem, PeelingKeepsTheValue) {
  EXPECT_TRUE(rc::check([] {
    const Graph graph =
        (*cases<Takeaway>(*rc::gen::element<std::string>("tree", "hub", "uniform"))).position;
    takeaway::Peeler peeler;
    takeaway::Forest forest;
    peeler.start(graph.vertices, graph.edges.size());
    for (const auto edge : graph.edges) peeler.add_edge(edge);
    Graph rest;
    for (const takeaway::Tree tree : peeler.peel(forest, rest))
      forest.graft(tree, rest.vertices++, rest);
    RC_ASSERT(by_memo<Takeaway>(rest) == by_memo<Takeaway>(graph));
  }));
}

TEST(Theorem, FromThreeOnOnlyTheCountersParityMatters) {
  EXPECT_TRUE(rc::check([] {
    escape::Board board = (*cases<Escape>()).position;
    board.counter = *rc::gen::inRange(3U, 12U);
    const Value value = by_memo<Escape>(board);
    board.counter += 2;
    RC_ASSERT(by_memo<Escape>(board) == value);
    board.counter += 999'999'999'999'999'980;
    RC_ASSERT(value_by<Escape>("fast", board) == value);
  }));
}

}  // namespace
}  // namespace grundy::test
