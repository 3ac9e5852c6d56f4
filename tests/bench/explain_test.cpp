#include <sstream>

#include "solvers/core/play.hpp"
#include "solvers/engines/generic.hpp"
#include "solvers/explain/explainer.hpp"
#include "tests/support/helpers.hpp"

namespace grundy::test {
namespace {

using ::testing::Contains;
using ::testing::StartsWith;

constexpr Detail everything{.seconds = 600, .listed = 10'000};

/// A move as an explanation prints it.
struct Printed {
  std::string move;
  std::optional<Value> value;
  std::string reply;
};

std::vector<Printed> printed_moves(const Picture& picture) {
  const bool has_replies = picture.notes.back().contains("Bob wins");
  std::vector<Printed> moves;
  for (std::string note : picture.notes) {
    const std::size_t place = note.find(" to value ");
    if (place == std::string::npos && !note.contains(" not valued within ")) continue;
    Printed printed;
    if (place != std::string::npos)
      printed.value = static_cast<Value>(std::stoul(note.substr(place + 10)));
    std::erase(note, ';');
    std::istringstream words(note.substr(note.find(": ") + 2));
    while (words >> printed.move && (!has_replies || words >> printed.reply))
      moves.push_back(printed);
  }
  return moves;
}

/// Returns how many replies it checked.
template <Game G>
std::size_t check_explanation(const PositionOf<G>& position) {
  SCOPED_TRACE(G::text(position));
  const auto solver = engines_of<G>().front().make_solver();
  const auto value = [&](const PositionOf<G>& any) { return value_of(*solver, any, {}); };
  const auto play = [](const PositionOf<G>& any, const std::string& move) {
    return parse<G>(file_text<G>(after_move_text<G>(any, move)));
  };
  const Picture picture = explain<G>(position, {}, everything);
  EXPECT_THAT(picture.notes.back(), HasSubstr(" is " + std::to_string(value(position)) + ", so"));
  const auto moves = printed_moves(picture);
  EXPECT_EQ(moves.size(), moves_of<G>(position).size());
  std::size_t replies = 0;
  for (const auto& [move, left, reply] : moves) {
    const auto next = play(position, move);
    EXPECT_EQ(left, value(next)) << move;
    if (reply.empty()) continue;
    EXPECT_EQ(value(play(next, reply)), 0U) << move << ' ' << reply;
    ++replies;
  }
  for (const auto& move : winning_moves_of<G>(position, {}))
    EXPECT_EQ(value(play(position, move_text<G>(move))), 0U) << move_text<G>(move);
  return replies;
}

template <class G>
class Explained : public ::testing::Test {};
TYPED_TEST_SUITE(Explained, Games);

TYPED_TEST(Explained, EachValueAndReplyIsWhatAnEngineFindsByPlayingIt) {
  using G = TypeParam;
  const CaseSource<G> cases({});
  std::size_t replies = 0;
  for (std::uint64_t index = 0; index < 300 && !this->HasFailure(); ++index) {
    const auto position = cases[index];
    const Request small{.budget = Budget::of_states(300)};
    if (moves_of<G>(position).size() > 40 ||
        !engines_of<G>().front().make_solver()->solve(position, small).solved()) {
      continue;
    }
    replies += check_explanation<G>(position);
    if (const auto winning = winning_moves_of<G>(position, {}); !winning.empty())
      replies += check_explanation<G>(after_move<G>(position, winning.front()));
  }
  EXPECT_GT(replies, 200U);
}

TEST(Explain, ShowsOpeningsSharedCellsAndWinningMoves) {
  const Picture picture =
      explain<Minesweeper>(parse<Minesweeper>("3 3 .oo ooo oo."), {}, everything);
  EXPECT_THAT(picture.terminal_text(false),
              HasSubstr("  1  * [a] A \n  2 [b][+][a]\n  3  B [b] * \n"));
  EXPECT_THAT(
      picture.notes,
      ElementsAre("Cancelled: 2 pairs of parallel edges or of loops on one vertex",
                  "Component A B: 1 edge and 0 loops; value 2, by the formula for a complete graph",
                  "0 lone moves: value 0", "5 moves to value 0: 1,2 2,1 2,2 2,3 3,2",
                  "2 moves to value 1: 1,3 3,1", "Winning moves: 1,2 2,1 2,2 2,3 3,2",
                  "The XOR of the values is 2, so Alice wins."));
  EXPECT_THAT(picture.terminal_text(false), Not(HasSubstr("\x1b")));
}

TEST(Explain, ShowsEachTokensValue) {
  const Picture picture = explain<Escape>(parse<Escape>("2 3 2 .#T .TE"), {});
  EXPECT_THAT(picture.terminal_text(false), HasSubstr("  1  .  #  1 \n  2  . [2] E \n"));
  EXPECT_THAT(picture.svg(true), HasSubstr("2,2&#62;2,1"));
  EXPECT_THAT(explain<Escape>(parse<Escape>("1 2 100 T."), {}).notes,
              Contains(HasSubstr("k = 100 plays as 4")));
}

TEST(Explain, ALargeBoardGetsAFewNotesAlone) {
  const Picture picture =
      explain<Minesweeper>(generate<Minesweeper>("uniform", {Size{300, 300}, 0.3}), {});
  EXPECT_FALSE(picture.is_drawn);
  EXPECT_LT(picture.notes.size(), 45U);
}

TEST(Explain, NamesAndDrawsMirrors) {
  // Two triangles on vertex 0, which has a loop and is joined to two more leaves by way of 5.
  const Graph graph = parse<Takeaway>("1 8 10 0 1 1 2 2 0 0 3 3 4 4 0 0 0 0 5 5 6 5 7");
  const Picture picture = explain<Takeaway>(graph, {}, everything);
  EXPECT_THAT(picture.notes.front(),
              HasSubstr("by 2 mirrors, which swap 1<>3 2<>4 6<>7 and leave 0 5"));
  EXPECT_EQ(std::ranges::count(picture.links, Link::Kind::mirror, &Link::kind), 3);
  EXPECT_EQ(check_explanation<Takeaway>(graph), 18U);
}

TEST(Explain, AHalfTurnGivesRepliesToMovesThatAreTooHardToValue) {
  const BitGrid board = parse<Cram>("8 8" + std::string(" ........ ........ ........ ........") +
                                    " ........ ........ ........ ........");
  const Picture picture = explain<Cram>(board, {.budget = Budget::of_states(100)}, everything);
  EXPECT_THAT(picture.notes,
              Contains(StartsWith("112 moves not valued within the budget: 1,1-1,2 8,7-8,8; ")));
  EXPECT_EQ(picture.notes.back(), "The value is 0, so Bob wins: Alice has no winning move.");
  EXPECT_THAT(picture.terminal_text(false), HasSubstr("  4 <. <. <. <. <. <. <. <. \n  5  .> .>"));
  for (const Printed& printed : printed_moves(picture)) {
    const BitGrid left =
        after_move_text<Cram>(after_move_text<Cram>(board, printed.move), printed.reply);
    EXPECT_EQ(value_by<Cram>("fast", left, {.budget = Budget::of_states(100)}), 0U);
  }
}

/// Nim on two heaps, with a closed form for the small ones.
struct Hinted {
  static constexpr std::string_view name = "hinted";
  using Position = std::array<unsigned, 2>;

  static void options(const Position& heaps, auto&& visit) {
    for (unsigned left = 0; left < heaps[0]; ++left) visit(Position{left, heaps[1]});
    for (unsigned left = 0; left < heaps[1]; ++left) visit(Position{heaps[0], left});
  }
  static Position read(Scanner& /*in*/) { return {}; }
  static std::string text(const Position& heaps) {
    return std::to_string(heaps[0]) + ' ' + std::to_string(heaps[1]);
  }
  static void parts(const Position& heaps, auto&& visit) {
    visit(Position{heaps[0], 0});
    visit(Position{0, heaps[1]});
  }
  static Position canonical(const Position& heaps) { return {heaps[0] + heaps[1], 0}; }
  static std::optional<Value> closed_form(const Position& heaps) {
    return heaps[0] + heaps[1] < 3 ? std::optional(heaps[0] + heaps[1]) : std::nullopt;
  }
};

TEST(Explain, NamesTheHintsThatApplyAndCountsWhatItDoesNotList) {
  EXPECT_THAT(
      explain<Hinted>({2, 5}, {}, {.seconds = 600, .listed = 2}).notes,
      ElementsAre("Part 2,0; value 2, by the game's closed form",
                  "Part 0,5; value 5, by search of its canonical form 5,0",
                  "1 move to value 0: 2,2", "1 move to value 1: 2,3", "5 moves to higher values",
                  "Winning moves: 2,2", "The XOR of the values is 7, so Alice wins."));
}

}  // namespace
}  // namespace grundy::test
