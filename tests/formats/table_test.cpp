#include "formats/reading.hpp"

namespace leaper::test {
namespace {

TEST(Table, IsTheSameInEveryNotation) {
  for (const char* text : {
           "001\n100\n",
           "2 3\n001\n100",
           "1\n2 3\n0 0 1\n1 0 0\n",
           "0,0,1\r\n1,0,0\r\n",
           "\uFEFF0; 0; 1;\n1; 0; 0;\n;;\n",
           "0\t0\t1\n\n1\t0\t0\n\n",
           "\"0\",\"0\",\"1\"\n\"1\",\"0\",\"0\"\n",
           "0.0,0.0,1.0\n1.0,0.0,0.0\n",
           "0.000e+00 0.000e+00 1.000e+00\n1.000e+00 0.000e+00 0.000e+00\n",
           "Floor plan,,\n0,0,1\n1,0,0\n",
           "# Exported: 2024-01-31\n0,0,1\n1,0,0\n",
           "a,b,c\n0,0,1\n1,0,0\n",
           "[[0,0,1],[1,0,0]]",
           "\uFEFF[\r\n  [0, 0.0, 1],\r\n  [1e0, 0, 0]\r\n]\r\n",
           "[[false,false,true],[true,false,false]]",
           "// walls\nmaze = [[0, 0, 1], [1, 0, 0],];",
           "[[0 0 1]\n [1 0 0]]\n",
           R"(["001", "100"])",
           "array([[0, 0, 1],\n       [1, 0, 0]], dtype=uint8)\n",
           "tensor([[0., 0., 1.],\n        [1., 0., 0.]], dtype=torch.float64)\n",
           "FALSE,FALSE,TRUE\nTRUE,FALSE,FALSE\n",
           "False False True\nTrue False False\n",
           ",0,1,2\n0,0,0,1\n1,1,0,0\n",
           "\t0\t1\t2\n0\t0\t0\t1\n1\t1\t0\t0\n",
           "   0  1  2\n0  0  0  1\n1  1  0  0\n",
           ";A;B;C\nfirst row;0;0;1\nlast row;1;0;0\n",
           "name,a,b,c\nnorth,0,0,1\nsouth,1,0,0\n",
           "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,0,1\n\"2\",1,0,0\n",
           "\"V1\" \"V2\" \"V3\"\n\"1\" 0 0 1\n\"2\" 1 0 0\n",
           "     [,1] [,2] [,3]\n[1,]    0    0    1\n[2,]    1    0    0\n",
           "```\n,a,b,c\nx,0,0,1\ny,1,0,0\n```\n",
           "Floor plan\n0 0 1\n1 0 0\n",
       }) {
    EXPECT_EQ(reading_of(text, {.wall = "1"}), "..#/#..") << text;
    EXPECT_EQ(reading_of(text, {.wall = "0"}), "##./.##") << text;
    EXPECT_EQ(reading_of(text, {.weights = true, .zero = Zero::wall}), "##./.##") << text;
    EXPECT_THAT(reading_of(text),
                AllOf(HasSubstr("--wall 1"), HasSubstr("--wall 0"), HasSubstr("--weights")))
        << text;
  }
}

TEST(Table, HoldsCosts) {
  const Grid expected = Grid::from_costs(3, 2, std::vector{1.5, 0., 12., 1., 2., 0.25}, Zero::wall);
  for (const char* text :
       {"1.5,0,12\n1,2,.25\n", "1,5;0;12\n1;2;0,25\n", "1,5\t0\t12\n1\t2\t0,250\n",
        "\"1,5\",0,12\n1,2,\"0,25\"\n", "2 3\n1.5 0 12\n1 2 0.25\n", "[[1.5,0,12],[1,2,2.5e-1]]"}) {
    EXPECT_EQ(map_of(text, {.weights = true, .zero = Zero::wall}).grid, expected) << text;
  }
  EXPECT_EQ(map_of("190\n523\n", {.weights = true, .zero = Zero::wall}).grid,
            Grid::from_costs(3, 2, std::vector{1., 9., 0., 5., 2., 3.}, Zero::wall));
  EXPECT_EQ(map_of("10,\n5,\n", {.weights = true}).grid,
            Grid::from_costs(1, 2, std::vector{10., 5.}));
}

TEST(Table, HasWallsWhereCostsAreMissing) {
  const Grid expected = Grid::from_costs(3, 2, std::vector{0., 0., 2., 0., 1.5, 3.}, Zero::wall);
  for (const char* text :
       {"nan,NA,2\ninf,1.5,3\n", "NaN #N/A 2\nInf 1.5 3", "[[NaN,null,2],[Infinity,1.5,3]]"}) {
    EXPECT_EQ(map_of(text, {.weights = true}).grid, expected) << text;
  }
  EXPECT_EQ(map_of("-1,-1.0,2\n-1,1.5,3", {.weights = true, .no_data = -1}).grid, expected);
  EXPECT_EQ(map_of("9,9,2\n9,1.5,3", {.weights = true, .no_data = 9}).grid, expected);
  EXPECT_EQ(map_of("255,255,2\n255,1.5,3", {.wall = "255", .weights = true}).grid, expected);
  EXPECT_EQ(reading_of("0,1\n9,0\n0,0", {.wall = "1", .no_data = 9}), ".#/#./..");
}

TEST(Table, MayHoldTileNumbers) {
  for (const char* text : {"12,54,5\n4,12,54\n", "2 3\n12 54 5\n4 12 54\n", "[[12,54,5],[4,12,54]]",
                           ",0,1,2\n0,12,54,5\n1,4,12,54\n"}) {
    EXPECT_EQ(reading_of(text, {.wall = "54"}), ".#./..#") << text;
    EXPECT_EQ(reading_of(text, {.wall = "54,5"}), ".##/..#") << text;
    EXPECT_EQ(reading_of(text, {.open = "12"}), ".##/#.#") << text;
    EXPECT_EQ(reading_of(text, {.wall = "54", .start = "4", .goal = "5"}), ".#E/S.#") << text;
    EXPECT_THAT(reading_of(text, {.open = "12,5", .wall = "54"}), HasSubstr("no option names '4'"))
        << text;
  }
  EXPECT_EQ(reading_of("0,0,0\n0,2,255\n", {.wall = "0"}), "###/#..");
  EXPECT_EQ(reading_of("[[0,0,0],[0,2,255]]", {.wall = "0"}), "###/#..");
  EXPECT_EQ(reading_of("1,2,0\n0,0,12\n", {.wall = "12"}), ".../..#") << "known only at the end";
  EXPECT_EQ(reading_of("-1,3,-1\n-1,-1,0\n", {.open = "-1"}), ".#./..#");
  EXPECT_THAT(map_of("0,255,0", {.wall = "12"}).notes, ElementsAre(HasSubstr("no square has")));
  EXPECT_THAT(reading_of("12,0.5,54", {.wall = "54"}), refused_at(1, 4, "--weights"));
}

TEST(Table, OfSingleDigitsTakesItsOptionsAsCharacters) {
  EXPECT_EQ(reading_of("1,2,0\n0,0,1\n", {.wall = "12"}), "##./..#");
  EXPECT_EQ(reading_of("1,2,0\n0,0,1\n", {.wall = "1,2"}), "##./..#");
  const std::string wide = "1 12\n" + repeated("0 ", 11) + "2\n";
  EXPECT_EQ(reading_of(wide, {.wall = "12"}), "...........#") << "12 is its size";
}

TEST(Table, SaysWhatItTakesForLabels) {
  const Map map = map_of(",x,y\n7,1,2\n9,3,4\n", {.weights = true});
  EXPECT_EQ(map.grid, Grid::from_costs(2, 2, std::vector{1., 2., 3., 4.}));
  EXPECT_THAT(map.notes, ElementsAre("line 1 and the first column are taken as labels: ',x,y'"));
  EXPECT_EQ(reading_of("0,1,2,3,4,5,6,7,8,9,10\n1,0,0,0,0,0,0,0,0,0,1\n", {.wall = "1"}),
            "#.........#");
  EXPECT_EQ(reading_of(",a,b,c\n7,1,2,\n9,3,4,\n", {.weights = true}), "..#/..#");
  EXPECT_EQ(reading_of("  0 1 2\n0 S . #\n1 # . E\n"), "S.#/#.E");
}

TEST(Table, DoesNotGuessAtAPointAmongDecimalCommas) {
  const ReadOptions weights{.weights = true};
  EXPECT_THAT(reading_of("2,5;1;1\n1;1;3.400\n", weights), refused_at(2, 1, "'3.400'"));
  EXPECT_THAT(reading_of("3.400;1;1\n1;1;2,5\n", weights), refused_at(1, 1, "'3.400'"));
  EXPECT_THAT(reading_of("3.400;1;1\n", weights), refused_at(1, 1, "'3.400'"));
  EXPECT_EQ(map_of("3.400;0.5;1\n", weights).grid.cost({0, 0}), 3.4);
  EXPECT_THAT(map_of("3.400,1,1\n", weights).notes, IsEmpty());
}

TEST(Table, ComesInSeveral) {
  for (const char* text : {"2\n01\n00\n\n10\n", "2\n0,1\n0,0\n\n1,0\n", "2 2\n01\n00\n1 2\n10\n"}) {
    EXPECT_EQ(reading_of(text, {.wall = "1"}), ".#/.. | #.") << text;
  }
}

TEST(Table, MayHoldMarkers) {
  EXPECT_EQ(reading_of("S,0,1\n1,0,E\n", {.wall = "1"}), "S.#/#.E");
  EXPECT_EQ(reading_of("S01\n10E\n", {.wall = "1"}), "S.#/#.E");
  EXPECT_EQ(reading_of("2 0 1\n1 0 3\n", {.wall = "1", .start = "2", .goal = "3"}), "S.#/#.E");
  EXPECT_EQ(reading_of("[[\"S\",\".\",\"#\"],[\"#\",\".\",\"E\"]]"), "S.#/#.E");
}

TEST(Table, OfTwoColumnsIsToldFromASizeLine) {
  EXPECT_EQ(reading_of("1 1\n0 1\n", {.wall = "1"}), "##/.#");
  EXPECT_EQ(reading_of("1 1\n", {.wall = "1"}), "##");
  EXPECT_EQ(reading_of("1 1\n0\n", {.wall = "1"}), ".");
  EXPECT_EQ(reading_of("2 2\n0 1\n1 0\n", {.wall = "1"}), ".#/#.");
  EXPECT_EQ(reading_of("2 2\n0 1\n", {.weights = true, .zero = Zero::wall}), "../#.");

  EXPECT_THAT(reading_of("0 1\n0 0\n"), refused_at(1, 1, "--wall 1"));

  const char* either = "2 2\n0 1\n1 0\n";
  EXPECT_THAT(reading_of(either, {.weights = true}), refused_at(1, 1, "--size-line"));
  EXPECT_EQ(reading_of(either, {.weights = true, .zero = Zero::wall, .size_line = true}), "#./.#");
  EXPECT_EQ(reading_of(either, {.weights = true, .zero = Zero::wall, .size_line = false}),
            "../#./.#");
}

TEST(Table, NamesThePlaceOfAFault) {
  const ReadOptions walls{.wall = "1"};
  const ReadOptions weights{.weights = true};
  EXPECT_THAT(reading_of("0,1,0\n0,1\n", walls), refused_at(2, 4, "too short"));
  EXPECT_THAT(reading_of("0,1,0\n0,,0\n", walls), refused_at(2, 3, "empty"));
  EXPECT_THAT(reading_of("1,,1\n0,1,0\n", walls), refused_at(1, 3, "empty"));
  EXPECT_THAT(reading_of(",1,1\n0,1,1\n", walls), refused_at(1, 1, "empty"));
  EXPECT_THAT(reading_of("nan 1 1\n1 1 1\n", walls), refused_at(1, 1, "--weights"));
  EXPECT_THAT(reading_of("about 1,1\n1,1\n", weights), refused_at(1, 1, "'about 1'"));
  EXPECT_THAT(reading_of("1,1,1\n1,-2,1\n", weights), refused_at(2, 3, "--no-data -2"));
  EXPECT_THAT(reading_of("1,1,1\n1,1e10,1\n", weights), refused_at(2, 3, "unlike '1e10'"));
  EXPECT_THAT(reading_of("1;1,000;1\n", weights), refused_at(1, 3, "mark for thousands"));
  EXPECT_THAT(reading_of("1,2,3\n123\n", weights), refused_at(2, 4, "too short"));
  EXPECT_THAT(reading_of("1,5 2,5 1\n", weights), refused_at(1, 3, "unlike '5 2'"));
  EXPECT_THAT(reading_of("S.E\n", weights), refused_at(1, 2, "'.'"));
}

TEST(JsonTable, NamesThePlaceOfAFault) {
  const ReadOptions walls{.wall = "1"};
  EXPECT_THAT(reading_of("[[0,1],\n [0]]", walls), refused_at(2, 4, "too short"));
  EXPECT_THAT(reading_of("[[0],[0,1]]", walls), refused_at(1, 10, "too long"));
  EXPECT_THAT(reading_of("[[0,null]]", walls), HasSubstr("at 1,0, the table holds 'null'"));
  EXPECT_THAT(reading_of("[[0,,1]]", walls), refused_at(1, 5, "missing"));
  EXPECT_THAT(reading_of("[[0,1],[0,1]", walls), refused_at(1, 13, "cut short"));
  EXPECT_THAT(reading_of("[[0],1]", walls), refused_at(1, 6, "outside"));
  EXPECT_THAT(reading_of("[[0]] [[1]]", walls), refused_at(1, 7, "second table"));
  EXPECT_THAT(reading_of("[[0 ... 1]]", walls), refused_at(1, 5, "left out"));
  EXPECT_THAT(reading_of("[]", walls), HasSubstr("empty"));
  EXPECT_THAT(reading_of(R"({"layers": [{"data": [1]}]})", walls), HasSubstr("Tiled"));
  EXPECT_THAT(reading_of(repeated("[", 1'000'000), walls), refused_at(1, 3, "nested too deeply"));
}

}  // namespace
}  // namespace leaper::test
