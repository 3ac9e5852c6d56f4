#include <csignal>
#include <cstdlib>

#include "solvers/system/files.hpp"
#include "tests/support/shell.hpp"

namespace grundy::test {
namespace {

TEST_F(Cli, SolvePrintsWinnersValuesOrMoves) {
  EXPECT_EQ(sh("grundy solve minesweeper sample.in - <sample.in; grundy solve minesweeper --value "
               "--engine memo sample.in"),
            0);
  EXPECT_EQ(out, "Bob\nAlice\nBob\nBob\nAlice\nBob\n0\n2\n0\n");
  EXPECT_EQ(sh("grundy solve minesweeper --moves sample.in; echo 1 2 5 TE | grundy solve escape "
               "--moves --engine memo;"
               "echo 1 2 1 0 1 | grundy solve takeaway --moves"),
            0);
  EXPECT_EQ(out, "\n1,2 2,1 2,2 2,3 3,2\n\n1,1>1,2\n0-1\n");
  EXPECT_EQ(err, "");
}

TEST_F(Cli, EarlierAnswersSurviveBadInputAndABudget) {
  EXPECT_EQ(sh("head -n 11 sample.in >cut.in; grundy solve minesweeper cut.in"), 2);
  EXPECT_EQ(out, "Bob\nAlice\n");
  EXPECT_EQ(err, "grundy: cut.in:11: the file is cut off: expected row 3 of 4\n");
  EXPECT_EQ(sh("echo 1 2 1 TE 1 2 5000 TE 1 2 1 TE | grundy solve escape --engine memo"), 3);
  EXPECT_EQ(out, "Alice\n");
  EXPECT_THAT(err, HasSubstr("over budget: <stdin>, case 2"));
  EXPECT_EQ(sh("grundy gen minesweeper --family uniform --size 1000x1000 --density 0.1 | grundy "
               "solve minesweeper"),
            3);
  EXPECT_THAT(err, HasSubstr("vertices"));
}

TEST_F(Cli, BadOptionsAreRefused) {
  for (const std::string words : {"",
                                  "slove",
                                  "solve",
                                  "solve mines",
                                  "solve escape --engine fats",
                                  "solve escape --threads -1",
                                  "solve escape --threads 0",
                                  "solve escape --time-limit nan",
                                  "solve escape --valeu",
                                  "solve escape missing.in",
                                  "solve escape .",
                                  "gen escape --seed 18446744073709551616",
                                  "gen escape --count 1x",
                                  "gen escape --size 20001x1",
                                  "gen escape --density 1.5",
                                  "gen escape --family x",
                                  "census 11x11",
                                  "bench --filter nothing",
                                  "bench --out no/such/x",
                                  "verify escape --cases nowhere",
                                  "judge escape no-such-program",
                                  "report sample.in --out x.html"}) {
    EXPECT_EQ(sh("grundy " + words), 2) << words;
    EXPECT_EQ(out, "") << words;
  }
  sh("grundy solve escape --engine fats");
  EXPECT_THAT(err, HasSubstr("memo, retrograde, parallel, fast"));
  EXPECT_EQ(sh("cmp <(grundy gen escape --seed 010) <(grundy gen escape --seed 10)"), 0);
}

TEST_F(Cli, EverySubcommandHasAnExample) {
  EXPECT_EQ(sh("grundy --version; grundy list; for name in $(grundy --help | awk '/^  [a-z]/ "
               "{print $1}'); do\n"
               "grundy $name --help | grep -A2 ^Example | grep -c \"grundy $name\" >/dev/null && "
               "echo -n + || exit 1; done"),
            0);
  EXPECT_THAT(out, HasSubstr("escape-div1"));
  EXPECT_TRUE(out.ends_with("\n" + std::string(15, '+')));
}

TEST_F(Cli, Graph6AndSparse6MatchNauty) {
  // nauty-listg -e prints each graph as an edge list, which is our own form without the count.
  EXPECT_EQ(sh(R"(nauty-geng -q 6 >a.g6; nauty-geng -qs 5 >b.s6
    for n in 2 4 8 16 17 70; do nauty-genrang -q -S1 -e$((n / 2)) -l1 $n 20; done >c.s6
    nauty-genrang -q -S1 -g -e20 70 10 >d.g6
    for file in a.g6 b.s6 c.s6 d.g6; do
      { wc -l <$file; nauty-listg -eq $file; } | grundy solve takeaway --moves >expected || exit 1
      grundy solve takeaway --moves $file | cmp - expected || exit 1
    done
    nauty-geng -q 6 | grundy solve takeaway --format graph6 | wc -l)"),
            0)
      << err;
  EXPECT_EQ(out, "156\n");
}

TEST_F(Cli, ALyingHeaderAllocatesNothingLarge) {
  if (is_sanitized) GTEST_SKIP() << "AddressSanitizer needs terabytes of addresses";
  for (const std::string command :
       {"echo 1 20000 20000 oo | timeout 5 grundy solve minesweeper",
        "echo 20000 20000 1 >f; timeout 5 grundy solve escape f",
        "echo 1 9999999 9999999 0 1 | timeout 5 grundy solve takeaway",
        "echo 999999999999 1 1 o | timeout 5 grundy solve minesweeper"}) {
    EXPECT_EQ(sh("ulimit -v 50000; " + command), 2) << command;
  }
}

TEST_F(Cli, TheMemoryLimitCoversReadingToo) {
  EXPECT_EQ(sh("grundy gen escape --family open --size 9000x9000 --density 0 >big.in; grundy solve "
               "escape big.in --memory-limit 20"),
            3);
  EXPECT_THAT(err, HasSubstr("20 MB"));
}

TEST_F(Cli, AFullDiskOrAClosedPipeLeavesNoHalfResult) {
  EXPECT_EQ(sh("grundy solve minesweeper sample.in >/dev/full"), 4);
  EXPECT_THAT(err, HasSubstr("No space left"));
  EXPECT_EQ(sh("echo old >kept; trap '' XFSZ; ulimit -f 1; grundy census 6x6 --boards kept "
               ">/dev/null; echo $?; cat kept; ls -A | grep -c tmp"),
            1);
  EXPECT_EQ(out, "4\nold\n0\n");
  EXPECT_EQ(sh("grundy gen escape --count 500 >many.in; trap '' XFSZ; ulimit -f 1; grundy solve "
               "escape many.in >answers; echo $?; grep -cvxE 'Alice|Bob' answers"),
            1);
  EXPECT_EQ(out, "4\n0\n");
  EXPECT_EQ(sh("env --default-signal=PIPE grundy gen escape --count 1000000000 | head -c 1"),
            128 + SIGPIPE);
  EXPECT_EQ(err, "");
}

TEST_F(Cli, CtrlCEndsASearchAndLeavesNoChildOrFile) {
  EXPECT_EQ(sh("grundy gen takeaway --family uniform --size 30x90 >hard.in; timeout "
               "--preserve-status -k 20 -s INT 0.3 grundy solve takeaway hard.in"),
            130);
  EXPECT_EQ(sh(R"(mkdir tmp; echo '#include <cstdio>
    #include <unistd.h>
    int main() { FILE* f = fopen("pid", "w"); fprintf(f, "%d", getpid()); fclose(f); pause(); }' >waits.cpp
    TMPDIR=$PWD/tmp env --default-signal=INT grundy judge escape waits.cpp --time-limit 100 --threads 1 --junit result.xml &
    until [ -s pid ] || ! kill -0 $!; do sleep 0.05; done
    kill -INT $!; wait $!; echo $?; kill -0 $(cat pid) || ls -A tmp result.xml)"),
            2);
  EXPECT_EQ(out, "130\ntmp:\n");
}

TEST_F(Cli, AJudgedFailureIsSavedAndItsCommandReplays) {
  EXPECT_EQ(sh(R"(cp $examples/wrong/escape_parity_only.cpp "my 'best'.cpp"
    grundy judge escape "my 'best'.cpp" --out saved >first; cat saved/*.in saved/*.ans
    grundy validate escape saved/*.in && eval $(tail -n 1 first) --json --out saved | sed -n 1,4p)"),
            1);
  EXPECT_THAT(out, HasSubstr("1 3 3\nT.E\nBob\n1 of 1 file valid\n{\n  \"verdict\": \"WA\",\n  "
                             "\"boards\": 1,\n  \"runs\": 1,"));
}

TEST_F(Cli, NoOutputOverwritesAnInput) {
  EXPECT_EQ(
      sh(R"(cp sample.in was; grundy verify escape --count 1 --save a.json >/dev/null; cp a.json b.json
    grundy explain minesweeper --svg=./sample.in sample.in; echo $?
    grundy judge minesweeper cat --junit sample.in -- sample.in; echo $?
    grundy report --out a.json b.json; echo $?; cmp was sample.in && cmp a.json b.json)"),
      0);
  EXPECT_EQ(out, "2\n2\n2\n");
}

TEST_F(Cli, APrintedCommandStartsAsTheUserDid) {
  EXPECT_EQ(sh("ln -s $(which grundy) mine; ./mine judge minesweeper true"), 1);
  EXPECT_THAT(out, HasSubstr("./mine judge minesweeper true --cases"));
}

TEST_F(Cli, AMixKeepsToTheDensity) {
  EXPECT_EQ(sh("grundy gen minesweeper --density 0 --count 99 | tr -cd .; grundy gen escape "
               "--density 0 --count 99 | tr -cd T"),
            0);
  EXPECT_EQ(out, "");
}

TEST_F(Cli, AGraphNeedsNoCaseCount) {
  EXPECT_EQ(
      sh(R"(for text in '3 3\r\n0 1\n1 2\n2 0\n2 1 0 1' '1 0' '1 2 1 0 1' '1\n2 0'; do printf "$text" | grundy solve takeaway --value; done)"),
      0);
  EXPECT_EQ(out, "0\n2\n1\n2\n0\n");
}

TEST_F(Cli, ExportIsRepeatableAndNeverOverwrites) {
  EXPECT_EQ(sh("grundy export escape a && grundy export escape b && diff -r a b && grundy validate "
               "escape a/data/*/*.in b"),
            0);
  EXPECT_EQ(sh("echo mine >a/data/sample/001-sample.in; grundy export escape a; echo $?; cat "
               "a/data/sample/001-sample.in"),
            0);
  EXPECT_EQ(out, "2\nmine\n");
  EXPECT_EQ(sh("grundy export escape a --force && diff -r a b"), 0);
}

TEST_F(Cli, VerifyHasAnExitCodeForEachOutcome) {
  EXPECT_EQ(sh("grundy verify --count 100 --save v.json --junit v.xml && grundy report v.json "
               "--out v.html"),
            0)
      << out;
  EXPECT_EQ(sh("echo Bob Bob Bob >sample.ans; grundy verify minesweeper --cases ."), 1);
  EXPECT_THAT(out, HasSubstr("Replay: grundy verify minesweeper --cases ."));
  EXPECT_EQ(sh("grundy verify takeaway --family uniform --size 100x400 --count 3"), 3);
}

TEST_F(Cli, WorstPrintsAnInputThatSolveReads) {
  EXPECT_EQ(sh("grundy worst minesweeper --size 5x6 --time 0.1 | grundy solve minesweeper"), 0);
  EXPECT_THAT(err, HasSubstr("on a random input"));
  EXPECT_EQ(sh("grundy worst escape-div1 --program $examples/escape_div1.cpp --time 0.1 | grundy "
               "validate escape-div1"),
            0);
}

TEST_F(Cli, TheGateFailsOnMoreWorkAChangedAnswerOrAWrongProgram) {
  EXPECT_EQ(
      sh("grundy bench --counts --filter wheel --out new.json && grundy compare new.json new.json"),
      0);
  EXPECT_EQ(
      sh(R"(sed -E 's/"states": [0-9]+/"states": 1/' new.json >old.json; grundy compare old.json new.json --markdown m.md)"),
      1);
  EXPECT_THAT(out, HasSubstr("more work"));
  EXPECT_EQ(sh(R"(printf '#!/bin/sh\ngrundy "$@" | sed "s/ 1$/ 2/"' >other; chmod +x other
    grundy compare $(which grundy) other --filter wheel-8/fast)"),
            1);
  EXPECT_THAT(out, HasSubstr("its answer changed from 1 to 2"));
  EXPECT_EQ(sh("grundy compare --problem escape $examples/escape.cpp "
               "$examples/wrong/escape_parity_only.cpp"),
            1);
  EXPECT_EQ(sh("grundy bench escape --filter worst-1 --program $examples/escape.cpp"), 0);
  EXPECT_THAT(out, HasSubstr("escape.cpp"));
}

#ifdef HAS_MPI
TEST_F(Cli, RanksGiveTheResultOfOneProcessEvenAfterAKill) {
  EXPECT_EQ(
      sh(R"(mpi="mpirun --oversubscribe --allow-run-as-root --mca btl self,vader -n 3 grundy-mpi"
    grundy census 8x8 --json --boards one.in >one.json
    grundy census 8x8 --threads 1 --checkpoint saved >/dev/null &
    until [ -e saved ] || ! kill -0 $!; do sleep 0.01; done
    kill -KILL $!; wait
    ! grep -q 368335390 saved || exit 1
    $mpi census 8x8 --json --boards many.in --checkpoint saved >many.json && cmp one.json many.json && cmp one.in many.in &&
    cmp <(grundy verify --count 900 --json | grep -v seconds) <($mpi verify --count 900 --json | grep -v seconds))"),
      0)
      << err;
}
#endif

}  // namespace
}  // namespace grundy::test
