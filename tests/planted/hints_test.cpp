#include "tests/support/helpers.hpp"
#include "tests/support/toy_games.hpp"
#include "verify/campaign.hpp"

namespace grundy::test {
namespace {

enum class Slip : std::uint8_t { none, parts, canonical, closed_form, names };
Slip slip = Slip::none;

/// One game with a switch, since each game that a campaign sees takes seconds to compile.
struct Hinted : Kayles {
  /// Mirror images share a name, which is no fault, as they leave the same rows.
  static void options(const Position& rows, auto&& visit) {
    Kayles::options(rows, [&](const Position& next) {
      visit(next, slip == Slip::names ? "knock" : text(next));
    });
  }
  static void parts(const Position& rows, auto&& visit) {
    // Equal rows do cancel, but only in pairs.
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (slip != Slip::parts || row == 0 || rows[row] != rows[row - 1]) visit(Position{rows[row]});
    }
  }
  /// The period of 12 sets in only from 71 on.
  static Position canonical(const Position& row) {
    return {row[0] >= (slip == Slip::canonical ? 13 : 83) ? row[0] - 12 : row[0]};
  }
  static std::optional<Value> closed_form(const Position& row) {
    return row[0] <= (slip == Slip::closed_form ? 4 : 3) ? std::optional(row[0]) : std::nullopt;
  }
};

Verification campaign_with(Slip planted) {
  slip = planted;
  return run_campaign<Hinted>(engines_of<Hinted>(), {}, {.cases = 200});
}

TEST(Hints, PassWhenTheyAreRight) {
  const Verification result = campaign_with(Slip::none);
  EXPECT_FALSE(result.finding);
  EXPECT_GT(result.checks.at("hints"), 0U);
  EXPECT_GT(result.checks.at("oracle"), 0U);
}

TEST(Hints, AWrongOneIsNamedWithTheSmallestPosition) {
  for (const auto& [planted, hint, smallest] : {std::tuple(Slip::parts, "parts", "2 1 1\n"),
                                                {Slip::canonical, "canonical", "1 15\n"},
                                                {Slip::closed_form, "closed_form", "1 4\n"}}) {
    const Finding finding = campaign_with(planted).finding.value();
    EXPECT_THAT(finding.detail, HasSubstr(fmt::format("the hint {} is wrong", hint)));
    EXPECT_EQ(finding.input, smallest);
  }
}

TEST(Names, OneForTwoDifferentOptionsIsAFinding) {
  const Finding finding = campaign_with(Slip::names).finding.value();
  EXPECT_EQ(finding.check, "names");
  EXPECT_EQ(finding.detail, "two moves are named knock: one leaves 1,1, and the other 0");
  EXPECT_EQ(finding.input, "1 2\n");
}

/// Take 1 or 2, or pass once in the game. Its key forgets whether the pass is spent.
struct Forgetful {
  static constexpr std::string_view name = "forgetful";
  struct Position {
    unsigned heap = 0;
    bool may_pass = false;
    auto fields() const { return std::tie(heap); }
    auto operator<=>(const Position&) const = default;
  };

  static void options(Position position, auto&& visit) {
    for (unsigned taken = 1; taken <= std::min(position.heap, 2U); ++taken)
      visit(Position{position.heap - taken, position.may_pass});
    if (position.may_pass) visit(Position{position.heap, false});
  }
  static Position read(Scanner& in) {
    return {static_cast<unsigned>(in.number("a heap", 0, 99)), in.number("a pass", 0, 1) == 1};
  }
  static std::string text(Position position) {
    return fmt::format("{} {:d}", position.heap, position.may_pass);
  }
};

TEST(Hints, AKeyThatLeavesOutAMemberIsNamed) {
  EXPECT_THAT(HintChecker<Forgetful>().check({3, true}, 1000).value().detail,
              HasSubstr("fields() leaves out a member: 0,0 and 0,1 differ"));
  EXPECT_FALSE(HintChecker<Forgetful>().check({3, false}, 1000));
}

}  // namespace
}  // namespace grundy::test
