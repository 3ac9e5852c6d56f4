// The judge on machines, under parents, and with programs that get in its way.

#include <string>

#include "tests/support/shell.hpp"

namespace grundy::test {
namespace {

using ::testing::ContainsRegex;
using ::testing::StartsWith;

class Submissions : public Cli {};

TEST_F(Submissions, NoVariableMakesALauncher) {
  EXPECT_EQ(sh("GRUNDY_LAUNCHER=1 grundy solve minesweeper sample.in"), 0);
  EXPECT_THAT(out, HasSubstr("Alice"));
}

TEST_F(Submissions, SignalsThatOurParentIgnoresOrBlocksChangeNoVerdict) {
  const std::string judge = R"(printf '1\n1 1\no\n' >one.in
    env --ignore-signal=CHLD,USR1 --block-signal=USR1 grundy judge minesweeper sh --cases one.in -- -c )";
  EXPECT_EQ(sh(judge + "'echo Alice; exit 3'"), 1);
  EXPECT_THAT(out, HasSubstr("RE: it exited with code 3"));
  EXPECT_EQ(sh(judge + "'echo Alice; kill -USR1 $$'"), 1);
  EXPECT_THAT(out, HasSubstr("SIGUSR1"));
}

TEST_F(Submissions, NoProcessOutlivesTheJudgeWhoeverIsKilled) {
  EXPECT_EQ(sh(R"sh(mkdir tmp; cat >stays.cpp <<'END'
#include <stdio.h>
#include <unistd.h>
bool open[9][9], wait4[9];
int main(int count, char**) {
  alarm(100);
  if (int child = fork()) fprintf(freopen("pids", "w", stdout), "%d %d %d\n", getppid(), getpid(), child);
  else if (count > 1) setsid();
  fflush(stdout);
  pause();
}
END
    alive() { grep -qs '^State:.[RSD]' /proc/$1/status; }
    for victims in harness launcher server "harness launcher"; do
      rm -f pids; leaves=yes; [[ $victims == *\ * ]] && leaves=
      TMPDIR=$PWD/tmp grundy judge minesweeper stays.cpp --threads 1 --time-limit 100 -- $leaves &
      harness=$!
      until [ -s pids ] || ! alive $harness; do sleep 0.05; done
      read server run child <pids
      launcher=$(awk '/^PPid/ { print $2 }' /proc/$server/status)
      ids=; for name in $victims; do ids+=" ${!name}"; done
      kill -STOP $ids; kill -KILL $ids; wait $harness; echo $?
      for pid in $launcher $server $run $child; do
        for _ in {1..200}; do alive $pid && sleep 0.05 || break; done
        if alive $pid; then echo "left after $victims"; kill -KILL $pid; fi
      done
    done)sh"),
            0);
  EXPECT_EQ(out, "137\n4\n4\n137\n");
}

TEST_F(Submissions, WhatCannotBeRunIsNamed) {
  const auto expect = [&](const std::string& script, const char* message) {
    EXPECT_EQ(sh(script), 2) << script;
    EXPECT_THAT(err, HasSubstr(message));
  };
  expect("echo 1 >a.py; g=$(which grundy); PATH=/nowhere $g judge escape a.py", "needs python3");
  expect("echo 1 >a.java; g=$(which grundy); PATH=/nowhere $g judge escape a.java", "needs java");
  expect("echo 1 >a.kt; grundy judge escape a.kt", "the extension .kt is unknown");
  expect("grundy judge escape missing.py", "missing.py");
  expect("grundy judge escape python3 -- -u missing.py", "missing.py: no such file");
  expect("grundy judge escape python3 a.py", "arguments follow --");
  expect(R"(printf '#!/usr/bin/env sh\r\necho Bob\r\n' >s; chmod +x s; grundy judge escape s)",
         "s:1: the #! line ends in CR");
  expect("echo '#!/usr/bin/env no-such' >s; grundy judge escape s", "s needs no-such");
}

TEST_F(Submissions, AScriptKeepsItsOwnInterpreter) {
  EXPECT_EQ(sh(R"(printf '1 1 1\nT\n' >one.in; printf '#!/bin/sh\necho Bob\n' >a.py
    printf '#!/usr/bin/env python3\nprint("Bob")\n' >b.py; chmod +x a.py b.py
    grundy judge escape a.py b.py --cases one.in)"),
            0);
  EXPECT_THAT(out, ContainsRegex("a.py .* the executable\nb.py .* the whole Python program"));
}

TEST_F(Submissions, AFullOrNoexecFolderIsTheHarnesssFault) {
  if (sh("mkdir tmp; unshare -rm mount -t tmpfs none tmp") != 0)
    GTEST_SKIP() << "it needs a mount namespace";
  for (const auto& [options, cause] :
       {std::pair{"size=200k", "No space left on device"}, {"noexec", "mounted noexec"}}) {
    EXPECT_EQ(sh(std::string("unshare -rm sh -c 'mount -t tmpfs -o ") + options +
                 " none tmp; TMPDIR=$PWD/tmp grundy judge escape \"$0\"' $examples/escape.cpp"),
              4);
    EXPECT_THAT(err, HasSubstr(cause));
  }
}

TEST_F(Submissions, SeveralProgramsGiveOneTable) {
  EXPECT_EQ(sh(R"(mkdir t; printf '1 2 1\nTE\n' >t/a.in; printf '1 2 2\nT.\n' >t/b.in
    printf '1 1 1\nT\n' >t/c.in; echo 'print("Alice")' >alice.py; echo 'print(' >broken.py
    cp $examples/escape.cpp .; grundy judge escape escape.cpp alice.py broken.py --cases t --junit j.xml)"),
            1);
  EXPECT_THAT(out, ContainsRegex("escape.cpp +AC +3 .*\nalice.py +WA +3 .*\nbroken.py +CE\n"));
  EXPECT_THAT(out, ContainsRegex("2 of 3\n.*\nt/b.in +\\. +WA +CE\nt/c.in +\\. +WA +CE\n"));
  EXPECT_EQ(sh("grep -c '<testcase' j.xml; grep 'name=\"alice.py\"' j.xml"), 0);
  EXPECT_THAT(out, ContainsRegex("^3\n.* time=\"[0-9.]*[1-9]"));
}

TEST_F(Submissions, OtherCommandsTakePythonToo) {
  EXPECT_EQ(
      sh(R"(echo 'print("Bob")' >bob.py; grundy worst escape --program bob.py --time 0.1 >slow.in
    grundy validate escape slow.in && grundy compare --problem escape bob.py bob.py)"),
      1);
  EXPECT_THAT(out, HasSubstr("the new program gets WA"));
}

TEST_F(Submissions, TheReportSaysHowLittleAnAcCovers) {
  EXPECT_EQ(sh(R"(printf '1 1 1\nT\n' >one.in; echo 'print("Bob")' >bob.py
    grundy judge escape bob.py --cases one.in --time-limit 9 --json >j.json; grundy report j.json)"),
            0);
  EXPECT_EQ(out,
            "bob.py gets AC on escape (the winners of 1 board in 1 run, only from one.in; limits "
            "of 9 s and 256 MB)\n");
}

/// A program gets the verdict that its own runtime would give it. Bob wins every input.
class Runtimes : public Cli {
 protected:
  std::string judged(const std::string& file, const std::string& source, int runs = 1) {
    sh("mkdir -p t; for n in $(seq " + std::to_string(runs) +
       R"(); do printf '1 1 %d\nT\n' $n >t/$n.in; done; cat >)" + file + " <<'END'\n" + source +
       "\nEND\nPYTHONHASHSEED=random grundy judge escape " + file +
       " --cases t --threads 1 --time-limit 20");
    return out + err;
  }
};

TEST_F(Runtimes, RunsDoNotAllShareOneHashSeed) {
  // It counts the seeds that it has met.
  const std::string seeds = R"(log = open("seeds", "a+"); print(hash("x"), file=log); log.seek(0)
seeds = len(set(log))
)";
  EXPECT_THAT(judged("a.py", seeds + "print('Bob' if seeds < 8 else 'zz')", 8), StartsWith("WA"));
  sh("rm -r seeds t");
  EXPECT_THAT(judged("a.py", seeds + "print('Bob' if seeds > 2 else 'zz')"),
              HasSubstr("does not always repeat"));
}

TEST_F(Runtimes, PythonImportsWhatItWouldAlone) {
  sh("mkdir real; for name in code dis token; do echo 'word = \"Bob\"' >real/$name.py; "
     "done; ln -s real/main.py link.py");
  EXPECT_THAT(judged("link.py", R"(import code, dis, token
print(*{code.word, dis.word, token.word})
)"),
              StartsWith("AC"));
  EXPECT_THAT(judged("link.py", "import token\ntoken.missing"),
              StartsWith("RE: it threw AttributeError at link.py:2"));
}

TEST_F(Runtimes, PythonHasItsBuiltinsAndItsWholeRecursionLimit) {
  const std::string depths = R"(import sys
def dive(depth):
    try:
        return dive(depth + 1)
    except RecursionError:
        return depth
seen = [sys.getrecursionlimit(), dive(0)]
sys.setrecursionlimit(300)
seen = __builtins__.str(seen + [sys.getrecursionlimit(), dive(0)])
sys.setrecursionlimit(2**31 - 1)
if len(sys.argv) > 1: open("alone", "w").write(seen)
print("Bob" if seen == open("alone").read() else seen))";
  ASSERT_EQ(sh("python3 - alone <<'END'\n" + depths + "\nEND"), 0);
  EXPECT_THAT(judged("a.py", depths), StartsWith("AC"));
}

TEST_F(Runtimes, JavaRunsNoHelperInPlaceOfTheSolution) {
  const std::string bob = R"({ public String findWinner(String[] s, int k) { return "Bob"; } })";
  EXPECT_THAT(judged("A.java", "class Brute " + bob + "class BoardEscapeDiv2 {}"),
              ContainsRegex("^RE: .*BoardEscapeDiv2.findWinner"));
  EXPECT_THAT(
      judged("A.java", "abstract class Base " + bob + "class BoardEscapeDiv2 extends Base {}"),
      StartsWith("AC"));
  EXPECT_THAT(judged("A.java", R"(class Reader {}
class Solution { public static void main(String[] a) { System.out.println("Bob"); } }
class Brute { public static void main(String[] a) {} })"),
              StartsWith("AC"));
}

TEST_F(Runtimes, JavaFailsWhereAJvmWould) {
  EXPECT_THAT(judged("A.java", R"(public class A { public static void main(String[] a) {
    for (char c : "Bob".toCharArray()) System.out.write(c); } })"),
              StartsWith("WA: case 1: expected Bob, got nothing"));
  EXPECT_THAT(judged("A.java", R"(public class A {
    private static void main(String[] a) { System.out.println("Bob"); } })"),
              ContainsRegex("^RE: .*public static void main"));
}

TEST_F(Runtimes, JavaHasItsHeapAndOutlivesAThreadThatThrows) {
  const std::string start = "class A { public static void main(String[] a) { ";
  const std::string end = "new Thread(() -> { throw new Error(); }).start(); } }";
  EXPECT_THAT(
      judged("A.java", start + R"(a = new String[50 << 20]; System.out.print("Bob"); )" + end),
      StartsWith("AC"));
  EXPECT_THAT(
      judged("A.java", start + end),
      StartsWith("WA: case 1: expected Bob, got nothing; a thread threw Error at A.java:1"));
}

TEST_F(Runtimes, AGlobalsNameMayStartWithUnderscores) {
  EXPECT_THAT(judged("a.cpp", R"(#include <cstdio>
bool _exit[55], _end[55], _start[55], _init[55], __fork[55], __read[55];
int main() { _exit[1] = _end[1] = true; std::puts("Bob"); })"),
              StartsWith("AC"));
}

TEST_F(Runtimes, TheProblemsClassMayBeAnAlias) {
  const std::string solver = R"(#include <string>
#include <vector>
struct Solver { std::string findWinner(std::vector<std::string>, int) { return "Bob"; } };
)";
  for (const char* alias : {"typedef Solver BoardEscapeDiv2;", "using BoardEscapeDiv2 = Solver;"})
    EXPECT_THAT(judged("a.cpp", solver + alias), StartsWith("AC")) << alias;
}

TEST_F(Runtimes, DirectionControlsDoNotReachTheTerminal) {
  EXPECT_THAT(
      judged("a.py", R"(import os; os.write(2, "\u202e \u2066 \u200f \u061c \u05d0".encode()))"),
      HasSubstr(R"(\xe2\x80\xae \xe2\x81\xa6 \xe2\x80\x8f \xd8\x9c )"
                "\xd7\x90"));
  sh("grundy judge escape a.py --cases t --json");
  EXPECT_THAT(out, HasSubstr(R"(\u202e \u2066 \u200f \u061c \u05d0)"));
}

}  // namespace
}  // namespace grundy::test
