#include <cstdlib>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

using Knight = Program;

TEST_F(Knight, KnownAnswers) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1 1", "2"},
      {"-1 -1", "2"},
      {"1 0", "3"},
      {"2 2", "4"},
      {"-66 45 --heuristic manhattan3", "37"},
      {"--heuristic manhattan3 -28 50", "26"},
      {"1000000000000000000 1000000000000000000", "666666666666666668"},
      {"a1 a1", "0"},
      {"a1 b2", "4"},
      {"a1 h8", "6"},
      {"a1 d1 --board 4x4", "5"},
      {"a1 b2 --board 3x3", "-1"},
      {"2 0 --board 9x2", "-1"},
      {"8 0 --board 9x2", "4"},
      {"1 0 --moves camel", "-1"},
      {"1 1 --moves camel", "3"},
      {"1 0 --moves zebra", "5"},
      {"1 0 --moves 99,100", "199"},
      {"1000000000000000000 -299999999999999998 --moves 3,11", "92857142857142860"},
      {"1 0 --moves knight+0,1", "1"},
      {"1 0 --moves camel+1,1", "-1"},
  };
  for (const auto& [words, moves] : cases)
    EXPECT_EQ(answer("leaper knight " + words), moves + '\n');
}

TEST_F(Knight, SaysThatSignsDoNotCountInAPiece) {
  for (const std::string piece : {"1,0+0,1+1,-1", "1,0+0,1+1,1"}) {
    const Outcome outcome = run("leaper knight 3 3 --moves " + piece);
    EXPECT_EQ(outcome.out, "3\n");
    EXPECT_THAT(outcome.err, HasSubstr("signs and order do not count"));
  }
  EXPECT_EQ(answer("leaper knight 3 3 --moves 1,0+1,1"), "3\n");
}

TEST_F(Knight, TakesSquaresAsPeopleTypeThem) {
  for (const std::string words :
       {"1,1", "1, 1", "'(1, 1)'", "-- -1 -1", "-1,-1", "5 5 6 6", "5,5 6,6", "-4 -4 --from -5,-5",
        "--from=-5,-5 -4 -4", "D4 E5", "'d4 e5'", "--from 1,1 --to 2,2", "e5 --from d4"}) {
    EXPECT_EQ(answer("leaper knight " + words), "2\n") << words;
  }
}

TEST_F(Knight, PathIsMadeOfKnightsMoves) {
  for (const std::string how : {"", " --algorithm bfs", " --heuristic bound --ties oldest"}) {
    const auto lines = split(answer("leaper knight -66 45 --path" + how));
    ASSERT_THAT(lines, ElementsAre("37", testing::AllOf(StartsWith("0,0 "), EndsWith(" -66,45"))));
    const auto squares = split(lines[1], ' ');
    ASSERT_THAT(squares, SizeIs(38));
    for (std::size_t i = 1; i < squares.size(); ++i) {
      const auto from = split(squares[i - 1], ',');
      const auto to = split(squares[i], ',');
      const int dx = std::stoi(to[0]) - std::stoi(from[0]);
      EXPECT_EQ(std::abs(dx * (std::stoi(to[1]) - std::stoi(from[1]))), 2) << squares[i];
    }
  }
  EXPECT_EQ(answer("leaper knight a1 c5 --path"), "2\na1 b3 c5\n");
  EXPECT_EQ(answer("leaper knight 0 0 --path"), "0\n0,0\n");
  EXPECT_EQ(answer("leaper knight 1 0 --moves camel --path"), "-1\n");
}

TEST_F(Knight, ReadsQueriesFromStandardInput) {
  EXPECT_EQ(answer("leaper knight", "1 1\n5 5 6 5\na1 b2\n"), "2\n3\n4\n");
  EXPECT_EQ(answer("leaper knight",
                   "\xEF\xBB\xBF"
                   "2\r\n1 1\r\n\r\n  2,2"),
            "2\n4\n");
  EXPECT_EQ(answer("leaper knight --from 1,1", "2 3\n"), "1\n");

  const Outcome outcome = run("leaper knight", "1 1\na1 z9\n2 2\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "2\n");
  EXPECT_THAT(outcome.err, HasSubstr("standard input, line 2"));
}

TEST_F(Knight, AnswersEachLineBeforeTheNextArrives) {
  EXPECT_EQ(answer(R"(coproc leaper knight
                      for query in "1 1" "2 2"; do
                        echo "$query" >&"${COPROC[1]}"
                        read -r -t 60 moves <&"${COPROC[0]}" && echo "$moves"
                      done)"),
            "2\n4\n");
}

TEST_F(Knight, BlockedSquares) {
  write("ring", "11,12\n12,11\n12,9\n11,8\n9,8\n8,9\n8,11\n9,12\n");
  EXPECT_EQ(answer("leaper knight 10 10 --blocked ring"), "-1\n");
  EXPECT_EQ(answer("leaper knight 10 10 0 0 --blocked ring"), "-1\n");
  EXPECT_EQ(answer("leaper knight a1 h8 --blocked -", "b3\nc2\n"), "-1\n");

  const Outcome outcome = run("leaper knight 11 12 --blocked ring");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "-1\n");
  EXPECT_THAT(outcome.err, HasSubstr("the goal 11,12 is blocked"));
  EXPECT_THAT(refusal("leaper knight 1 2 --board 8x8 --blocked ring"), HasSubstr("ring, line 1"));

  write("none", "");
  EXPECT_THAT(run("leaper knight 1 2 --blocked none").err, HasSubstr("none lists no blocked"));
}

TEST_F(Knight, ASpentBudgetIsNeverMinusOne) {
  const Outcome one =
      run("leaper knight 1000000000000000000 0 --algorithm astar --max-expanded 99");
  EXPECT_EQ(one.status, 3);
  EXPECT_EQ(one.out, "");
  EXPECT_THAT(one.err, HasSubstr("--max-expanded"));

  const Outcome many =
      run("leaper knight --algorithm astar --max-expanded 99", "1 1\n900 0\n1 0\n");
  EXPECT_EQ(many.status, 3);
  EXPECT_EQ(many.out, "2\nlimit-reached\n3\n");
  EXPECT_THAT(many.err, HasSubstr("line 2"));
}

TEST_F(Knight, Limits) {
  EXPECT_THAT(refusal("leaper knight 1000000000000000001 0"), HasSubstr("10^18"));
  EXPECT_THAT(refusal("leaper knight 99999999999999999999 0"), HasSubstr("99999999999999999999"));
  EXPECT_THAT(refusal("leaper knight 1 1 --board 1000000001x8"), HasSubstr("1000000001"));
  EXPECT_THAT(refusal("leaper knight 1 1 --moves 1,10001"), HasSubstr("10001"));
  EXPECT_THAT(refusal("leaper knight a1 i9"), HasSubstr("8x8"));
  for (const std::string output : {"--path", "--path --json", "--draw far.svg"}) {
    EXPECT_THAT(refusal("leaper knight 20000002 10000001 " + output), HasSubstr("10^7"));
  }
  EXPECT_FALSE(exists("far.svg"));
}

TEST_F(Knight, ExplainFollowsTheAnswer) {
  const std::string text = answer("leaper knight 9 4 --explain");
  EXPECT_THAT(text, StartsWith("5\n"));
  for (const char* word : {"odd", "manhattan3", "bound", "exact"})
    EXPECT_THAT(text, HasSubstr(word));
}

TEST_F(Knight, StatsGoToStandardError) {
  const Outcome outcome = run("leaper knight 1999 1999 --algorithm astar --stats");
  EXPECT_EQ(outcome.out, "1334\n");
  EXPECT_THAT(outcome.err, HasSubstr("expanded 1334,"));
}

TEST_F(Knight, AFormulasAnswerIsChecked) {
  EXPECT_EQ(answer("leaper knight -66 45 --heuristic 'max(dx, dy) / 2'"), "37\n");  // It is proved.
  const Outcome good = run("leaper knight -66 45 --heuristic 'exact - sin(dx)^2'");
  EXPECT_EQ(good.out, "37\n");
  EXPECT_THAT(good.err, HasSubstr("may miss the cheapest"));
  EXPECT_THAT(good.err, HasSubstr("37 is the least"));

  // The one two-move route to 4,2 passes the square that this formula shuns.
  const Outcome bad = run("leaper knight 4 2 --heuristic 'dx == 2 && dy == 1 ? 99 : 0'");
  EXPECT_EQ(bad.status, 0);
  EXPECT_EQ(bad.out, "4\n");
  EXPECT_THAT(bad.err, HasSubstr("the least is 2"));
}

TEST_F(Knight, Draws) {
  EXPECT_EQ(answer("leaper knight a1 h8 --draw k.svg; leaper knight 9 4 --draw k.png"), "6\n5\n");
  EXPECT_THAT(read("k.svg"), HasSubstr("</svg>"));
  EXPECT_THAT(read("k.png"), StartsWith("\x89PNG"));
  EXPECT_THAT(split(answer("leaper knight a1 h8 --draw -")), SizeIs(testing::Gt(8)));
  EXPECT_THAT(refusal("leaper knight --draw two.svg", "1 1\n2 2\n"), HasSubstr("line 2"));
  EXPECT_FALSE(exists("two.svg"));
}

}  // namespace
}  // namespace leaper::test
