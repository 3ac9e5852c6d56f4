#include "tests/support/shell.hpp"

namespace grundy::test {
namespace {

/// The second case is over budget for `memo` at once, on any machine.
const std::string mixed = "echo 1 2 1 TE 1 3 5000 T.E 1 3 4 T.E >mixed.in\n";

TEST_F(Cli, KeepGoingMarksAHardCaseAndGoesOn) {
  EXPECT_EQ(sh(mixed + "grundy solve escape --engine memo --keep-going mixed.in mixed.in"), 3);
  EXPECT_EQ(out, "Alice\n?\nBob\nAlice\n?\nBob\n");
  EXPECT_THAT(err, HasSubstr("over budget: mixed.in, case 2: "));
  EXPECT_THAT(err, HasSubstr("no answer for 2 of 6 cases"));
  EXPECT_EQ(sh("grundy solve escape --engine memo --keep-going --moves mixed.in"), 3);
  EXPECT_EQ(out, "1,1>1,2\n?\n\n");
  EXPECT_EQ(sh("grundy solve escape --keep-going mixed.in"), 0);
  EXPECT_EQ(sh("echo 1 >>mixed.in; grundy solve escape --engine memo --keep-going mixed.in"), 2);
  EXPECT_EQ(out, "Alice\n?\nBob\n");
}

TEST_F(Cli, JsonLinesCarryTheCaseAndTheReason) {
  EXPECT_EQ(sh(mixed + "grundy solve escape --engine memo --keep-going --json mixed.in"), 3);
  EXPECT_TRUE(out.starts_with(R"({"case":1,"winner":"Alice","value":1,"states":)")) << out;
  EXPECT_THAT(out, HasSubstr(R"({"case":2,"winner":null,"value":null,"reason":")"));
  EXPECT_THAT(out, HasSubstr(R"({"case":3,"winner":"Bob","value":0,)"));
  EXPECT_EQ(sh("cp mixed.in 'a\"b'; grundy solve escape --json mixed.in 'a\"b'"), 0);
  EXPECT_THAT(out, HasSubstr(R"({"file":"a\"b","case":3,)"));
}

TEST_F(Cli, AnotherGameOrFormatIsSuggestedOnlyIfItReadsTheFile) {
  for (const auto& [command, advice] : std::initializer_list<std::pair<std::string, std::string>>{
           {"grundy solve escape sample.in", "(the game minesweeper reads this file)"},
           {"echo 1 3 4 T.E | grundy explain minesweeper", "(the game escape reads this file)"},
           {"echo 'E?~o' | grundy solve takeaway", "(--format graph6 reads this file)"},
           {R"(printf 'p edge 2 1\ne 1 2\n' | grundy solve takeaway)", "(--format dimacs reads"},
           {"echo 0 1 >f; grundy solve takeaway <f", "(--format edgelist reads this file)"},
           {"echo 1 3 4 T?E | grundy solve minesweeper", ""},
           {"echo 2 2 o# oo | grundy solve minesweeper", ""},
           {"echo 'E?~' | grundy solve takeaway", ""}}) {
    EXPECT_EQ(sh(command), 2) << command;
    EXPECT_THAT(err, HasSubstr(advice)) << command;
    EXPECT_EQ(!err.contains("reads this"), advice.empty()) << err;
  }
}

TEST_F(Cli, FormatsGoByExtensionOrByName) {
  EXPECT_EQ(
      sh(R"(printf '0 1\n1 2\n2 3\n' >path.EDGELIST; printf 'p edge 3 2\ne 1 2\ne 2 3\n' >path.col
    grundy solve takeaway --value path.EDGELIST path.col &&
    grundy solve takeaway --value --format DIMACS <path.col && grundy solve takeaway --format graph6)"),
      0);
  EXPECT_EQ(out, "2\n1\n1\n");
}

TEST_F(Cli, ASmallXAmongManyDotsIsNoFinishedGame) {
  EXPECT_EQ(sh("echo 3 3 x.. ... ..x | grundy solve minesweeper"), 2);
  EXPECT_EQ(out, "");
  EXPECT_EQ(sh("echo 3 3 .xx xxx xx. | grundy solve minesweeper"), 0);
  EXPECT_EQ(out, "Bob\n");
}

TEST_F(Cli, TheMemoryLimitHoldsWithMovesAndWithManyThreads) {
  if (is_sanitized) GTEST_SKIP() << "AddressSanitizer's own memory would count";
  EXPECT_EQ(sh(R"sh(within() {
      command time -o peak -q -f %M grundy solve "${@:2}" --memory-limit $1 >/dev/null
      echo $? $(($(cat peak) <= $1 * 1024 * 11 / 10))
    }
    grundy gen escape --family open --size 1500x1500 --density 0.5 >tokens.in
    within 60 escape tokens.in --moves --engine retrograde
    grundy gen minesweeper --family uniform --size 8x8 --density 0.2 --count 200000 >many.in
    within 16 minesweeper many.in --threads 64
    grundy gen minesweeper --family lattice --size 4000x4000 >lattice.in
    within 100 minesweeper lattice.in --threads 64)sh"),
            0);
  EXPECT_EQ(out, "3 1\n0 1\n3 1\n") << err;
}

TEST_F(Cli, AThreadThatCannotStartIsNoAbort) {
  if (is_sanitized) GTEST_SKIP() << "AddressSanitizer needs terabytes of addresses";
  // The stacks of so many threads do not fit in these addresses.
  const int status =
      sh(R"(grundy gen takeaway --family uniform --size 30x90 >hard.in; ulimit -v 200000
    grundy solve takeaway hard.in --threads 100 --memory-limit 4000 --time-limit 20)");
  EXPECT_TRUE(status == 3 || status == 4) << status << err;
}

#ifdef HAS_MPI
const std::string mpirun =
    "mpirun() { timeout 120 mpirun --oversubscribe --allow-run-as-root --mca btl self,vader "
    "\"$@\"; }\n";

TEST_F(Cli, RanksSolveABatchInOrder) {
  EXPECT_EQ(sh(mpirun + R"(grundy gen takeaway --family uniform --size 8x12 --count 60 >graphs.in
    echo Ann Bob >named.el
    for how in --value --moves; do
      mpirun -n 3 grundy-mpi solve takeaway $how graphs.in named.el - <graphs.in >spread &&
      grundy solve takeaway $how graphs.in named.el graphs.in | cmp - spread || exit 1
    done)"),
            0)
      << err;
  const std::string solve = mpirun + mixed + "mpirun -n 3 grundy-mpi solve escape --engine memo ";
  EXPECT_EQ(sh(solve + "mixed.in --keep-going"), 3);
  EXPECT_EQ(out, "Alice\n?\nBob\n");
  EXPECT_EQ(sh(solve + "mixed.in"), 3);
  EXPECT_EQ(out, "Alice\n");
  EXPECT_THAT(err, HasSubstr("mixed.in, case 2"));
  EXPECT_EQ(sh(solve + "mixed.in missing.in --keep-going"), 2);
  EXPECT_EQ(out, "Alice\n?\nBob\n");
}

TEST_F(Cli, AnErrorOnAnyRankEndsTheJobWithItsMessage) {
  EXPECT_EQ(
      sh(mpirun + R"(mkdir -p leader/saved other; job="grundy-mpi census 6x6 --checkpoint saved/x"
    mpirun -n 1 -wdir $PWD/leader $job : -n 1 -wdir $PWD/other $job)"),
      2);
  EXPECT_THAT(err, HasSubstr("rank 1: "));
  EXPECT_THAT(err, HasSubstr("saved/x"));
}
#endif

}  // namespace
}  // namespace grundy::test
