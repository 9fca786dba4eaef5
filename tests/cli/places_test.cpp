#include "cli/program.hpp"

namespace leaper::test {
namespace {

using LargePiece = Program;
using SteppingOut = Program;

/// The gap in the second row is one square high, and the one at the bottom is two.
constexpr const char* two_gaps = "S..#.E./......./...#.../......./.......";

TEST_F(LargePiece, IsObeyedByEveryCommand) {
  write("gaps.txt", rows(two_gaps));
  write("ends.txt", "0,0\n5,0\n");
  EXPECT_EQ(answer("leaper maze gaps.txt --footprint 2x2 --count"), "11\n16\n");
  EXPECT_EQ(answer("leaper matrix gaps.txt --footprint 2x2 --points ends.txt"), "0 11\n11 0\n");
  EXPECT_THAT(answer("leaper field gaps.txt --footprint 2x2"), StartsWith("0 1 -1 -1 10 11 -1\n"));
  EXPECT_EQ(answer("leaper maze gaps.txt --footprint 2x2 --path | "
                   "leaper verify gaps.txt --footprint 2x2 --route @-"),
            "legal and cheapest: 11\n");
  EXPECT_THAT(run("leaper verify gaps.txt --footprint 2x2 --route DRRRRRU").out,
              HasSubstr("step 3, from 1,1 to 2,1, lands where the piece does not fit"));
  EXPECT_EQ(run("leaper index gaps.txt --footprint 2x2 --out gaps.index").status, 0);
  EXPECT_EQ(answer("leaper maze gaps.txt --footprint 2x2 --index gaps.index"), "11\n");
  EXPECT_THAT(refusal("leaper maze gaps.txt --index gaps.index"), HasSubstr("--footprint"));
  EXPECT_EQ(answer("leaper maze --board 4x3 --footprint 2x2 --to 2,1 --moves knight "
                   "--heuristic exact/2"),
            "1\n");
  EXPECT_EQ(answer("leaper maze --board 5x4 --footprint 3x2 --to bottom-right"), "4\n");
  EXPECT_EQ(answer("leaper maze --cost r=5 --footprint 1x2 --include-start", rows("SE/r.")), "6\n");
}

TEST_F(LargePiece, KeepsASavedMapsFootprintUnlessToldOtherwise) {
  write("saved.txt",
        "leaper map 4\nsize 3x2\nfootprint 2x2\nstart 0,0\ngoal 1,0\nsquares\n...\n..#\nend\n");
  EXPECT_EQ(run("leaper maze saved.txt --moves king").out, "-1\n");
  EXPECT_EQ(answer("leaper maze saved.txt --footprint 1x1"), "1\n");
}

TEST_F(LargePiece, SaysWhyItDoesNotFit) {
  const auto note = [&](const std::string& ends) {
    return run("leaper maze --footprint 2x2 " + ends, rows(two_gaps)).err;
  };
  EXPECT_THAT(note("--to 2,1"), HasSubstr("of a 2x2 piece, as 3,2 is in a wall"));
  EXPECT_THAT(note("--to 6,1"), HasSubstr("past the map's edge"));
  EXPECT_THAT(refusal("leaper maze magma.txt --footprint 0.5x0.3"), HasSubstr("in squares"));
  EXPECT_THAT(refusal("leaper maze magma.txt --footprint 2x2 --wrap"), HasSubstr("--footprint"));
  // On its way from 0,0 to 2,1 the piece would cover a part of each wall.
  EXPECT_THAT(refusal("leaper maze --footprint 2x2 --moves sixteen", rows("S..#/..E./#...")),
              HasSubstr("--footprint does not go with --moves sixteen"));
  EXPECT_EQ(refusal("leaper verify magma.txt --footprint 2x2 --moves any --route 1,1"),
            refusal("leaper maze magma.txt --footprint 2x2 --moves any"));
}

TEST_F(SteppingOut, IsAdvisedOnlyWhereItHelps) {
  write("hall.txt", rows("#S...E/#....."));
  EXPECT_THAT(run("leaper maze hall.txt --radius 2").err, HasSubstr("--step-out"));
  EXPECT_THAT(run("leaper maze hall.txt --radius 9").err, Not(HasSubstr("--step-out")));
  EXPECT_THAT(run("leaper maze hall.txt --radius 2 --count").err, Not(HasSubstr("--step-out")));
  EXPECT_THAT(run("leaper maze hall.txt --radius 9 --step-out").err, HasSubstr("cannot step out"));
}

TEST_F(SteppingOut, NeverCrossesAWallThatTheStartOnlyTouches) {
  write("across.txt", rows("...#.../...#..."));
  write("down.txt", rows("../../../##/../../.."));
  const auto cost = [&](const std::string& map_and_ends) {
    return answer("leaper maze --moves any --radius 1 --step-out " + map_and_ends);
  };
  EXPECT_EQ(cost("across.txt --from 2.5,1 --to 6,1"), "-1\n");
  EXPECT_EQ(cost("across.txt --from 2.5,0.5 --to 6,1"), "-1\n");
  EXPECT_EQ(cost("across.txt --from 3.5,1 --to 0,1"), "-1\n");
  EXPECT_EQ(cost("across.txt --from 2.5,1 --to 0,1"), "2.500000\n");
  EXPECT_EQ(cost("down.txt --from 1.5,2.5 --to 1,6"), "-1\n");
  EXPECT_EQ(cost("down.txt --from 1,3.5 --to 1,6"), "2.500000\n");
}

TEST_F(SteppingOut, IsPrintedAndVerified) {
  write("hall.txt", rows("#S...E/#....."));
  const std::string options = " hall.txt --radius 2 --step-out";
  EXPECT_EQ(answer("leaper maze" + options + " --directions"), "4\nRRRR\n");
  EXPECT_THAT(answer("leaper maze" + options + " --json"), HasSubstr(R"("steps_out":2)"));
  EXPECT_EQ(answer("leaper maze" + options + " --queries -", "0 0 4 0\n3 0 4 1\n"), "4\n2\n");
  EXPECT_EQ(answer("leaper maze" + options + " --moves any --from 1.25,0 --path"),
            "3.750000\n1.25,0 3,0 5,0\n");
  EXPECT_EQ(answer("leaper verify" + options + " --route RRRR"), "legal and cheapest: 4\n");
  for (const std::string other : {"--count", "--include-start", "--index x", "--fewest-turns"}) {
    EXPECT_THAT(refusal("leaper maze hall.txt --step-out " + other),
                testing::AllOf(HasSubstr("--step-out"), HasSubstr(split(other, ' ')[0])));
  }
}

}  // namespace
}  // namespace leaper::test
