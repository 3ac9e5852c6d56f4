#include "bench/measure.hpp"
#include "bench/results.hpp"
#include "bench/workloads.hpp"
#include "solvers/core/tuning.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/toy_games.hpp"
#include "verify/campaign.hpp"
#include "verify/proof/every_game.hpp"

namespace grundy::test {
namespace {

using proof::Claims;
using proof::Tag;

const Request small{.budget = Budget::of_states(1 << 16), .threads = 1};

template <Game G>
std::string proof_of(const PositionOf<G>& position, const Request& request = small) {
  std::string bytes;
  proof::prover_of(Tag<G>())(position, request, bytes);
  return bytes;
}

template <Game G>
Answer proved(const PositionOf<G>& position, const Request& request = {}) {
  return proof::prove_and_check<G>(proof::prover_of(Tag<G>()), position, request);
}

/// The value, or why there is none.
template <Game G>
std::string verdict(const PositionOf<G>& position, const Claims& claims, unsigned threads = 1) {
  try {
    return std::to_string(proof::check(Tag<G>(), position, claims, threads));
  } catch (const proof::Refuted& fault) {
    return fault.what();
  }
}

std::string numbers(const std::vector<unsigned>& all) {
  std::string bytes;
  for (const unsigned number : all) proof::put_number(number, bytes);
  return bytes;
}

Graph path_with_loops(Vertex vertices, const std::vector<Vertex>& loops) {
  Graph graph{vertices};
  for (Vertex vertex = 1; vertex < vertices; ++vertex) graph.edges.push_back({vertex - 1, vertex});
  for (const Vertex vertex : loops) graph.edges.push_back({vertex, vertex});
  return graph;
}

template <class G>
class Proofs : public ::testing::Test {};
using ProvedGames = ::testing::Types<Minesweeper, Escape, Takeaway, Cram, NodeKayles, Kayles>;
TYPED_TEST_SUITE(Proofs, ProvedGames, );

TYPED_TEST(Proofs, ShowWhatTheEngineFinds) {
  const CaseSource<TypeParam> source({});
  const auto prover = proof::prover_of(Tag<TypeParam>());
  Random random(1);
  std::size_t shown = 0;
  for (std::uint64_t index = 0; index < 200; ++index) {
    const auto position = source[index];
    const Answer answer = ask<TypeParam>("fast", position, {.budget = Budget::of_states(2000)});
    if (!answer.solved()) continue;
    const Request request{.threads = index % 4 == 0 ? 3U : 1U,
                          .target = random.pick(supported_vector_targets())};
    ASSERT_EQ(proof::prove_and_check<TypeParam>(prover, position, request).value, answer.value)
        << file_text<TypeParam>(position);
    ++shown;
  }
  EXPECT_GT(shown, 150U);
}

TYPED_TEST(Proofs, NeverShowAWrongValueWhenDamagedOrMisplaced) {
  const CaseSource<TypeParam> source({.seed = 2});
  Random random(2);
  std::size_t refuted = 0;
  for (std::uint64_t index = 0; index < 40; ++index) {
    const auto position = source[index];
    const std::string whole = proof_of<TypeParam>(position, {.budget = Budget::of_states(500)});
    const auto expect_no_lie = [&](const PositionOf<TypeParam>& board, std::string_view bytes) {
      try {
        const Value value = proof::check(Tag<TypeParam>(), board, proof::take_case(bytes), 1);
        EXPECT_EQ(value, value_by<TypeParam>("fast", board)) << file_text<TypeParam>(board);
      } catch (const proof::Refuted&) {
        ++refuted;
      } catch (const InputError&) {
        EXPECT_NE(bytes, whole);
      }
    };
    for (int trial = 0; trial < 50; ++trial) {
      std::string bytes = whole;
      // The first bytes hold the case's value, which is what a lie must change.
      if (random.chance(0.3) && bytes.size() > 1) bytes[1] = static_cast<char>(random.below(6));
      const std::size_t place = random.below(bytes.size());
      if (random.chance(0.1)) {
        bytes.erase(place, 1);
      } else {
        bytes[place] = static_cast<char>(random.below(random.chance(0.8) ? 6 : 256));
      }
      expect_no_lie(position, bytes);
      if (trial < 10) expect_no_lie(Generators<TypeParam>::mutated(position, random), whole);
    }
  }
  EXPECT_GT(refuted, 300U);
}

TEST(Forgery, CannotLeaveOutAnOption) {
  // A row of 2 has the value 2. Without its option of a row of 1, it would have 1.
  const std::string next = numbers({1});
  EXPECT_EQ(verdict<Kayles>({2}, {{2, "", next}, {2, "", numbers({1, 1})}, {1}}), "2");
  EXPECT_EQ(verdict<Kayles>({2}, {{1, "", next}, {1}}), "claim 1 fails: a number is missing");
  EXPECT_EQ(verdict<Kayles>({2}, {{1, "", next}, {1, "", numbers({1, 1})}, {1}}),
            "claim 1 fails: an option is not shown to lack the claim's value");
  EXPECT_EQ(verdict<Kayles>({2}, {{3, "", next}, {3, "", numbers({1, 1})}, {1}}),
            "claim 1 fails: no option is shown to have some smaller value");
}

TEST(Forgery, CannotRuleOutAValueWithoutAWitness) {
  const auto with = [](const std::vector<unsigned>& witnesses) {
    return verdict<Kayles>(
        {2}, {{1, "", numbers({1})}, {1, "", numbers({1, 1})}, {std::nullopt, numbers(witnesses)}});
  };
  EXPECT_EQ(with({0, 0}), "claim 1 fails: an option is not shown to lack the claim's value");
  EXPECT_EQ(with({0, 1}), "claim 2 fails: a named option is not shown to have its value");
  EXPECT_EQ(with({7, 1}), "claim 2 fails: a named option does not exist");
  EXPECT_EQ(verdict<Kayles>({1, 1}, {{0, "", numbers({1, 1})}, {std::nullopt, numbers({0, 0})}}),
            "claim 0 fails: two parts of one option have no value");
}

template <Game G>
void expect_false_relabellings_to_fail(const Graph& one, const Graph& other) {
  Graph twins = one;
  twins.append(one);
  Graph unlike = one;
  unlike.append(other);
  const std::string bytes = proof_of<G>(twins);
  std::string_view rest = bytes;
  Claims claims = proof::take_case(rest);
  EXPECT_EQ(verdict<G>(twins, claims), "0");
  EXPECT_EQ(verdict<G>(unlike, claims),
            "claim 0 fails: a part is not the position of the claim that it refers to");
  const std::string zeros(claims.front().hints.size(), '\0');
  claims.front().hints = zeros;
  EXPECT_EQ(verdict<G>(twins, claims),
            "claim 0 fails: a relabelling gives two vertices one number");
}

TEST(Forgery, CannotRelabelFalsely) {
  expect_false_relabellings_to_fail<Takeaway>(path_with_loops(4, {0}), path_with_loops(4, {1}));
  expect_false_relabellings_to_fail<NodeKayles>(path_with_loops(4, {}),
                                                {4, {{0, 1}, {0, 2}, {0, 3}}});
}

TEST(Forgery, CannotUseAFalseMirror) {
  for (const Vertex size : {4U, 5U, 70U, 71U}) {
    std::vector<unsigned> hints{size / 2};
    if (size > 64) hints.insert(hints.begin(), 1);
    for (Vertex vertex = 0; vertex < size / 2; ++vertex)
      hints.insert(hints.end(), {vertex, size - 1 - vertex});
    const auto with_loops = [&](const std::vector<Vertex>& loops) {
      return verdict<Takeaway>(path_with_loops(size, loops), {{size % 2, "", "", numbers(hints)}});
    };
    EXPECT_EQ(with_loops({0, size - 1}),
              size % 2 == 1 ? "1" : "claim 0 fails: a mirror joins a vertex to its image");
    EXPECT_THAT(with_loops({0}), HasSubstr(size % 2 == 1 ? "is no symmetry" : "a mirror"));
    hints.back() = 0;
    EXPECT_THAT(with_loops({0, size - 1}), HasSubstr("does not pair distinct vertices"));
  }
  const auto by_half_turn = [](std::string_view board) {
    return verdict<Cram>(parse<Cram>(board), {{0, "", "", numbers({0, 8})}});
  };
  EXPECT_EQ(by_half_turn("2 2 .. .."), "0");
  EXPECT_THAT(by_half_turn("2 3 ... ..."), HasSubstr("joins it to its image"));
  EXPECT_THAT(by_half_turn("2 2 .. .#"), HasSubstr("a half-turn is no symmetry"));
}

struct Endless : HeapGame {
  static void options(Position heap, auto&& visit) { visit(heap); }
};

TEST(Forgery, CannotRestOnItself) {
  EXPECT_EQ(verdict<Endless>(5, {{1, "", numbers({1})}, {1, "", numbers({0})}}),
            "claim 1 fails: it rests on itself");
  EXPECT_EQ(verdict<Endless>(5, {{1, "", numbers({1})}, {1, "", numbers({1})}}),
            "claim 1 fails: a number is out of range");
}

TEST(Forgery, IsBlamedOnTheSameClaimOnAnyThreads) {
  const BitGrid board = generate<Cram>("empty", {Size{4, 7}});
  const std::string bytes = proof_of<Cram>(board);
  std::string_view rest = bytes;
  Claims claims = proof::take_case(rest);
  EXPECT_EQ(verdict<Cram>(board, claims, 4), "3");
  EXPECT_THAT(verdict<Cram>(generate<Cram>("empty", {Size{3, 9}}), claims), HasSubstr("fails"));
  const std::size_t first = claims.size() / 3;
  for (std::size_t index = first; index < claims.size(); index += 100) claims[index].hints = "\x7F";
  for (const unsigned threads : {1U, 4U}) {
    EXPECT_THAT(verdict<Cram>(board, claims, threads),
                HasSubstr(fmt::format("claim {} fails", first)));
  }
}

struct Countdown : HeapGame {
  static void options(Position heap, auto&& visit) {
    if (heap > 0) visit(heap - 1);
  }
};

TEST(Proof, TakesDeepGamesLargeValuesAndHugeEasyCases) {
  EXPECT_EQ(proved<Countdown>(20'001).value, 1U);
  EXPECT_EQ(proved<Takeaway>(path_with_loops(60, {0})).value, 80U);
  const Graph hub = generate<Takeaway>("hub", {Size{10'000, 0}});
  EXPECT_EQ(proved<Takeaway>(hub).value, value_by<Takeaway>("fast", hub));
  const auto field = generate<Minesweeper>("uniform", {Size{256, 256}, 0.08});
  EXPECT_EQ(proved<Minesweeper>(field).value, value_by<Minesweeper>("fast", field));
  EXPECT_EQ(proved<Escape>(parse<Escape>("1 4 1000000000000000000 ET..")).value, 2U);
}

TEST(Proof, SolvesAgainWhatAFullTableHasLost) {
  const Tuning tuning{.first_table_bytes = 4096, .most_table_bytes = 4096};
  const BitGrid board = generate<Cram>("empty", {Size{4, 5}});
  EXPECT_EQ(proved<Cram>(board, {.tuning = &tuning}).value, 2U);
  const Graph graph = generate<Takeaway>("tangle", {Size{10, 15}});
  EXPECT_EQ(proved<Takeaway>(graph, {.tuning = &tuning}).value, value_by<Takeaway>("memo", graph));
}

/// Wrong only where a search of more than 32 edges was needed.
EngineOf<Takeaway> faulty_fast() {
  return make_engine<Graph>("fast", [](const Graph& graph, Meter& meter) {
    const Answer answer = ask<Takeaway>("fast", graph, meter.request());
    if (!answer.solved()) throw OverBudget(answer.reason);
    const Value value = answer.value.value_or(answer.outcome == Outcome::alice ? 1 : 0);
    return value ^ (graph.edges.size() > 32 && answer.states > 200 ? 1U : 0U);
  });
}

TEST(Proof, CatchesAFaultThatNoOtherEngineCanSee) {
  auto engines = Takeaway::engines();
  const Verification sound = run_campaign<Takeaway>(engines, {"hard"}, {.cases = 6});
  EXPECT_FALSE(sound.finding.has_value()) << summary_text(sound);
  EXPECT_GT(sound.checks.at("proof"), 0U);

  engines.back() = faulty_fast();
  // A campaign would go on to shrink the case, which takes seconds.
  const Checker<Takeaway> checker(engines);
  const CaseSource<Takeaway> source({"hard"});
  std::vector<Graph> cases;
  while (cases.size() < 64) cases.push_back(source[cases.size()]);
  Finding finding = checker.check(cases, {.deep = false}).finding.value();
  EXPECT_EQ(finding.check, "proof");
  EXPECT_THAT(finding.detail, HasSubstr("but a proof shows"));
  const Graph& graph = cases[finding.case_index];
  checker.describe(finding, {&graph, 1}, {});
  EXPECT_EQ(finding.answers, std::string(name_of(ask<Takeaway>("fast", graph).outcome)) + '\n');
}

TEST(Proof, ChecksABenchmarkThatOneEngineAnswers) {
  const bench::Workload workload{
      "w", [] { return file_text<Takeaway>(generate<Takeaway>("wheel", {Size{8, 0}})); }};
  auto benchmarks = bench::benchmarks_of<Takeaway>({default_engine<Takeaway>()}, {workload}, 1);
  const auto table = [&](double seconds) {
    return bench::results_table(bench::Results::from_json(
        bench::time_benchmarks(benchmarks, {}, {0.001, 1, 1, seconds}), ""));
  };
  EXPECT_THAT(table(600), HasSubstr("the answer is proved"));
  EXPECT_THAT(table(0), HasSubstr("the answer is unchecked"));
  benchmarks.front().run = [] { return bench::Work{"5"}; };
  benchmarks.front().expected = [] { return "5"; };
  EXPECT_THAT(table(600), HasSubstr("it gives 5, but a proof shows 1"));
}

}  // namespace
}  // namespace grundy::test
