#include <array>

#include "tests/support/shell.hpp"

namespace grundy::test {
namespace {

TEST_F(Cli, CheckPrintsWhatSolveProved) {
  for (const std::string game : {"minesweeper", "escape", "takeaway", "cram", "node-kayles"}) {
    EXPECT_EQ(sh("game=" + game + R"(
        grundy gen $game --size 4x5 --count 300 >in && grundy solve $game in --value >values &&
        grundy solve $game in --proof p >winners && grundy solve $game in | cmp - winners &&
        grundy check $game in p | cmp - values)"),
              0)
        << game << err;
    EXPECT_EQ(err, "");
  }
}

TEST_F(Cli, CheckNamesTheHintsThatItTrusts) {
  EXPECT_EQ(sh("echo 1 27 2 3 3 >in; kayles solve in --proof p && kayles check in p"), 0) << err;
  EXPECT_EQ(out, "Alice\nBob\n8\n0\n");
  EXPECT_EQ(err, "Taken on trust, beside the game's rules: parts\n");
}

TEST_F(Cli, CheckTellsAFalseProofFromNoProof) {
  ASSERT_EQ(sh("echo 2 2 .. .. 3 4 .... .... .... >in; grundy solve cram in --proof p"), 0) << err;
  EXPECT_EQ(sh("echo 2 2 .. .. 3 4 .... .... ...# | grundy check cram - p"), 1);
  EXPECT_EQ(out, "0\n");
  EXPECT_THAT(err, HasSubstr("p is refuted: <stdin>, case 2: claim "));
  EXPECT_THAT(err, HasSubstr("may be for another input"));
  EXPECT_EQ(sh("echo 2 2 .. .. | grundy check cram - p"), 1);
  EXPECT_THAT(err, HasSubstr("more cases than the input"));
  EXPECT_EQ(sh("grundy check minesweeper sample.in p"), 1);
  EXPECT_THAT(err, HasSubstr("it is a proof in cram"));

  EXPECT_EQ(sh("grundy check cram in in"), 2);
  EXPECT_THAT(err, HasSubstr("in: it is not a proof"));
  EXPECT_EQ(sh("head -c -3 p >cut; grundy check cram in cut"), 2);
  EXPECT_THAT(err, HasSubstr("cut: it is not a whole proof"));
  EXPECT_EQ(sh("echo grundy-proof 2 cram | grundy check cram in -"), 2);
  EXPECT_THAT(err, HasSubstr("another version"));
}

TEST_F(Cli, CheckNamesWhatDamagedAProof) {
  ASSERT_EQ(sh("echo 2 2 .. .. >one; { cat one; echo 1 2 ..; } >in\n"
               "grundy solve cram one --proof short && grundy solve cram in --proof p"),
            0);
  for (const std::string end : {"\\n", "\\r\\n"}) {
    EXPECT_EQ(sh("{ cat p; printf '" + end + "'; } | grundy check cram in -"), 0) << err;
    EXPECT_EQ(out, "0\n1\n");
  }
  for (const auto& [damage, cause, values] : std::vector<std::array<std::string, 3>>{
           {"head -c $(wc -c <short) p", "it ends before case 2: it is cut short", "0\n"},
           {"cat short; echo", "it ends before case 2: it is cut short", "0\n"},
           {"head -n 1 p", "it ends before case 1: it is cut short", ""},
           {"head -c 17 p", "it is not a whole proof: it ends inside its first line", ""},
           {"cat p; echo end", "stray bytes follow", "0\n1\n"},
           {"sed 's/$/\\r/' p", "it was saved or sent as text, which changed its line ends", ""},
           {R"(printf '\xef\xbb\xbf'; cat p)", "it was saved or sent as text, which added", ""}}) {
    EXPECT_EQ(sh("{ " + damage + "; } >bad; grundy check cram in bad"), 2) << damage;
    EXPECT_THAT(err, HasSubstr("bad: " + cause));
    EXPECT_EQ(out, values) << damage;
  }
}

TEST_F(Cli, AnUnansweredCaseIsNotPassedOffAsProved) {
  EXPECT_EQ(sh("grundy gen cram --family empty --size 17x17 >in; echo 1 2 .. >>in\n"
               "grundy solve cram in --proof p"),
            3);
  EXPECT_EQ(sh("test -e p"), 1);
  EXPECT_EQ(sh("grundy solve cram in --proof p --keep-going"), 3);
  EXPECT_EQ(sh("grundy check cram in p"), 3);
  EXPECT_EQ(out, "?\n1\n");
}

TEST_F(Cli, SolveRefusesWhatAProofCannotGoWith) {
  for (const std::string more : {"--engine memo", "--moves", "sample.in"})
    EXPECT_EQ(sh("grundy solve minesweeper --proof p sample.in " + more), 2) << more;
  EXPECT_EQ(sh("grundy solve minesweeper sample.in --proof sample.in"), 2);
  EXPECT_EQ(sh("grundy solve minesweeper sample.in --proof -"), 2);
  EXPECT_EQ(sh("test -e p"), 1);
}

TEST_F(Cli, StoredProofsStillCheck) {
  EXPECT_EQ(sh("cd $examples/../tests/stored/proofs-1\n"
               "for input in *.in; do game=${input%.in}\n"
               "  grundy check $game $input $game.proof | cmp - <(grundy solve $game $input "
               "--value) || exit 1\n"
               "done; ls *.proof | wc -l"),
            0)
      << err;
  EXPECT_EQ(out, "5\n");
}

}  // namespace
}  // namespace grundy::test
