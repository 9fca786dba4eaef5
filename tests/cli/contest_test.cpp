// The forms in which contest problems give their boards, ends and costs.

#include <algorithm>
#include <set>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

using Contest = Program;

TEST_F(Contest, EachOfAKnightsCasesMayGiveItsBoard) {
  // Corner to corner takes 4 moves on 3x3 and 6 on 8x8, and no move leaves the middle of 3x3.
  for (const std::string cases :
       {"3/3/0 0/2 2/8/0 0/7 7/3/1 1/0 0", "3/3 0 0 2 2/8 0 0 7 7/3 1 1 0 0",
        "3/3/0 0 2 2//8/0 0 7 7//3/1 1 0 0"}) {
    EXPECT_EQ(answer("leaper knight", rows(cases)), "4\n6\n-1\n") << cases;
  }
  EXPECT_THAT(refusal("leaper knight", rows("1/8/0 0")), HasSubstr("line 2"));
  EXPECT_THAT(refusal("leaper knight", rows("1/8/1 1/8 8")), HasSubstr("off the 8x8"));
  EXPECT_THAT(refusal("leaper knight --board 9x9", rows("1/8/0 0/1 2")), HasSubstr("--board"));
  EXPECT_THAT(run("leaper knight", rows("2/8/0 0/1 2")).err, HasSubstr("ends after 1"));
}

TEST_F(Contest, AMazeMayBeABoardWithBlockedSquares) {
  write("walls.txt", "1,0\n1,1\n");
  const std::string board = " --board 3x3 --blocked walls.txt ";
  EXPECT_EQ(answer("leaper maze" + board + "--to 2,0 --directions"), "6\nDDRRUU\n");
  EXPECT_EQ(answer("leaper maze" + board + "--to 2,0 --wrap"), "1\n");
  EXPECT_EQ(answer("leaper maze" + board + "--queries -", "0 0 2 2\n2 0 2 1\n"), "4\n1\n");
  EXPECT_EQ(answer("leaper field" + board), "0 -1 6\n1 -1 5\n2 3 4\n");
  EXPECT_EQ(answer("leaper verify" + board + "--to 2,0 --route @-", "6 DDRRUU"),
            "legal and cheapest: 6\n");

  EXPECT_THAT(refusal("leaper maze" + board), HasSubstr("--to"));
  EXPECT_THAT(refusal("leaper maze" + board + "--to 2,0 --keys a"), HasSubstr("--keys"));
  EXPECT_THAT(refusal("leaper maze" + board + "--to 2,0 --trace walls.txt"), HasSubstr("input"));
  EXPECT_THAT(refusal("leaper maze magma.txt --blocked walls.txt"), HasSubstr("--board"));
  EXPECT_THAT(refusal("leaper maze --board 1x1 --blocked walls.txt --to 0,0"),
              HasSubstr("off the"));
  EXPECT_THAT(refusal("leaper maze --board 3x3 --blocked - --queries -"), HasSubstr("standard"));
}

TEST_F(Contest, CornersHaveNames) {
  EXPECT_EQ(answer("leaper maze --board 2x1 --from top-right --to top-left --path"),
            "1\n1,0 0,0\n");
  const std::string corners = " --from bottom-left --to bottom-right --path";
  EXPECT_EQ(answer("leaper maze" + corners, rows("###/...")), "2\n0,1 1,1 2,1\n");
  EXPECT_EQ(answer("leaper maze" + corners, rows("+-+-+/|   |/+ + +/| | |/+-+-+")),
            "3\n0,1 0,0 1,0 1,1\n");
}

TEST_F(Contest, TheStartMayBeCharged) {
  write("costs.csv", "0.1,0.2\n7,9\n");
  const std::string costs = " costs.csv --weights --include-start ";
  EXPECT_EQ(answer("leaper maze magma.txt --include-start"), "5\n");
  EXPECT_EQ(answer("leaper maze --include-start", "S#E"), "-1\n");
  EXPECT_THAT(answer("leaper maze" + costs + "--from 0,0 --to 1,0 --json"),
              HasSubstr(R"("cost":0.3,"moves":1,)"));
  EXPECT_EQ(answer("leaper maze" + costs + "--queries -", "0 1 1 1\n1 1 1 1\n"), "16\n9\n");
  EXPECT_THAT(refusal("leaper maze" + costs + "--from 0,0 --from 0,1 --to 1,1"),
              HasSubstr("--from"));
  EXPECT_EQ(run("leaper verify magma.txt --include-start --route '5 RRDD'").status, 0);
  EXPECT_EQ(run("leaper verify magma.txt --include-start --route '4 RRDD'").status, 1);
}

TEST_F(Contest, AGeneratedMazeMayHaveMagmaAndOtherEnds) {
  const std::string command = "leaper generate random --size 100x100 ";
  const std::string plain = answer(command);
  const std::string hot = answer(command + "--magma-density 0.1");
  ASSERT_EQ(hot.size(), plain.size());
  int on_road = 0;
  for (std::size_t i = 0; i < hot.size(); ++i) {
    ASSERT_TRUE(hot[i] == plain[i] || (hot[i] == '!' && (plain[i] == '.' || plain[i] == '#')));
    on_road += hot[i] == '!' && plain[i] == '.' ? 1 : 0;
  }
  EXPECT_NEAR(on_road, 700, 100);  // four standard deviations
  EXPECT_EQ(answer("leaper generate rooms --size 3x1 --magma-density 1"), "1 3\nS!E\n");
  EXPECT_THAT(refusal(command + "--magma-density 2"), HasSubstr("magma density"));

  const auto lines = split(answer(
      "for seed in {1..40}; do leaper generate rooms --size 3x1 --ends random --seed $seed; done"));
  EXPECT_THAT(std::set(lines.begin(), lines.end()),
              ElementsAre(".ES", ".SE", "1 3", "E.S", "ES.", "S.E", "SE."));
}

}  // namespace
}  // namespace leaper::test
