#include <cmath>

#include "formats/reading.hpp"

// Files that have two plausible readings, and what settles each.

namespace leaper::test {
namespace {

Error refusal_of(std::string_view text, const ReadOptions& options = {}) {
  try {
    return Error("read as " + picture_of(map_of(text, options)));
  } catch (const Error& error) {
    return error;
  }
}

TEST(OneMessage, ListsEverySymbolAndEveryMissingEnd) {
  const Error error = refusal_of("@@@@@@\n@P. o@\n@.@@o@\n@...x@\n@@@@@@\n",
                                 {.need_start = true, .need_goal = true});
  EXPECT_THAT(error.what(),
              refused_at(1, 1,
                         "unknown symbols '@' (fills the border), 'P' (once), 'o' (2 times), 'x' "
                         "(once), ' '; put each of 'Pox' in its place in --wall '@' --open ' ' "
                         "--start '' --goal ''"));
  EXPECT_THAT(error.options(), ElementsAre("wall", "open", "start", "goal", "cost", "from", "to"));
}

TEST(OneMessage, SuggestsAWallOnlyOnEvidence) {
  EXPECT_THAT(refusal_of("ooooo\noSooo\nooXoo\noooEo\nooooo\n").cause(), HasSubstr("--wall '' "));
  EXPECT_THAT(refusal_of("-1,4,-1\n-1,-1,-1\n").cause(), testing::Not(HasSubstr("--wall -1")));
}

TEST(OneMessage, JoinsQuestionsOfDifferentKinds) {
  const Error error = refusal_of("0,1,2\n4,0,4\n-9,4,4\n", {.weights = true, .need_goal = true});
  EXPECT_THAT(error.options(), ElementsAre("labels", "zero", "no-data", "goal", "to"));
}

TEST(ZeroCost, IsRefusedUntilItsMeaningIsGiven) {
  for (const char* text : {"3 0 3\n", "303\n", "3.0,0.0,3.0\n", "[[3,0,3]]"}) {
    EXPECT_THAT(refusal_of(text, {.weights = true}).options(), ElementsAre("zero")) << text;
    EXPECT_EQ(reading_of(text, {.weights = true, .zero = Zero::wall}), ".#.");
    EXPECT_EQ(reading_of(text, {.weights = true, .no_data = 0}), ".#.");
    const Map map = map_of(text, {.weights = true, .zero = Zero::free});
    EXPECT_EQ(map.grid, Grid::from_costs(3, 1, std::vector{3., 0., 3.}, Zero::free));
  }
  EXPECT_EQ(map_of("S~E", {.costs = {{"~", 0}}}).grid.cost({1, 0}), 0);
  EXPECT_THAT(reading_of("0 1\n1 0\n", {.wall = "1", .zero = Zero::free}), HasSubstr("--weights"));
}

TEST(Labels, ThatCouldBeSquaresAreRefused) {
  const char* header = "0,1,2\n30,31,30\n30,30,30\n";
  EXPECT_THAT(refusal_of(header, {.wall = "31"}).options(), ElementsAre("labels"));
  EXPECT_EQ(reading_of(header, {.wall = "31", .labels = Labels::row}), ".#./...");
  EXPECT_EQ(reading_of(header, {.wall = "31", .labels = Labels::none}), ".../.#./...");
  const char* index = "id,a,b\n1,5,5\n2,5,7\n3,5,5\n";
  EXPECT_THAT(refusal_of(index, {.wall = "7"}).options(), ElementsAre("labels"));
  EXPECT_EQ(reading_of(index, {.wall = "7", .labels = Labels::both}), "../.#/..");
  EXPECT_EQ(reading_of(index, {.wall = "7", .labels = Labels::row}), ".../..#/...");

  EXPECT_EQ(reading_of("0,1,2\n1,0,0\n0,0,1\n", {.wall = "1"}), "#../..#") << "2 is no square";
  EXPECT_EQ(reading_of("1,2,3\n4,5,6\n7,8,9\n", {.weights = true}), ".../.../...");
  EXPECT_EQ(reading_of("3 3\n0 1 2\n1 1 1\n2 1 1\n", {.weights = true, .zero = Zero::wall}),
            "#../.../...");
}

TEST(EmptyCells, AreNeverDropped) {
  const ReadOptions weights{.weights = true};
  EXPECT_EQ(reading_of(",2.0,\n1.0,,3.0\n", weights), "#.#/.#.");
  for (const char* text : {"1.5,2\n,\n3,4\n", "1.5\t2\n\t\n3\t4\n", "1,5;2\n;\n3;4\n"}) {
    EXPECT_THAT(reading_of(text, weights), refused_at(2, 1, "--no-data ''")) << text;
    EXPECT_EQ(reading_of(text, {.weights = true, .no_data = std::nan("")}), "../##/..");
  }
  EXPECT_THAT(reading_of("Costs,\n,\n3,4\n", weights), refused_at(2, 1, "--skip 2"));
  const char* sheet = "S,#,E\n,#,\n,,\n";
  EXPECT_THAT(refusal_of(sheet).options(), ElementsAre("open", "no-data"));
  EXPECT_EQ(reading_of(sheet, {.open = " "}), "S#E/.#./...");
  EXPECT_EQ(reading_of(repeated("1.5,,\n", 40) + "1,2,3\n", weights), repeated(".##/", 40) + "...");
}

TEST(EmptyCells, AtTheEndOfEveryRowAreAColumnOnlyIfSomeRowShowsIt) {
  const std::string rows = repeated("1.5,2,\n", 40);
  const auto with_row = [&](const std::string& row) {
    return reading_of(rows + row + rows + "7,7,\n", {.weights = true});
  };
  const auto around = [](const std::string& usual, const std::string& row) {
    return repeated(usual + '/', 40) + row + repeated('/' + usual, 41);
  };
  EXPECT_EQ(with_row("3,4,\n"), around("..", ".."));
  EXPECT_EQ(with_row("3,4\n"), around("..", ".."));
  EXPECT_EQ(with_row("nan,4,\n"), around("..", "#."));
  EXPECT_EQ(with_row("3,4,5\n"), around("..#", "..."));
  EXPECT_EQ(with_row(",4,\n"), around("..#", "#.#"));
  EXPECT_EQ(with_row(" ,4,\n"), around("..#", "#.#"));
}

TEST(TileNumbers, TakeRanges) {
  EXPECT_EQ(reading_of("3,40,59\n60,-1,45\n", {.wall = "40-59"}), ".##/..#");
  EXPECT_EQ(reading_of("3,40,59\n60,-1,45\n", {.open = "-1-3,60"}), ".##/..#");
  EXPECT_EQ(reading_of("0,3,0,\n0,7,0,\n5,0,0\n", {.open = "0"}), ".#./.#./#..");
  EXPECT_THAT(reading_of("1,2", {.open = "9-20", .wall = "20-30"}), HasSubstr("'20' is given to"));
  EXPECT_THAT(reading_of("1,2", {.wall = "30-20"}), HasSubstr("write 20-30"));
}

TEST(Spaces, AreFloorInAMazeWithoutDots) {
  EXPECT_EQ(reading_of("#####\n#S  #\n### G\n"), "#####/#S..#/###.E");
  EXPECT_EQ(reading_of("3 4\n####\nS  #\n# E\n"), "####/S..#/#.E.");
  EXPECT_THAT(map_of("####\nS  #\n# E\n").notes, IsEmpty());
  EXPECT_THAT(refusal_of("#####\n#S. #\n###E#\n").options(), ElementsAre("open"));
  EXPECT_THAT(refusal_of("S. #\n# .E\n").options(), ElementsAre("open"));
  EXPECT_THAT(refusal_of("S.G.E\n").cause(), HasSubstr("unknown symbol 'G'"));
}

TEST(Spaces, InEveryRowAreSeparators) {
  const char* text = "# # # #\n# S # E\n#     #\n# # # #\n";
  EXPECT_EQ(reading_of(text), "####/#S#E/#..#/####");
  EXPECT_EQ(reading_of(text, {.open = " "}), "####/#S#E/#..#/####");
  EXPECT_THAT(refusal_of("S   E\n").options(), ElementsAre("open"));
  EXPECT_EQ(reading_of("S   E\n", {.open = " "}), "S...E");
  EXPECT_EQ(reading_of("1 3\nS   E\n"), "S.E");
}

TEST(Spaces, ThatCouldOpenARouteAreRefused) {
  EXPECT_THAT(reading_of(" S #\n ###\n E #\n"), refused_at(1, 1, "'3 3' without them"));
  EXPECT_EQ(reading_of("3 4\n S #\n ###\n E #\n"), ".S.#/.###/.E.#");
  EXPECT_THAT(reading_of("## #\n#S #\n\n# E#\n"), refused_at(3, 1, "row of floor"));
}

TEST(TwoGaps, AreTheEndsOfAMazeWithoutMarkers) {
  const ReadOptions both{.need_start = true, .need_goal = true};
  EXPECT_EQ(reading_of("####\n   #\n## #\n"), "####/S..#/##E#");
  EXPECT_EQ(reading_of("3 4\n####\n...#\n##.#\n", both), "####/S..#/##E#");
  EXPECT_EQ(reading_of("3 4\n####\n...#\n##.#\n"), "####/...#/##.#") << "as it may be a saved map";
  EXPECT_THAT(reading_of("..#\n...\n#..\n", both), HasSubstr("no start"));
}

TEST(Skip, IsAdvisedForLinesThatAreUnlikeTheRows) {
  const char* ends = "2\n0 0\n1 2\n4,5,6\n7,8,9\n";
  EXPECT_THAT(reading_of(ends, {.weights = true}), HasSubstr("--skip 3"));
  EXPECT_EQ(reading_of(ends, {.weights = true, .skip = 3}), ".../...");

  const char* legend = "4x4# .12\n#1##\n#  #\n#  #\n##2#\n";
  const Error error = refusal_of(legend);
  EXPECT_THAT(error.cause(), AllOf(HasSubstr("--skip 1"), HasSubstr("each of '12'")));
  EXPECT_THAT(reading_of(legend, {.open = " x4", .start = "1", .goal = "2"}),
              HasSubstr("--skip 1"));
  EXPECT_EQ(reading_of(legend, {.start = "1", .goal = "2", .skip = 1}), "#S##/#..#/#..#/##E#");
  EXPECT_THAT(reading_of("S.E\n", {.skip = 1}), HasSubstr("leaves nothing"));
  EXPECT_THAT(reading_of("x\nS.X\n", {.skip = 1}), refused_at(2, 3, "'X'"));
}

TEST(Digits, InARowAreNotTakenForASize) {
  EXPECT_THAT(reading_of("1111\n1S.1\n1.E1\n1111\n"), refused_at(1, 1, "--wall '1'"));
  EXPECT_EQ(reading_of("2 4\nS . . E\n1 2 # .\n", {.open = "12"}), "S..E/..#.");
}

TEST(Size, MayStandAloneAboveCosts) {
  for (const char* text : {"2\n4 5\n6 7\n", "2\n2\n4 5\n6 7\n", "2 2\n45\n67\n0 0\n"}) {
    EXPECT_EQ(map_of(text, {.weights = true}).grid,
              Grid::from_costs(2, 2, std::vector{4., 5., 6., 7.}))
        << text;
  }
}

TEST(PrintedArrays, AreReadInEachLanguage) {
  for (const char* text :
       {"[0 0 1; 1 0 0]", "M = [0, 0, 1\n     1, 0, 0];\n", "{{0,0,1},\n {1,0,0}};",
        "int maze[2][3] = {\n  {0, 0, 1},  // top\n  {1, 0, 0},\n};\n", "[0, 0, 1]\n[1, 0, 0]\n",
        "[(0, 0, 1), (1, 0, 0)]", R"({"name": "hall", "cells": [[0,0,1],[1,0,0]]})",
        R"(["\u0030\u00301", "100"])"}) {
    EXPECT_EQ(reading_of(text, {.wall = "1"}), "..#/#..") << text;
  }
  const char* with_ends = R"({"grid": [[0,1]], "start": [0,0]})";
  EXPECT_THAT(reading_of(with_ends, {.wall = "1", .need_start = true}), HasSubstr("--from X,Y"));
  EXPECT_THAT(reading_of("[0, 1,\n 1, 0]", {.wall = "1"}), HasSubstr("brackets round each row"));
  EXPECT_THAT(reading_of(R"({"a": [[0]], "b": [[1]]})"), HasSubstr("two arrays"));
  EXPECT_THAT(reading_of("{\"a\": [[0 1]]}"), refused_at(1, 11, "not valid JSON"));
}

}  // namespace
}  // namespace leaper::test
