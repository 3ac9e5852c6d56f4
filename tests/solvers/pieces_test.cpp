#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "generators/escape.hpp"
#include "generators/minesweeper.hpp"
#include "solvers/text/piece.hpp"
#include "solvers/text/printable.hpp"
#include "tests/support/helpers.hpp"

namespace grundy::test {
namespace {

std::string with_each(std::string_view text, char from, std::string_view to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string_view(&c, 1);
  return result;
}

/// Boards on both sides of each width at which lanes change. Few of them need a search.
template <Game G>
std::vector<PositionOf<G>> some_boards(Random& random, std::size_t count) {
  std::vector<PositionOf<G>> boards;
  const auto side = [&] { return random.one_of<std::size_t>({1, 3, 8, 9, 16, 17, 32, 33}); };
  while (boards.size() < count) {
    auto board = generate<G>("uniform", {Size{side(), side()}, 0.2}, random.below(1'000'000));
    if constexpr (std::same_as<G, Minesweeper>) {
      if (random.chance(0.2) && board.is_closed({0, 0})) board.reveal({0, 0});
    }
    boards.push_back(std::move(board));
  }
  return boards;
}

template <Game G>
void expect_values_found_alone() {
  Random random(1);
  const auto boards = some_boards<G>(random, 600);
  const auto solver = default_engine<G>().make_solver();
  std::vector<Value> values;
  values.reserve(boards.size());
  for (const auto& board : boards) values.push_back(value_of(*solver, board, {}));
  for (const VectorTarget target : supported_vector_targets())
    EXPECT_EQ(solve<G>(file_text<G>(boards), {.target = target}).values, values) << name_of(target);
}

TEST(Pieces, GiveMinesweeperBoardsTheirOwnValues) { expect_values_found_alone<Minesweeper>(); }
TEST(Pieces, GiveEscapeBoardsTheirOwnValues) { expect_values_found_alone<Escape>(); }

/// The text in some style, with up to two bytes changed, added or lost.
std::string spoiled(std::string text, Random& random) {
  if (text.contains('o') && random.chance(0.3))
    text = with_each(with_each(text, '.', "*"), 'o', ".");
  if (random.chance(0.3)) text = with_each(text, '\n', "\r\n");
  constexpr std::string_view strays = "\n\n\r 0129.o*xOT#";
  for (std::size_t faults = random.below(3); faults > 0; --faults) {
    // The ends of lines, and the headers beside them, are what a piece goes by.
    std::size_t at = random.below(text.size());
    if (random.chance(0.6))
      at = std::min(text.find(random.chance(0.5) ? '\n' : ' ', at), text.size());
    at -= std::min<std::size_t>(at, random.below(2));
    text.replace(at, random.below(2), random.below(2), strays[random.below(strays.size())]);
  }
  return text;
}

template <Game G>
void expect_what_the_reader_finds() {
  Random random(2);
  const Tuning no_pieces{.cases_before_pieces = std::numeric_limits<std::size_t>::max()};
  std::size_t errors = 0;
  for (int trial = 0; trial < 600; ++trial) {
    std::string text = file_header<G>(random.one_of({8U, 8U, 8U, 8U, 5U, 9U}));
    const auto boards = some_boards<G>(random, 8);
    for (const auto& board : boards) text += case_text<G>(board) + (random.chance(0.1) ? "\n" : "");
    text = spoiled(text, random);
    const Tuning pieces{.piece_bytes = random.one_of<std::size_t>({300, 1500, 20'000}),
                        .cases_before_pieces = 1,
                        .microseconds_alone = 0};
    const Solved expected = solve<G>(text, {.threads = 1, .tuning = &no_pieces});
    const Solved found = solve<G>(text, {.threads = random.one_of({1U, 3U}),
                                         .target = random.pick(supported_vector_targets()),
                                         .tuning = &pieces});
    ASSERT_EQ(found.error, expected.error) << printable(text);
    ASSERT_EQ(found.values, expected.values) << printable(text);
    errors += expected.error.empty() ? 0U : 1U;
  }
  EXPECT_GT(errors, 100U);
  EXPECT_LT(errors, 500U);
}

TEST(Pieces, ChangeNoAnswerOrErrorInMinesweeper) { expect_what_the_reader_finds<Minesweeper>(); }
TEST(Pieces, ChangeNoAnswerOrErrorInEscape) { expect_what_the_reader_finds<Escape>(); }

TEST(Pieces, LeaveAnImpossibleBoardToTheReader) {
  const Tuning pieces{.cases_before_pieces = 1};
  const Solved solved =
      solve<Minesweeper>("1 1\no\n1 1\no\n1 2\nxo\n1 1\no\n", {.tuning = &pieces});
  EXPECT_EQ(solved.values.size(), 2U);
  EXPECT_THAT(solved.error, HasSubstr("in:5: on this board, cell (1,1) is an open zero"));
}

TEST(Pieces, ReadEachCleanStyleAndGiveBackTheRest) {
  Scanner scanner = Scanner::of_text("1 2\no.\n2\r\noo\r\noo\r\n\r\n1 1\no\n\n1 1\nO\n1 1\no\n");
  Piece piece;
  ASSERT_TRUE(piece.take(scanner, Alphabet<2>{{'.', 'x'}, 'o'}));
  EXPECT_TRUE(piece.split({}, [](const BoardLanes&) { return Word{0}; }).empty());
  EXPECT_EQ(piece.size(), 3U);
  EXPECT_EQ(piece.lines(), 9U);
  scanner.put_back(piece.unread());
  EXPECT_EQ(scanner.buffered(0), "1 1\nO\n1 1\no\n");
}

}  // namespace
}  // namespace grundy::test
