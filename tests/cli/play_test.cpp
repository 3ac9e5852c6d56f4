#include "tests/support/shell.hpp"

namespace grundy::test {
namespace {

TEST_F(Cli, PlayPrintsThePositionAfterTheMoves) {
  for (const auto& [command, position] : std::vector<std::pair<std::string, std::string>>{
           {"grundy play minesweeper sample.in --case 2 2,2 1,3", "1\n3 3\n.xx\noxx\noo.\n"},
           {"echo 1 4 3 T..E | grundy play escape - '1,1>1,2'", "1 4 3\n...E\n@ 1 2 2\n"},
           {"echo 1 4 3 T..E | grundy play escape - '1,1>1,2' '1,2>1,3' '1,3>1,4'",
            "1 4 3\n...E\n"},
           {"echo 1 2 3 TT | grundy play escape - '1,1>1,2' '1,2:3>1,1'",
            "1 2 3\n..\n@ 1 1 2\n@ 1 2 2\n"},
           {"echo 1 4 3 0 1 1 2 2 3 | grundy play takeaway - 0 1-0", "1\n3 1\n1 2\n"},
           {"echo 2 2 .. .. | grundy play cram - 2,1-1,1", "2 2\n#.\n#.\n"},
           {"echo Ch | grundy play node-kayles --format graph6 - 0", "1\n2 1\n0 1\n"},
           {"echo 1 4 | kayles play - 2,1,2 -- 1,1", "1 1\n"},
           {R"(echo '{"T.E"} 2' | grundy play escape -)", "1 3 2\nT.E\n"}}) {
    EXPECT_EQ(sh(command), 0) << command << err;
    EXPECT_EQ(out, position) << command;
  }
}

TEST_F(Cli, PlayNamesTheMoveThatItRefusesAndWhy) {
  for (const auto& [command, reason] : std::vector<std::pair<std::string, std::string>>{
           {"grundy play minesweeper sample.in 2,2", "has several cases; choose one with --case"},
           {"grundy play minesweeper sample.in 1,1", "has several cases"},
           {"grundy play minesweeper sample.in --case 4", "has only 3 cases"},
           {"grundy play minesweeper sample.in --case 2 2,2 2,2",
            "move 2: the move 2,2 is illegal: that cell is open"},
           {"grundy play minesweeper sample.in --case 2 2,2x", "move 1: '2,2x' is not a move"},
           {"grundy play minesweeper sample.in --case 2 0,1", "its numbers start at 1"},
           {"echo 1 2 3 TT | grundy play escape - '1,1>1,2' '1,2>1,1'", "as in 1,2:2>1,1"},
           {"echo 1 2 3 T. | grundy play escape - '1,1:2>1,2'", "no such token"},
           {"echo 1 2 3 T. | grundy play escape - '9,1>1,2'", "off the board"},
           {"echo 1 2 1 0 1 | grundy play takeaway - 0 1", "move 2: the move 1 is illegal"},
           {"echo 1 2 1 0 1 | grundy play takeaway - 4294967296", "too large"},
           {"echo 2 2 .. .. | grundy play cram - 1,1-2,2", "do not share a side"},
           {"echo 1 1 0 | grundy play node-kayles - 1", "no such vertex"},
           {"echo 1 2 | kayles play - 7", "the moves are 1,1 0"},
           {"echo 1 2 | kayles play - 0 0", "move 2: the move 0 is illegal: the game is over"}}) {
    EXPECT_EQ(sh(command), 2) << command;
    EXPECT_EQ(out, "") << command;
    EXPECT_THAT(err, HasSubstr(reason)) << command;
  }
}

TEST_F(Cli, EscapeReadsTokensWithTheirOwnCounters) {
  ASSERT_EQ(sh(R"(printf '1 3 2\r\n.TE\r\n @ 1 2 1\r\n@1 2 1\r\n@ 1 2 1\r\n1 2 1 T.\n' >in
    grundy solve escape --value in; grundy solve escape --moves in)"),
            0)
      << err;
  EXPECT_EQ(out, "3\n1\n1,2:2>1,1\n1,1>1,2\n");
  for (const auto& [line, reason] : std::vector<std::pair<std::string, std::string>>{
           {"@ 1 3 1", "cannot be on an obstacle or an exit"},
           {"@ 2 1 1", "a token's row"},
           {"@ 1 1 0", "a token's counter"},
           {"@ 1 1\\n1 1 1 T", "'@ row column counter'"}}) {
    EXPECT_EQ(sh("printf '1 3 2\\n.TE\\n" + line + "\\n' | grundy solve escape"), 2) << line;
    EXPECT_THAT(err, ::testing::AllOf(HasSubstr("<stdin>:3: "), HasSubstr(reason)));
  }
  EXPECT_EQ(sh("printf '1 3 2\\n.TE\\n@ 1 1 1\\n' | grundy validate escape-div1"), 1);
  EXPECT_THAT(out, HasSubstr("no token has a counter of its own"));
}

TEST_F(Cli, ExplainGivesAUsersGameItsPartsAndReplies) {
  ASSERT_EQ(sh("echo 2 1 4 | kayles explain --move-time 60"), 0) << err;
  EXPECT_THAT(out, HasSubstr("Part 1,1; value 1, by search\nPart 1,4; value 1, by search\n"));
  EXPECT_THAT(out, HasSubstr("2 moves to value 2: 2,1,3 2,1,1; 3,1,1,2 2,1,1\n"));
  EXPECT_THAT(out, HasSubstr("The XOR of the values is 0"));
}

TEST_F(Cli, MovesOnARenumberedGraphComeWithTheFilesNames) {
  ASSERT_EQ(
      sh(R"(printf 'Ann "New York"\n"New York" Cy\n' >names.el; printf '30 4\n4 100\n' >numbers.el
    printf '1 0\n1 2\n' >plain.el; printf 'p edge 3 2\ne 1 2\ne 2 3\np edge 2 0\n' >two.col)"),
      0);
  const std::string start = "Vertices are renumbered from 0: ";
  const std::string moves = "1 # " + start + "1 is the file's 'New York'\n0 # " + start +
                            "0 is the file's '4'\n1\n1 # " + start +
                            "each is one less than in the file\n\n";
  EXPECT_EQ(sh("grundy solve node-kayles --moves names.el numbers.el plain.el two.col"), 0) << err;
  EXPECT_EQ(out, moves);
  const std::string key = start + "0 is the file's '4'; 1 is '30'; 2 is '100'\n";
  EXPECT_EQ(sh("grundy explain takeaway numbers.el --svg p.svg && grep -q renumbered p.svg"), 0);
  EXPECT_THAT(out, HasSubstr("Case 1\n" + key));
  EXPECT_EQ(sh("grundy play takeaway numbers.el 0-2 1"), 0);
  EXPECT_EQ(err, start + "0 is the file's '4'; 2 is '100'\n");
  EXPECT_EQ(sh("grundy play takeaway plain.el 0 && grundy explain takeaway plain.el"), 0);
  EXPECT_THAT(out + err, Not(HasSubstr("renumbered")));
}

TEST_F(Cli, ExplainRefusesAPictureBeforeItPrints) {
  for (const auto& [command, reason] : std::vector<std::pair<std::string, std::string>>{
           {"echo 1 4 >in; kayles explain in", "this game has no picture"},
           {"grundy gen escape --size 1x101 >in; grundy explain escape in", "too large to draw"}}) {
    EXPECT_EQ(sh(command + " --svg p.svg"), 2) << command;
    EXPECT_EQ(out, "") << command;
    EXPECT_THAT(err, HasSubstr(reason));
  }
}

}  // namespace
}  // namespace grundy::test
