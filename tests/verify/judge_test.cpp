#include "verify/judge/judge.hpp"

#include "tests/support/helpers.hpp"
#include "verify/judge/export.hpp"

namespace grundy::test {
namespace {

using judge::problem_named;
using judge::Verdict;

judge::Judgement judge_source(std::string_view problem_name, std::string_view source,
                              const std::string& flags = {}) {
  const TemporaryFolder folder;
  // No shell may see this name.
  const auto file = folder.path() / "a b'$(exit 1);-.cpp";
  write_file(file, source);
  const auto problem = problem_named(problem_name);
  return judge::judge(*problem, judge::ProgramSpec{file, {}, flags},
                      {.limits = problem->statement().limits, .count = 20});
}

struct Example {
  const char* problem;
  const char* file;
  Verdict verdict;
  friend std::ostream& operator<<(std::ostream& out, const Example& example) {
    return out << example.file;
  }
};

class Examples : public ::testing::TestWithParam<Example> {};

TEST_P(Examples, GetTheirVerdictsFromTheJudgeAndFromTheExportedSuiteAlone) {
  const auto [name, file, verdict] = GetParam();
  const auto problem = problem_named(name);
  const judge::Program program({examples + file}, std::string(problem->statement().class_name));
  const judge::Limits limits = problem->statement().limits;
  EXPECT_EQ(judge::judge(*problem, program, {.limits = limits}).verdict, verdict);
  const TemporaryFolder folder;
  judge::export_suite(problem->suite(1), folder.path(), false);
  EXPECT_EQ(
      judge::judge(*problem, program, {.limits = limits, .cases = folder.path() / "data/secret"})
          .verdict,
      verdict);
}

INSTANTIATE_TEST_SUITE_P(
    All, Examples,
    ::testing::Values(Example{"minesweeper", "minesweeper.cpp", Verdict::ac},
                      Example{"escape", "escape.cpp", Verdict::ac},
                      Example{"escape-div1", "escape_div1.cpp", Verdict::ac},
                      Example{"minesweeper", "wrong/minesweeper_no_shared_cells.cpp", Verdict::wa},
                      Example{"minesweeper", "wrong/minesweeper_cell_search.cpp", Verdict::tle},
                      Example{"escape", "wrong/escape_parity_only.cpp", Verdict::wa},
                      Example{"escape", "wrong/escape_short_table.cpp", Verdict::re},
                      Example{"escape-div1", "wrong/escape_div1_counts_wins.cpp", Verdict::wa}));

TEST(Judge, AClassGetsFreshGlobalsAndMayPrintAndDefineMacros) {
  std::string source = read_file(examples + "escape.cpp");
  source.replace(source.find("class BoardEscapeDiv2"), 21, "class Right");
  source += R"(
#include <cstdio>
#define int long long
std::vector<int> calls(1);
struct BoardEscapeDiv2 {
  std::string findWinner(const std::vector<std::string>& s, int k) {
    std::puts("debugging");
    return ++calls[0] == 1 ? Right().findWinner(s, k) : "stale";
  }
};)";
  EXPECT_EQ(judge_source("escape", source).verdict, Verdict::ac);
}

TEST(Judge, CodeForLocalTestsIsLeftOut) {
  const std::string source = read_file(examples + "escape.cpp") + R"(
#ifndef ONLINE_JUDGE
#error local only
#endif
// BEGIN CUT HERE
int main() { return 1; }
// END CUT HERE
)";
  EXPECT_EQ(judge_source("escape", source).verdict, Verdict::ac);
}

TEST(Judge, AFaultThatCarriesOverShrinksToTwoBoards) {
  std::string source = read_file(examples + "minesweeper.cpp");
  source.replace(source.find("    Cells mines = 0;"), 4, "static ");
  const judge::Judgement judgement = judge_source("minesweeper", source);
  EXPECT_EQ(judgement.verdict, Verdict::wa);
  EXPECT_TRUE(judgement.failure.value().input.starts_with("2\n"));
  EXPECT_THAT(judgement.failure.value().reason, HasSubstr("In case 2"));
}

TEST(Judge, ARuntimeErrorIsTracedToItsLine) {
  const judge::Judgement judgement =
      judge_source("minesweeper", "int* volatile cell;\nint main() {\n  return *cell;\n}\n");
  EXPECT_EQ(judgement.verdict, Verdict::re);
  EXPECT_THAT(judgement.diagnosis, HasSubstr(".cpp:3"));
}

TEST(Judge, ABuildWithAsanIsJudgedByWhatItTouches) {
  EXPECT_EQ(
      judge_source("escape", read_file(examples + "escape.cpp"), "-std=c++17 -fsanitize=address")
          .verdict,
      Verdict::ac);
}

TEST(Judge, ACompileErrorShowsTheMessages) {
  EXPECT_THAT(judge_source("minesweeper", "int main() { return missing; }").diagnosis,
              HasSubstr("missing"));
  const judge::Judgement other_class =
      judge_source("escape", "// class BoardEscapeDiv2\nclass BoardEscape {};\n");
  EXPECT_EQ(other_class.verdict, Verdict::ce);
  EXPECT_THAT(other_class.diagnosis, HasSubstr("neither a main nor a class BoardEscapeDiv2"));
}

TEST(Problems, MakeOnlyValidTestsAndBalancedSuites) {
  for (const judge::Statement& statement : judge::statements()) {
    const auto problem = problem_named(statement.name);
    std::vector<judge::Test> tests = problem->suite(3);
    std::string answers;
    for (const judge::Test& test : tests) answers += test.answers();
    for (const char initial : {'A', 'B'})
      EXPECT_GE(3 * std::ranges::count(answers, initial), std::ranges::count(answers, '\n'));
    EXPECT_EQ(tests.back().input, problem->suite(3).back().input);
    std::ranges::move(problem->fixed_tests(), std::back_inserter(tests));
    for (std::uint64_t index = 0; index < 300; ++index)
      tests.push_back(problem->seeded_test(1, index));
    for (const judge::Test& test : tests)
      EXPECT_NO_THROW(problem->validate(test.input, "test")) << test.input;
  }
}

TEST(Problems, ValidationIsExact) {
  const auto expect = [](const char* problem, const std::string& text, const char* message) {
    EXPECT_THAT([&] { problem_named(problem)->validate(text, "f"); },
                ::testing::ThrowsMessage<InputError>(HasSubstr(message)));
  };
  expect("minesweeper", "1\r\n1 1\r\no\r\n",
         "f:1: the exact format has a line end where this file has a Windows line end");
  expect("minesweeper", "1\n1 1\no", "f:3: the exact format");
  expect("minesweeper", "2\n1 1\no\n1 9\nooooooooo\n",
         "f:4: this case breaks the rule that a board is at most 8x8");
  expect("minesweeper", "1\n1 2\nx.\n", "starts closed");
  expect("escape", "1 2 101\nT.\n", "k is at most 100");
  expect("escape", "1 2 1\nTT\n", "exactly one token");
  expect("escape-div1", "1 1 1\nT\n1 1 1\nT\n", "f:3: an input holds at most 1 case");
}

}  // namespace
}  // namespace grundy::test
