#include <bitset>
#include <map>
#include <set>

#include "tests/support/helpers.hpp"
#include "tests/support/toy_games.hpp"

namespace grundy::test {
namespace {

constexpr std::array engine_names{"memo", "retrograde", "parallel", "fast"};

/// Take 1 or 2: the value is the heap mod 3, and a game is as long as the heap.
struct Countdown : HeapGame {
  static void options(Position heap, auto&& visit) {
    for (Position taken = 1; taken <= std::min<Position>(heap, 2); ++taken) visit(heap - taken);
  }
};

/// Nim, with each move from 300 listed 250 times, and with the value of the heaps past 2^30 as a
/// hint.
struct Nim : HeapGame {
  static void options(Position heap, auto&& visit) {
    for (Position move = 0; move < (heap == 300 ? 250 : 1) * heap; ++move) visit(move % heap);
  }
  static std::optional<Value> closed_form(Position heap) {
    return heap >> 30 != 0 ? std::optional(static_cast<Value>(heap)) : std::nullopt;
  }
};

/// From 1 the only move is back to 5.
struct Endless : HeapGame {
  static void options(Position heap, auto&& visit) { visit(heap > 1 ? heap - 1 : 5); }
};

/// It never repeats, and never ends.
struct Runaway : HeapGame {
  static void options(Position heap, auto&& visit) { visit(heap + 1); }
};

TEST(GenericEngines, TakeDeepGames) {
  const std::uint64_t heap = is_sanitized ? 50'000 : 200'000;
  for (const char* engine : engine_names)
    EXPECT_EQ(value_by<Countdown>(engine, heap), 2U) << engine;
}

TEST(GenericEngines, TakeManyOptionsAndLargeValues) {
  for (const char* engine : engine_names) EXPECT_EQ(value_by<Nim>(engine, 300), 300U) << engine;
  EXPECT_EQ(value_by<Nim>("fast", 0xFFFFFFFF), 0xFFFFFFFF);
  EXPECT_EQ(ask<Nim>("fast", 0xFFFFFFFF, {.goal = Goal::winner}).outcome, Outcome::alice);
}

TEST(GenericEngines, NameAPositionThatRepeats) {
  for (const char* engine : engine_names) {
    EXPECT_THAT([&] { ask<Endless>(engine, 9); },
                ::testing::ThrowsMessage<InputError>(::testing::ContainsRegex(
                    "for ever.*the position [1-5] can be reached from itself")))
        << engine;
  }
}

TEST(GenericEngines, KeepTheirBudgets) {
  for (const char* engine : engine_names) {
    const auto reason = [&](Budget budget) {
      return ask<Runaway>(engine, 0, {.budget = budget}).reason;
    };
    EXPECT_THAT(reason(Budget::of_states(5000)), HasSubstr("5000 states")) << engine;
    EXPECT_THAT(reason({.seconds = 0.02}), HasSubstr("0.02 s")) << engine;
    EXPECT_THAT(reason({.memory_bytes = resident_bytes() + 24 * megabyte}), HasSubstr("memory"))
        << engine;
  }
}

struct Named {
  std::string word;
  std::vector<std::pair<int, bool>> pairs;
  auto fields() const { return std::tie(word, pairs); }
};

TEST(GenericEngines, ReviewsSaveNodesAndKeepValues) {
  const auto solved = [](const BitGrid& board, std::uint64_t patience, std::uint64_t polls = 64) {
    const Tuning tuning{.nodes_between_polls = polls, .nodes_before_review = patience};
    return ask<Cram>("fast", board, {.threads = 1, .tuning = &tuning});
  };
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const BitGrid board = generate<Cram>("holes", {Size{4, 6}, 0.15}, seed);
    EXPECT_EQ(solved(board, seed % 3, 1).value, value_by<Cram>("memo", board)) << Cram::text(board);
  }
  if (is_sanitized) return;
  const BitGrid strip = generate<Cram>("empty", {Size{3, 15}}, 0);
  EXPECT_LT(2 * solved(strip, default_tuning.nodes_before_review).states,
            solved(strip, ~std::uint64_t{0}).states);
}

/// Its keys are Kayles's, but a move takes one pin from the end of a row.
struct Pins : Kayles {
  static void options(const Position& rows, auto&& visit) {
    visit(rows[0] == 1 ? Position{} : Position{rows[0] - 1});
  }
};

// Budgets count states, so what is skipped would otherwise depend on the machine.
template <class G>
void expect_the_same_work_on_every_target(const char* family, const Shape& shape) {
  const auto position = generate<G>(family, shape);
  const Answer portable =
      ask<G>("fast", position, {.threads = 1, .target = VectorTarget::portable});
  ASSERT_GT(portable.states, 100U) << G::text(position);
  for (const VectorTarget target : supported_vector_targets()) {
    const Answer answer = ask<G>("fast", position, {.threads = 1, .target = target});
    EXPECT_EQ(std::pair(answer.value, answer.states), std::pair(portable.value, portable.states))
        << name_of(target) << " on\n"
        << G::text(position);
  }
}

TEST(GenericEngines, VisitTheSameNodesOnEveryTarget) {
  expect_the_same_work_on_every_target<Cram>("empty", {Size{4, 5}});
  expect_the_same_work_on_every_target<Cram>("holes", {Size{5, 6}, 0.1});
  expect_the_same_work_on_every_target<NodeKayles>("grid", {Size{3, 10}});
}

TEST(GenericEngines, ShareATableWithinOneGameOnly) {
  Commons commons;
  const Request request{.threads = 1, .commons = &commons};
  const Answer cold = ask<Kayles>("fast", {28}, request);
  EXPECT_EQ(cold.value, 5U);
  EXPECT_EQ(ask<Pins>("fast", {28}, request).value, 0U);
  EXPECT_EQ(ask<Kayles>("fast", {28}, request).states, 0U);
  commons.clear();
  EXPECT_EQ(ask<Kayles>("fast", {28}, request).states, cold.states);
}

TEST(Keys, TellApartValuesThatAreSpeltAlike) {
  using Nested = std::vector<std::vector<int>>;
  std::set<Key> nested;
  for (const Nested& each : {Nested{}, Nested{{}}, Nested{{}, {}}, Nested{{0}}, Nested{{1}, {2}},
                             Nested{{1, 2}}, Nested{{2, 1}}, Nested{{1, 2}, {}}}) {
    EXPECT_TRUE(nested.insert(key_of(each)).second);
  }
  std::set<Key> sets{key_of(std::bitset<200>())};
  for (std::size_t index = 0; index < 200; ++index)
    sets.insert(key_of(std::bitset<200>().set(index)));
  EXPECT_EQ(sets.size(), 201U);
  EXPECT_NE(key_of(Named{"ab", {{1, true}}}), key_of(Named{"ab", {{1, false}}}));
  EXPECT_EQ(key_of(Named{"ab", {{1, true}}}), key_of(Named{"ab", {{1, true}}}));
  EXPECT_NE(key_of(std::optional(0)), key_of(std::optional<int>()));
  EXPECT_NE(key_of(std::variant<int, long>(1)), key_of(std::variant<int, long>(1L)));
}

// OEIS A002186.
TEST(PublishedValues, Kayles) {
  const std::string_view values =
      "012314321426412714321467412854721867412314721827412814721427412814721867412814721827";
  for (unsigned pins = 1; pins < values.size(); ++pins) {
    for (const char* engine : engine_names)
      EXPECT_EQ(value_by<Kayles>(engine, {pins}), static_cast<Value>(values[pins] - '0')) << pins;
  }
}

template <Game G>
void expect_values(const char* family, std::size_t first, std::string_view values,
                   const std::function<Size(std::size_t)>& size) {
  for (std::size_t index = 0; index < values.size(); ++index) {
    EXPECT_EQ(value_by<G>("fast", generate<G>(family, {size(first + index)})),
              static_cast<Value>(values[index] - '0'))
        << family << ' ' << first + index;
  }
}

// Lemoine and Viennot's records, and the README of beling/impartial-games.
TEST(PublishedValues, Cram) {
  expect_values<Cram>("empty", 3, "0114131201", [](std::size_t cols) { return Size{3, cols}; });
  expect_values<Cram>("empty", 4, "020301", [](std::size_t rows) { return Size{rows, 4}; });
  expect_values<Cram>("empty", 5, "02", [](std::size_t cols) { return Size{5, cols}; });
}

// OEIS A316632, A344227 and A316533.
TEST(PublishedValues, NodeKayles) {
  expect_values<NodeKayles>("grid", 1, "2110332223352413",
                            [](std::size_t n) { return Size{3, n}; });
  expect_values<NodeKayles>("queens", 1, "1121312310", [](std::size_t n) { return Size{n, n}; });
  expect_values<NodeKayles>("petersen", 5, "1010100010100000100000",
                            [](std::size_t n) { return Size{n, n}; });
}

TEST(NewGames, TakeLargePartsAndRefuseLargerOnes) {
  // A row of n cells in Cram, and a path of n - 1 vertices in Node-Kayles, are both Dawson's
  // Kayles.
  const std::size_t cells = is_sanitized ? 130 : 256;
  EXPECT_EQ(value_by<Cram>("fast", generate<Cram>("empty", {Size{1, cells}})),
            value_by<NodeKayles>("memo", generate<NodeKayles>("path", {Size{cells - 1, 1}})));
  EXPECT_EQ(value_by<Cram>("fast", generate<Cram>("empty", {Size{16, 16}})), 0U);
  for (const char* engine : engine_names) {
    EXPECT_THAT(ask<Cram>(engine, generate<Cram>("empty", {Size{1, 257}})).reason,
                HasSubstr("256 cells"));
    EXPECT_THAT(ask<NodeKayles>(engine, generate<NodeKayles>("path", {Size{257, 1}})).reason,
                HasSubstr("257 vertices"));
  }
}

template <Game G>
void expect_the_moves_of_play(const char* family, Shape shape) {
  const auto solver = default_engine<G>().make_solver();
  std::size_t found = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const auto position = generate<G>(family, shape, seed);
    const auto winning = G::winning_moves(position, {});
    EXPECT_TRUE(winning == winning_moves_by_play<G>(position, *solver, {})) << G::text(position);
    found += winning.size();
  }
  EXPECT_GT(found, 12U);
}

TEST(NewGames, FindWinningMovesPartByPart) {
  expect_the_moves_of_play<Cram>("holes", {Size{3, 5}, 0.1});
  expect_the_moves_of_play<Cram>("holes", {Size{9, 12}, 0.65});
  expect_the_moves_of_play<NodeKayles>("tree", {Size{12, 0}});
  expect_the_moves_of_play<NodeKayles>("uniform", {Size{40, 20}});
}

TEST(NamedGraphs, HaveTheirVerticesAndEdges) {
  const std::map<std::string, Size> expected{
      {"path", {5, 4}},       {"grid", {10, 13}},   {"fan", {6, 9}},           {"prism", {10, 15}},
      {"petersen", {10, 15}}, {"queens", {10, 33}}, {"multipartite", {10, 40}}};
  for (const auto& [family, size] : expected) {
    const Graph graph = cancel_pairs(generate<Takeaway>(family, {Size{5, 2}}));
    EXPECT_EQ((Size{graph.vertices, graph.edges.size()}), size) << family;
  }
  EXPECT_THROW(generate<Takeaway>("queens", {Size{5000, 5000}}), InputError);
}

TEST(Play, RefusesAnIllegalMove) {
  EXPECT_THROW(Minesweeper::play(parse<Minesweeper>("1 2 .o"), {0, 0}), InputError);
  EXPECT_THROW(Minesweeper::play(parse<Minesweeper>("1 2 .o"), {9, 70}), InputError);
  EXPECT_THROW(Escape::play(parse<Escape>("1 3 2 T.."), {{{0, 1}, 2}, {0, 2}}), InputError);
  EXPECT_THROW(Escape::play(parse<Escape>("1 3 2 T.."), {{{0, 0}, 2}, {0, 2}}), InputError);
  EXPECT_THROW(Takeaway::play({2, {{0, 1}}}, {false, {1, 1}}), InputError);
  EXPECT_THROW(Takeaway::play({2, {{0, 1}}}, {true, {2, 2}}), InputError);
  EXPECT_THROW(Cram::play(parse<Cram>("1 3 .#."), {{0, 0}, {0, 1}}), InputError);
  EXPECT_THROW(Cram::play(parse<Cram>("1 3 .#."), {{0, 0}, {0, 2}}), InputError);
  EXPECT_THROW(NodeKayles::play({2, {}}, 2), InputError);
}

}  // namespace
}  // namespace grundy::test
