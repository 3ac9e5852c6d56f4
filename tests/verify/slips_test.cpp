// Solutions with one believable slip each, run in process on the problems' fixed tests.
#include <array>
#include <bit>
#include <functional>
#include <map>
#include <set>
#include <sstream>

#include "generators/grids.hpp"
#include "generators/minesweeper/witnesses.hpp"
#include "tests/support/fixed_tests.hpp"
#include "tests/support/helpers.hpp"
#include "verify/judge/problems/problem.hpp"

namespace grundy::test {
namespace {

struct Input {
  int rows = 0;
  int cols = 0;
  std::int64_t k = 0;
  std::string cells;

  explicit Input(const std::string& text) {
    std::istringstream stream(text);
    stream >> rows >> cols >> k;
    for (std::string row; stream >> row;) cells += row;
  }
  char flat(int index) const {
    return index >= 0 && index < rows * cols ? cells[static_cast<std::size_t>(index)] : '#';
  }
  char at(int row, int col) const { return col >= 0 && col < cols ? flat(row * cols + col) : '#'; }
};

struct Step {
  const Input& in;
  int from_row;
  int from_col;
  int row;
  int col;
  /// Whether it is the token's first.
  bool first;

  char kind() const { return in.at(row, col); }
  char unless(bool lost) const { return lost ? '#' : kind(); }
  char with(char was, char seen, bool where) const {
    return where && kind() == was ? seen : kind();
  }
};

struct Solution {
  const char* slip = "none";
  /// What it takes a step's cell to be.
  std::function<char(const Step&)> sees = &Step::kind;
  std::function<void(Input&)> misreads = [](Input& /*in*/) {};

  unsigned value(const Input& in, int row, int col, std::int64_t k, bool first) const {
    if (k <= 0) return 0;
    unsigned options = 0;
    for (const auto& [down, right] : {std::pair{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      const char kind = sees({in, row, col, row + down, col + right, first});
      if (kind != '#')
        options |= 1U << (kind == 'E' ? 0 : value(in, row + down, col + right, k - 1, false));
    }
    return static_cast<unsigned>(std::countr_one(options));
  }

  Outcome winner(Input in) const {
    misreads(in);
    unsigned sum = 0;
    for (int index = 0; index < in.rows * in.cols; ++index) {
      if (in.flat(index) == 'T')
        sum ^= value(in, index / in.cols, index % in.cols, in.k < 3 ? in.k : 4 - in.k % 2, true);
    }
    return winner_of(sum);
  }

  /// How many tests it passes before it fails one.
  std::size_t passes(const std::vector<judge::Test>& tests) const {
    const auto fails = [&](const judge::Test& test) {
      return winner(Input(test.input)) != test.winners.at(0);
    };
    return static_cast<std::size_t>(std::ranges::find_if(tests, fails) - tests.begin());
  }
};

using S = const Step&;

std::vector<Solution> slips_at_edges() {
  return {
      {"no step onto row 50", [](S s) { return s.unless(s.row == 49); }},
      {"no step onto column 50", [](S s) { return s.unless(s.col == 49); }},
      {"no step up onto row 1", [](S s) { return s.unless(s.row == 0 && s.from_row == 1); }},
      {"no step left onto column 1", [](S s) { return s.unless(s.col == 0 && s.from_col == 1); }},
      {"no step onto cell 2,500", [](S s) { return s.unless(s.row * 50 + s.col == 2499); }},
      {"no step onto the top right", [](S s) { return s.unless(s.row == 0 && s.col == 49); }},
      {"no reply onto row 50", [](S s) { return s.unless(s.row == 49 && !s.first); }},
      {"no exit in the last column", [](S s) { return s.with('E', '.', s.col == 49); }},
      {"no wall in the last row", [](S s) { return s.with('#', '.', s.row == 49); }},
      {"a free cell past the last row", [](S s) { return s.with('#', '.', s.row == 50); }},
      {"rows run on into the next", [](S s) { return s.in.flat(s.row * s.in.cols + s.col); }},
      {"a pitch of 50, with no rim",
       [](S s) { return s.col == 50 ? s.in.at(s.row + 1, 0) : s.kind(); }},
      {"row -1 is the last",
       [](S s) { return s.row == -1 ? s.in.at(s.in.rows - 1, s.col) : s.kind(); }},
      {"columns end with the rows", [](S s) { return s.unless(s.col >= s.in.rows); }},
      {"a 32-bit row", [](S s) { return s.unless(s.col >= 32); }},
      {"no carry between words", [](S s) { return s.unless(s.from_col == 31 && s.col == 32); }},
      {"no borrow between words", [](S s) { return s.unless(s.from_col == 32 && s.col == 31); }},
      {"a table of 2,048 cells", [](S s) { return s.unless(s.row * s.in.cols + s.col >= 2048); }},
      {"the token's cell is a wall", [](S s) { return s.with('T', '#', true); }},
      {"the table's last entry",
       [](S s) {
         return s.unless(s.first && s.in.k >= 100 && s.from_row == 49 && s.from_col == 49);
       }},
      {"k is capped at 99", &Step::kind,
       [](Input& in) { in.k = std::min<std::int64_t>(in.k, 99); }},
      {"only k's parity counts", &Step::kind, [](Input& in) { in.k = 4 - in.k % 2; }},
  };
}

/// An exported suite is too short to be sure of these.
std::vector<Solution> rare_slips() {
  return {
      {"one cell inside", [](S s) { return s.unless(s.row == 20 && s.col == 24); }},
      {"one width", [](S s) { return s.unless(s.in.cols == 32 && s.col == 31); }},
      {"one counter", &Step::kind, [](Input& in) { in.k -= in.k == 64 ? 1 : 0; }},
  };
}

std::vector<Solution> slips_of_the_first_division() {
  const auto keeps_tokens = [](int most) {
    return [most](Input& in) {
      for (int seen = 0; char& cell : in.cells) cell = cell == 'T' && ++seen > most ? '.' : cell;
    };
  };
  return {
      {"room for 100 tokens", &Step::kind, keeps_tokens(100)},
      {"room for 2,499 tokens", &Step::kind, keeps_tokens(2499)},
      {"a 16-bit k", &Step::kind, [](Input& in) { in.k %= 65'536; }},
      {"every even k is as 2", &Step::kind, [](Input& in) { in.k = in.k % 2 == 0 ? 2 : in.k; }},
      {"no reply onto an exit in row 50, for an even k",
       [](S s) { return s.with('E', '#', s.row == 49 && !s.first && s.in.k % 2 == 0); }},
  };
}

class Slips : public ::testing::TestWithParam<const char*> {};

TEST_P(Slips, AreAllRejectedAndThoseAtAnEdgeEarly) {
  const auto problem = judge::problem_named(GetParam());
  const auto suite = problem->suite(1);
  ASSERT_EQ(Solution().passes(suite), suite.size());
  const auto tests = fixed_tests(*problem);
  std::vector<Solution> later = rare_slips();
  if (!problem->statement().bounds.one_token)
    std::ranges::move(slips_of_the_first_division(), std::back_inserter(later));
  for (const Solution& solution : later)
    EXPECT_LT(solution.passes(tests), tests.size()) << solution.slip;
  for (const Solution& solution : slips_at_edges()) {
    EXPECT_LT(solution.passes(tests), 600U) << solution.slip;
    EXPECT_LT(solution.passes(suite), suite.size()) << solution.slip;
  }
  EXPECT_LT(slips_at_edges().front().passes(tests), 100U);
}

using Place = std::array<int, 4>;

/// For each step near a token: the winners of the boards on which losing it changes the winner.
std::map<Place, std::set<Outcome>> critical_steps(const judge::Problem& problem) {
  std::map<Place, std::set<Outcome>> found;
  const Size size = problem.statement().bounds.size;
  for (const judge::Test& test : fixed_tests(problem)) {
    const Input in(test.input);
    if (Size{static_cast<std::size_t>(in.rows), static_cast<std::size_t>(in.cols)} != size)
      continue;
    const auto place = [](S s) { return Place{s.from_row, s.from_col, s.row, s.col}; };
    std::set<Place> taken;
    const auto note = [&](S s) {
      if (s.kind() != '#') taken.insert(place(s));
      return s.kind();
    };
    Solution{"", note}.winner(in);
    for (const Place& lost : taken) {
      const auto [from_row, from_col, row, col] = lost;
      if (std::min(from_row, from_col) > 0 && from_row + 1 < in.rows && from_col + 1 < in.cols)
        continue;
      if (found[lost].size() == 2) continue;
      const Solution slipped{"", [&](S s) { return s.unless(place(s) == lost); }};
      if (slipped.winner(in) != test.winners.at(0)) found[lost].insert(test.winners.at(0));
    }
  }
  return found;
}

TEST_P(Slips, EveryStepFromAnEdgeDecidesABoardForEachPlayerAtOtherBounds) {
  const auto steps = critical_steps(*judge::problem_named(GetParam(), {Size{13, 17}, 1, 7}));
  // Three steps leave each of the 52 cells on an edge, and two leave each corner.
  EXPECT_EQ(steps.size(), 52U * 3 + 4 * 2);
  for (const auto& [place, winners] : steps)
    EXPECT_EQ(winners.size(), 2U) << ::testing::PrintToString(place);
}

INSTANTIATE_TEST_SUITE_P(Escape, Slips, ::testing::Values("escape", "escape-div1"));

TEST(Neighbourhoods, EachOccursWithEachClassOfCounter) {
  std::set<std::pair<std::string, std::int64_t>> classes;
  for (const judge::Test& test : fixed_tests(*judge::problem_named("escape"))) {
    if (test.origin != "neighbourhood") continue;
    const Input in(test.input);
    const auto token = static_cast<int>(in.cells.find('T'));
    std::string arms;
    for (const auto& [down, right] : {std::pair{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      const int r = token / in.cols + down;
      const int c = token % in.cols + right;
      const std::string beyond{in.at(r - 1, c), in.at(r + 1, c), in.at(r, c - 1), in.at(r, c + 1)};
      arms += in.at(r, c) == '.' && beyond.contains('E') ? 'h' : in.at(r, c);
    }
    classes.emplace(arms, in.k);
  }
  EXPECT_EQ(classes.size(), 4U * 4 * 4 * 4 * 6);
}

TEST(Placements, PutEveryWitnessEverywhereInEveryOrientation) {
  std::set<BitGrid> tried;
  for (const judge::Test& test : fixed_tests(*judge::problem_named("minesweeper", {Size{6, 8}}))) {
    for (const auto& board : read_all<Minesweeper>(Scanner::of_text(test.input)))
      tried.insert(board.mines);
  }
  std::size_t places = 0;
  for (const minesweeper::Board& witness : minesweeper::witnesses()) {
    BitGrid zeros(witness.rows(), witness.cols());
    for_each_cell(zeros.rows(), zeros.cols(),
                  [&](Cell cell) { zeros.set(cell, witness.is_zero(cell)); });
    for (std::size_t symmetry = 0; symmetry < 8; ++symmetry) {
      const BitGrid image = turned(zeros, symmetry);
      if (image.rows() > 6) continue;
      for_each_cell(7 - image.rows(), 9 - image.cols(), [&](Cell corner) {
        auto board = generate<Minesweeper>("uniform", {Size{6, 8}, 1});
        image.for_each([&](Cell zero) {
          board.around({corner.row + zero.row, corner.col + zero.col},
                       [&](Cell near) { board.mines.set(near, false); });
        });
        EXPECT_TRUE(tried.contains(board.mines)) << Minesweeper::text(board);
        ++places;
      });
    }
  }
  EXPECT_GT(places, 2000U);
}

}  // namespace
}  // namespace grundy::test
