// What `judge` and its kin choose to run, and what they say about it.

#include "tests/support/shell.hpp"

namespace grundy::test {
namespace {

using ::testing::ContainsRegex;
using Judging = Cli;

TEST_F(Judging, TimeBoundsTheWholeRun) {
  // No machine gets through thousands of tests in a millisecond.
  EXPECT_EQ(sh("grundy judge escape $examples/escape.cpp --time 0.001"), 0) << err;
  EXPECT_THAT(out, HasSubstr("tests NOT RUN"));
}

TEST_F(Judging, HintsAtValuesAndEachFailureReplaysFromASharedFolder) {
  ASSERT_EQ(sh("echo 'print(0)' >zero.py; echo 'print(\"Bob\")' >bob.py;"
               "grundy judge minesweeper zero.py --out shared"),
            1);
  EXPECT_THAT(out, HasSubstr("give --values"));
  ASSERT_EQ(sh("grundy judge escape zero.py bob.py --values --out shared | tee table"), 1);
  EXPECT_THAT(out, ContainsRegex("bob.py: .*leave out --values"));
  EXPECT_EQ(sh("eval $(tail -n 1 table)"), 1) << err;
  EXPECT_THAT(out, ::testing::StartsWith("WA: case 1"));
}

TEST_F(Judging, ErrorsGiveTheProblemsOwnRules) {
  EXPECT_EQ(sh("printf '1 1 4\\nT\\n' >k.in; grundy judge escape true --max-k 3 --cases k.in"), 2);
  EXPECT_THAT(err, HasSubstr("case 1 breaks the rule that k is at most 3"));
  EXPECT_EQ(sh("echo 0 | grundy validate minesweeper"), 1);
  EXPECT_THAT(out, HasSubstr("from 1 to its bound (up to 10 boards"));
  EXPECT_EQ(sh("printf '1 1 0\\nT\\n' | grundy validate escape"), 1);
  EXPECT_THAT(out, HasSubstr("k up to 100)"));
  EXPECT_EQ(sh("grundy judge takeaway true --size 9"), 2);
  EXPECT_THAT(err, HasSubstr("the vertices and the edges"));
}

TEST_F(Judging, EveryCommandThatRunsAProgramTakesATimeLimit) {
  ASSERT_EQ(sh("echo 'while True: pass' >spin.py"), 0);
  EXPECT_EQ(sh("grundy worst escape --program spin.py --time 0.01 --time-limit 0.03"), 1);
  EXPECT_THAT(err, HasSubstr("the limit is 0.03 s"));
  EXPECT_EQ(sh("grundy compare --problem escape spin.py spin.py --size 1 --time-limit 0.03"), 1);
  EXPECT_THAT(out, HasSubstr("the limit is 0.03 s"));
  EXPECT_EQ(sh("grundy bench escape --program spin.py --filter 1/spin --counts --time-limit 0.03"),
            1);
  EXPECT_THAT(out, HasSubstr("it gives TLE"));
  EXPECT_EQ(sh("grundy bench escape --time-limit 1"), 2);
}

TEST_F(Judging, ResultsOnOtherInputsAreNotCompared) {
  ASSERT_EQ(sh(R"(for size in 60 70; do grundy bench escape --program $examples/escape.cpp --brief \
      --size $size --filter 1/.*escape.cpp --out $size.json || exit; done)"),
            0)
      << err;
  EXPECT_THAT(out, HasSubstr("worst-1: an open board, with a token in the middle (up to 60x60"));
  EXPECT_EQ(sh("grundy compare 60.json 70.json"), 3);
  EXPECT_THAT(out, HasSubstr("different inputs"));
  EXPECT_EQ(sh("grundy compare 60.json 60.json"), 0);
}

TEST_F(Judging, ExportLeavesOutAnExampleThatWouldEarnAnotherVerdict) {
  EXPECT_EQ(sh("grundy export escape k --size 3 --max-k 1000000000 && ls k/submissions"), 0);
  EXPECT_EQ(out, "accepted\nwrong_answer\n");
  EXPECT_THAT(err, HasSubstr("left out submissions/run_time_error/short_table.cpp"));
}

}  // namespace
}  // namespace grundy::test
