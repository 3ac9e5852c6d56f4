#include "tests/support/shell.hpp"

namespace grundy::test {
namespace {

TEST_F(Cli, AUsersGameHasTheWholeCommandLine) {
  ASSERT_EQ(sh("echo '1 4  2 3 3  1 27' >in; kayles solve --value in; kayles solve kayles --moves "
               "--engine memo in | sed -n 1,2p"),
            0)
      << err;
  EXPECT_EQ(out, "1\n0\n8\n2,1,1\n\n");
  ASSERT_EQ(sh("kayles list; kayles explain in --case 1; kayles gen --size 6 --count 5 | kayles "
               "solve | wc -l"),
            0)
      << err;
  EXPECT_THAT(out, HasSubstr("engines: memo, retrograde, parallel, fast"));
  EXPECT_THAT(out, HasSubstr("Alice wins"));
  EXPECT_THAT(out, ::testing::EndsWith("\n5\n"));
  ASSERT_EQ(sh("kayles verify --count 200 --save v.json && kayles verify --exhaustive"), 0)
      << out << err;
  EXPECT_THAT(out, HasSubstr("hints"));
  EXPECT_THAT(out, HasSubstr("reach"));
  ASSERT_EQ(sh("kayles worst --size 9 --time 0.2 | kayles solve && kayles bench --counts --filter "
               "hardest --out b.json && "
               "kayles compare b.json b.json && kayles report v.json b.json --out page.html"),
            0)
      << out << err;
  EXPECT_THAT(out, HasSubstr("kayles/hardest"));
  EXPECT_EQ(sh("kayles gen --density 0.5"), 2);
  EXPECT_EQ(sh("echo 2 3 x | kayles solve"), 2);
  EXPECT_THAT(err, HasSubstr("<stdin>:1: expected a row's length"));
}

TEST_F(Cli, AMissingMemberIsNamedInAShortError) {
  EXPECT_EQ(sh("sed 's/std::string text(/std::string txet(/' \"$examples/custom_game/main.cpp\" "
               ">game.cpp; " +
               shell_word(COMPILER) + " -std=c++23 -fsyntax-only -I \"$examples/..\" game.cpp"),
            1);
  EXPECT_THAT(err, HasSubstr("a game needs: static std::string text(const Position&);"));
  EXPECT_LT(std::ranges::count(err, '\n'), 30) << err;
}

TEST_F(Cli, AWorstGraphKeepsToItsSize) {
  ASSERT_EQ(sh("grundy worst takeaway --size 7x9 --time 0.3 | sed -n 2p"), 0) << err;
  EXPECT_THAT(out, ::testing::MatchesRegex("7 [0-9]\n"));
}

TEST_F(Cli, AClassMustReturnTheExactString) {
  EXPECT_EQ(sh(R"sh(echo 1 2 1 TE >t.in
echo '#include <string>
#include <vector>
struct BoardEscapeDiv2 { std::string findWinner(std::vector<std::string>, int) { return "Alice "; } };' >a.cpp
printf 'class BoardEscapeDiv2:\n  def findWinner(self, s, k): return " Alice"\n' >a.py
echo 'public class BoardEscapeDiv2 { public String findWinner(String[] s, int k) { return "Alice\n"; } }' >BoardEscapeDiv2.java
for file in a.cpp a.py BoardEscapeDiv2.java; do grundy judge escape $file --cases t.in | grep -c "^WA.*got '_*Alice_*'"; done)sh"),
            1);
  EXPECT_EQ(out, "1\n1\n1\n") << err;
}

TEST_F(Cli, SolvesCramAndNodeKayles) {
  ASSERT_EQ(sh("printf '2 3\\n...\\n..#\\n' | grundy solve cram --value; echo 1 4 .... | grundy "
               "solve cram --moves;"
               "grundy gen node-kayles --family queens --size 5 | grundy solve node-kayles --value;"
               "echo Bg | grundy solve node-kayles --format graph6 --moves"),
            0)
      << err;
  EXPECT_EQ(out, "0\n1,2-1,3\n3\n1\n");
}

}  // namespace
}  // namespace grundy::test
