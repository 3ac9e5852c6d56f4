#include "solvers/text/printable.hpp"
#include "tests/support/helpers.hpp"

namespace grundy::test {
namespace {

using namespace std::string_view_literals;

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string_view(&c, 1);
  return result;
}

struct Fault {
  std::string_view text;
  std::string_view message;
  std::size_t answers_kept = 0;
};

template <Game G>
void expect_faults(std::initializer_list<Fault> faults, const std::string& format = {}) {
  for (const Fault& fault : faults) {
    const Solved solved = solve<G>(fault.text, {}, format);
    EXPECT_THAT(solved.error, HasSubstr(std::string(fault.message))) << printable(fault.text);
    EXPECT_EQ(solved.values.size(), fault.answers_kept) << printable(fault.text);
  }
}

TEST(MinesweeperText, ReadsTheSampleHoweverItIsSaved) {
  const std::string sample(minesweeper_sample);
  for (const std::string& text :
       {sample, "\xEF\xBB\xBF" + replaced(sample, '\n', "\r\n"), replaced(sample, '\n', "\r"),
        replaced(sample, '\n', "\r\r\n"), replaced(sample, '\n', " "),
        replaced(sample, '\n', "\xC2\xA0"), replaced(sample, '\n', " \n\n\t"),
        replaced(sample, 'o', "O"), sample.substr(2), sample.substr(0, sample.size() - 1),
        replaced(replaced(sample, '.', "*"), 'o', "."),
        replaced(replaced(sample, '.', ". "), 'o', "o "),
        std::string(".o\no.\n\n.oo\nooo\noo.\n\n\n.ooo\noooo\noo.o\noooo"),
        std::string("3\n. o\no .\n\n.oo\nooo\noo.\n\n.ooo\noooo\noo.o\noooo\n")}) {
    const Solved solved = solve<Minesweeper>(text);
    EXPECT_EQ(solved.error, "");
    EXPECT_THAT(solved.values, ElementsAre(0, 2, 0)) << printable(text);
  }
}

TEST(MinesweeperText, BoardsOfDotsWaitForTheNotation) {
  EXPECT_THAT(solve<Minesweeper>("1 2 .. 1 2 .. 1 1 .").values, ElementsAre(0, 0, 0));
  EXPECT_THAT(solve<Minesweeper>("1 2 .. 1 2 .. 1 1 o").values, ElementsAre(0, 0, 1));
  EXPECT_THAT(solve<Minesweeper>("1 2 .. 1 2 .. 1 1 *").values, ElementsAre(1, 1, 0));
  EXPECT_THAT(solve<Minesweeper>("1 2 .. 1 2 . 1 1 *").values, ElementsAre(1));
}

TEST(MinesweeperText, ReadsSquaresAndClosingZeros) {
  const auto expect = [](std::string_view text, const std::vector<Value>& values) {
    const Solved solved = solve<Minesweeper>(text);
    EXPECT_EQ(solved.error, "") << text;
    EXPECT_EQ(solved.values, values) << text;
  };
  expect("1 5\n*...*\n0 0\n", {1});
  expect("1\n1 5\n*...*\n\n0 0", {1});
  expect("2\n3\n...\n.*.\n...\n3\n*..\n...\n...\n", {0, 2});
  expect("3\n...\n.*.\n...\n3\n*..\n...\n..*\n0\n", {0, 2});
  expect("2\n2\n.o\no.\n3\n.oo\nooo\noo.\n", {0, 2});
  expect("3\n.oo\nooo\noo.\n", {2});
  expect("2\n.o\no.\n\n.oo\nooo\noo.\n", {0, 2});
  // Sizes whose two numbers have a line each, and a game that is over.
  expect("1\n5\n*...*\n1\n1\n.\n", {1, 1});
  expect("2\n2\n.o\no.\n1\n1\no\n", {0, 1});
  expect("2 2\n.x\nx.\n", {0});
}

TEST(MinesweeperText, NamesTheLineAndTheCause) {
  expect_faults<Minesweeper>({
      {"", "in:1: the file is empty"},
      {" \n\n", "in:1: the file is empty"},
      {"2\n1 1\no\n2 2\noo\no\n1 1\n", "in:6: row 2 has 1 cell, but the board is 2 wide", 1},
      {"1\r\n2 2\r\noo\r\nooo\r\n", "in:4: row 2 has 3 cells"},
      {"3\n1 1\no\n", "in:3: the case count is 3, but the file ends after 1 case", 1},
      {"1\n1 1\no\n1 1\no\n", "in:4: expected the end of the file, as the case count is 1", 1},
      {"1\n1 2\noo\noo\n", "in:4: the board has more than the 1 row"},
      {"2\n2 2\noo\n1 1\no\n", "in:4: expected row 2 of 2, found '1'"},
      {"1\n3 2\noo\n", "in:3: the file is cut off: expected row 2 of 3"},
      {"1\n1 3\no?o\n", "in:3: expected a cell in column 2, found '?o'"},
      {"1\n1 1\n\x1b[2J\n", "found '\\x1b[2J'"},
      {"1\n20001 1\no\n", "in:2: the number of rows is 20001, but must be from 1 to 20000"},
      {"1\n-1 1\no\n", "in:2: expected a cell"},
      {"0\n", "in:1: the case count is 0"},
      {"99999999999999999999999\n", "is too large"},
      {"\xFF\xFE"
       "1\0\n\0"sv,
       "in:1: the file looks like UTF-16"},
      {"\0"
       "1\0\n"sv,
       "UTF-16"},
      {"2\n1 1\no\n1 1\n*\n", "in:5: the file mixes '*' and 'o'", 1},
      {"1 3 4\nT.E\n", "in:2: expected a cell in column 1, found 'T.E'"},
      {"3 3\nX..\n...\n..X\n", "in:2: this board has only '.' and 'x'"},
      {"...\n\nx..\n...\n", "in:3: this board has only '.' and 'x'"},
      {"1 3\nXoo\n", "'x' is an open cell, not a mine"},
      {"*   *\n", "in:1: this board has spaces and no safe cell"},
      {"*  \n   \n  *\n", "in:1: this board has spaces and no safe cell"},
      {"1 5\n*   *\n", "a space is not a cell"},
      {"1\noo\n\noo\n", "in:4: expected the end of the file"},
      {"1 2\n..\n*.\n", "in:3: the board has more than the 1 row"},
      {"*.\n1.\n", "in:2: expected a cell in column 1"},
      {"1 1\no\n0 0\n1 1\no\n", "in:3: a size of 0 ends the input, but more follows", 1},
      {"2\n1 1\no\n0 0\n", "the case count is 2, but the file ends after 1 case", 1},
      {"1\n1 2\nxo\n", "in:3: on this board, cell (1,1) is an open zero"},
      {".o o.\n", "a space inside a row"},
      {"1\n20000 20000\noo\n", "in:3: row 1 has 2 cells"},
  });
}

TEST(EscapeText, ReadsBothNotations) {
  for (
      const std::string_view text :
      {"2 3 3\nT.#\n#.E\n1 2 50\nTE\n"sv,
       "\xEF\xBB\xBF"
       "2 3 3\r\n t.#\r\n #.e\r\n\r\n1 2 50 te"sv,
       R"({"T.#","#.E"} 3 {"TE"} 50)"sv, "['T.#', '#.E',],\n3\n[\"TE\"], 50\n"sv,
       "s = {“T.#”, “#.E”}, k = 3\ns={\"TE\"}, k=50"sv,
       "Examples\n0)\n\n{\"T.#\",\n \"#.E\"}\n3\nReturns: \"Alice\"\n3 moves are made.\n1)\n{\"TE\"}\n50\nReturns: \"Alice\"\n"sv}) {
    Scanner scanner = Scanner::of_text(text);
    EXPECT_EQ(file_text<Escape>(read_all<Escape>(scanner)), "2 3 3\nT.#\n#.E\n1 2 50\nTE\n")
        << printable(text);
  }
}

TEST(EscapeText, NamesTheLineAndTheCause) {
  expect_faults<Escape>({
      {"1 2 1\nTE\n1 2 0\nTE\n", "in:3: the counter k is 0", 1},
      {"1 2 1000000000000000001\nTE\n", "must be from 1 to 1000000000000000000"},
      {"1 2 1e9\nTE\n", "expected the counter k in plain digits, found '1e9'"},
      {"{\"TE\"} 1,000", "in plain digits"},
      {"{\"TE\",\n\"T\"} 1", "in:2: row 2 has 1 cell"},
      {"{\"TE\"}", "the file is cut off: expected the counter k"},
      {"{\"T?\"} 1", "a closing quote"},
      {minesweeper_sample, "in:3: expected a cell in column 2, found 'o'"},
      {"{\"T..\"}, 1 000", "k is one number in plain digits, found '000'"},
      {"{\"T..\"}, 1\u202F000\u202F000", "k is one number"},
      {"{\"T..\"}, 10 ** 9", "k is one number"},
      {"{\"T..\"}, 10**9", "in plain digits, found '10**9'"},
      {"1 3 1_000\nT..", "in plain digits"},
      {"1 3 1 000\nT..", "expected row 1 of 1, found '000'"},
      {"{\"TE\"} 1\nReturns: \"Alice\"\n{T., .E} 1", "in:3: expected a row in quotes", 1},
  });
}

TEST(EscapeText, SkipsRemarksWhateverTheyHold) {
  for (const std::string remark :
       {"\nShe moves to [0,1] first.\n", "\n[0,1] is her move.\n", "\n{1, 2} are her choices\n",
        "\nThe board is then {\"..#\", \"#TE\"}.\n", "\n0,0 -> 0,1 -> 1,1\n", "\n1) She moves.\n",
        " "}) {
    const Solved solved = solve<Escape>(R"(0) {"T.#", "#.E"} 3 Returns: "Alice")" + remark +
                                        R"(1) {"T.E"} 4 Returns: "Bob")");
    EXPECT_EQ(solved.error, "") << remark;
    EXPECT_THAT(solved.values, ElementsAre(Not(0), 0)) << remark;
  }
}

TEST(TakeawayText, NamesTheLineAndTheCause) {
  expect_faults<Takeaway>({
      {"2\n1 0\n2 1\n0 2\n", "in:4: a vertex is 2, but must be from 0 to 1", 1},
      {"1\n2 10000000\n0 1\n", "the file is cut off: expected a vertex"},
      {"1\n10000001 0\n", "the number of vertices is 10000001"},
      {"1\n0 1\n0 0\n", "in:2: a graph starts with its numbers of vertices and of edges"},
      {"E?~o\n", "expected the case count"},
      {"3 2\n0 1\n1 2\n2 0\n",
       "in:4: the edge count on line 1 is 2, but line 4 may be one more edge"},
      {"4 2\n0 1\n1 2\n3 1\n0 2\n", "line 4 may be one more edge"},
      {"3 2\n\n0 1\n\n1 2\n\n2 0\n", "line 7 may be one more edge"},
      {"1\n3 2\n0 1\n1 2\n2 0\n", "as the case count is 1, found '2' (the edge count on line 2"},
      {"3\n1 0\n3 2\n0 1\n1 2\n2 0\n1 0\n", "line 6 may be one more edge", 1},
      {"3 3\n0 1\n1 2\n", "the file is cut off"},
      {"3 2\n0 1 1\n1 2 0\n", "in:2: expected the end of the line, as an edge is two vertices"},
      {"2 1\n0 1 0.5\n", "with no weight, found '0.5'"},
  });
  expect_faults<Takeaway>({{"A_\nE?~\n", "in:2: the graph is cut off", 1},
                           {"A_?\n", "the end of the line"},
                           {"A1\n", "a character from ? to ~"},
                           {"~~~~~~~~\n", "the number of vertices"}},
                          "graph6");
}

std::string graphs_in(std::string_view text, const std::string& format) {
  Scanner scanner = Scanner::of_text(text);
  scanner.format = format;
  return replaced(file_text<Takeaway>(read_all<Takeaway>(scanner)), '\n', ",");
}

TEST(GraphText, ReadsSeveralGraphsWhereNoCountIsInDoubt) {
  EXPECT_EQ(graphs_in("2\n3 2\n0 1\n1 2\n2 0\n", ""), "2,3 2,0 1,1 2,2 0,");
  EXPECT_EQ(graphs_in("3 2\n0 1\n1 2\n\n2 0\n", ""), "2,3 2,0 1,1 2,2 0,");
  EXPECT_EQ(graphs_in("3 2\n0 1\n1 2\n3 0\n", ""), "2,3 2,0 1,1 2,3 0,");
  EXPECT_EQ(graphs_in("3 2\n0 1\n1 2\n2 1\n0 1\n", ""), "2,3 2,0 1,1 2,2 1,0 1,");
  EXPECT_EQ(graphs_in("3 2\n0 1  1 2\n", ""), "1,3 2,0 1,1 2,");
}

TEST(EscapeText, AnswersNoCaseWhoseTokensArePartlyRead) {
  expect_faults<Escape>(
      {{"1 4 3\n.T.E\n@ 1 2 1 000\n", "in:3: expected the end of the line"},
       {"{\"T..E\"}, 3\n@ 1 2 2\n", "in:2: a token's line needs"},
       {"{\"T..E\"}, 3\nReturns: \"Bob\"\n@ 1 2 2\n", "in:3: a token's line needs"}});
}

TEST(GraphText, ReadsEdgeLists) {
  for (const std::string_view text :
       {"0 1\n1 2\n2 3", "# a path\n0 1 {}\n1 2 {'weight': 3}\n\n2 3 {} # the end\n",
        "7 10 0.5\r\n10 99 1e3\r\n99 100000000000 2\r\n", "Ann Bob\nBob à\nà \"New York\"\n",
        "(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n(1, 1) (1, 0) {}\n",
        "0 1 {'a': {'b': '}'}}\n1 2 {'c': \"it's {\"}\n2 3 {'d': '\\''}", "u,v\nv,w\nw,x\n",
        "Source,Target\n1,2\n2,3\n3,4\n"}) {
    for (const std::string format : {"edgelist", ".EdgeList"}) {
      EXPECT_EQ(graphs_in(text, format), "1,4 3,0 1,1 2,2 3,") << text;
    }
  }
  EXPECT_EQ(graphs_in("10 2\n10 2\n2 2\n", ".el"), "1,2 3,1 0,1 0,0 0,");
  // Numbers rise by length, and past what a word holds.
  EXPECT_EQ(graphs_in("88888888888888888888 10\n007 77777777777777777777\n9 10\n", ".el"),
            "1,5 3,4 1,2 3,0 1,");
  EXPECT_EQ(graphs_in("3 2\n0 1\n1 2\n", "edgelist"), "1,4 3,3 2,0 1,1 2,");
  expect_faults<Takeaway>(
      {{"0 1\n2\n", "in:2: an edge needs two vertices"},
       {"0 1 2\n1 2\n", "in:2: this line has 2 columns, but line 1 has 3"},
       {"New York Boston\n", "in:1: expected a weight or {data}"},
       {"0 1\n1 0\n", "in:1: every edge is listed in both directions"},
       {"u v\n0 1\n", "in:1: this line looks like a title"},
       {"u,v\na,b\nb,c\n", "in:1: this line looks like a title"},
       {"u v\na b\nb c\n", "in:1: this line looks like a title"},
       {"0 1 {} 1 2 {}\n", "in:1: expected the end of the line, as a line holds one"},
       {"0 1 {'weight': 3\n1 2 {}\n", "in:1: a brace is not closed"},
       {"0 1 1 2 2 3\n", "in:1: this line may be several edges, or a row of a matrix"},
       {"0 1 1\n0 0 1\n0 0 0\n", "in:1: these lines look like a matrix"},
       {"0 .5 2\n.5 0 3\n2 3 0\n", "in:1: these lines look like a matrix"},
       {"3 2\n0 1\n1 2\n", "in:1: this line may be an edge, or the numbers"},
       {"3 3\n1 2\n2 3\n3 1\n", "in:1: this line may be an edge, or the numbers"},
       {"[0, 1],\n[1, 2]\n", "in:1: '[0' is not a vertex"},
       {"0: 1 2\n1: 0 2\n", "in:1: '0:' is not a vertex"},
       {"0 - 1\n", "in:1: '-' is not a vertex"},
       {"0 1, 1 2, 2 0\n", "in:1: expected the end of the line, as a line holds one"},
       {"0 1\n1.0 2.0\n", "both 1 and 1.0"},
       {"%%MatrixMarket matrix\n3 3 1\n2 1 1\n", "Matrix Market"},
       {"# nothing\n", "the file has no edges"}},
      ".edgelist");
}

TEST(GraphText, ReadsDimacs) {
  for (const std::string_view text :
       {"c a path\np edge 3 2\ne 1 2\ne 2 3\n", "P COL 3 2\r\nn 1 5\r\nE 1 2 0.5\r\nc\r\nE 2 3",
        "p edge 3 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n", "p edge 3 2\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n"}) {
    for (const std::string format : {"dimacs", ".col", ".CLQ"}) {
      EXPECT_EQ(graphs_in(text, format), "1,3 2,0 1,1 2,") << text;
    }
  }
  expect_faults<Takeaway>(
      {{"p edge 3 1\ne 1 2\ne 2 3\n", "in:1: the edge count is 1, but the graph lists 2"},
       {"p edge 1 0\np edge 2 1\ne 0 1\n", "in:3: a vertex is 0", 1},
       {"p edge 3 1\ne 1\n2\n", "in:2: the line ends before a vertex"},
       {"p edge 3 1\ne 1 2 2 3\n", "in:2: expected the end of the line, after one weight"},
       {"p cnf 3 1\n", "'edge' or 'col'"},
       {"e 1 2\n", "in:1: expected the line 'p edge"}},
      "dimacs");
}

TEST(GraphText, AnEmptyGraph6StreamIsNoGraphs) {
  EXPECT_EQ(graphs_in("", "graph6"), "0,");
  EXPECT_EQ(graphs_in(">>graph6<<", ".G6"), "0,");
}

TEST(GridText, ReadsOnePlane) {
  Scanner scanner = Scanner::of_text("#..\n. # .\n");
  BitGrid holes;
  GridReader<1>(scanner, {{'#'}, '.'}).read(2, 3, {&holes});
  EXPECT_EQ(grid_text<1>({&holes}, {{'#'}, '.'}), "#..\n.#.\n");
}

TEST(TakeawayText, ReadsGraph6AndSparse6) {
  Scanner scanner = Scanner::of_text(">>graph6<<Bw\n:AF\n");
  EXPECT_EQ(file_text<Takeaway>(read_all<Takeaway>(scanner)), "2\n3 3\n0 1\n0 2\n1 2\n2 1\n0 0\n");
}

TEST(Text, EveryWidthReadsBackOnEveryTarget) {
  for (std::size_t cols = 1; cols <= 131; ++cols) {
    const auto board = generate<Escape>("uniform", {Size{3, cols}, 0.3}, cols);
    for (const std::string& text :
         {Escape::text(board), replaced(Escape::text(board), '\n', "\r\n")}) {
      for (const VectorTarget target : supported_vector_targets()) {
        Scanner scanner = Scanner::of_text(text);
        scanner.request.target = target;
        EXPECT_TRUE(read_all<Escape>(scanner) == std::vector{board})
            << cols << ' ' << name_of(target);
      }
    }
  }
}

TEST(Printable, EscapesWhatCouldActAndKeepsText) {
  EXPECT_EQ(printable("é\x1b[0m\xff\xC2\x9B\n"), "é\\x1b[0m\\xff\\xc2\\x9b\\x0a");
  EXPECT_EQ(markup_text("<a b='&'>"), "&#60;a b=&#39;&#38;&#39;&#62;");
  EXPECT_EQ(shell_word("a/b.cpp"), "a/b.cpp");
  EXPECT_EQ(shell_word("it's $(x)"), "'it'\\''s $(x)'");
  EXPECT_EQ(shell_word("a\n'b"), "$'a\\x0a\\'b'");
}

}  // namespace
}  // namespace grundy::test
