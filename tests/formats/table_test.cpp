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
           "0\t0\t1\n\n1\t0\t0\n",
           "\"0\",\"0\",\"1\"\n\"1\",\"0\",\"0\"\n",
           "0.0,0.0,1.0\n1.0,0.0,0.0\n",
           "0.000e+00 0.000e+00 1.000e+00\n1.000e+00 0.000e+00 0.000e+00\n",
           "Floor plan,,\n,,\n0,0,1\n1,0,0\n",
           "# Exported: 2024-01-31\n0,0,1\n1,0,0\n",
           "a,b,c\n0,0,1\n1,0,0\n",
           "[[0,0,1],[1,0,0]]",
           "\uFEFF[\r\n  [0, 0.0, 1],\r\n  [1e0, 0, 0]\r\n]\r\n",
           "[[false,false,true],[true,false,false]]",
           "// walls\nmaze = [[0, 0, 1], [1, 0, 0],];",
           "[[0 0 1]\n [1 0 0]]\n",
           R"(["001", "100"])",
       }) {
    EXPECT_EQ(reading_of(text, {.wall = "1"}), "..#/#..") << text;
    EXPECT_EQ(reading_of(text, {.wall = "0"}), "##./.##") << text;
    EXPECT_EQ(reading_of(text, {.weights = true}), "##./.##") << text;
    EXPECT_THAT(reading_of(text),
                AllOf(HasSubstr("--wall 1"), HasSubstr("--wall 0"), HasSubstr("--weights")))
        << text;
  }
}

TEST(Table, HoldsCosts) {
  const Grid expected = Grid::from_costs(3, 2, std::vector{1.5, 0., 12., 1., 2., 0.25});
  for (const char* text :
       {"1.5,0,12\n1,2,.25\n", "1,5;0;12\n1;2;0,25\n", "1,5\t0\t12\n1\t2\t0,250\n",
        "\"1,5\",0,12\n1,2,\"0,25\"\n", "2 3\n1.5 0 12\n1 2 0.25\n", "[[1.5,0,12],[1,2,2.5e-1]]"}) {
    EXPECT_EQ(map_of(text, {.weights = true}).grid, expected) << text;
  }
  EXPECT_EQ(map_of("190\n523\n", {.weights = true}).grid,
            Grid::from_costs(3, 2, std::vector{1., 9., 0., 5., 2., 3.}));
  EXPECT_EQ(map_of("10,\n5,\n", {.weights = true}).grid,
            Grid::from_costs(1, 2, std::vector{10., 5.}));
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
  EXPECT_EQ(reading_of("2 2\n0 1\n", {.weights = true}), "../#.");

  EXPECT_THAT(reading_of("0 1\n0 0\n"), refused_at(1, 1, "--wall 1"));

  const char* either = "2 2\n0 1\n1 0\n";
  EXPECT_THAT(reading_of(either, {.weights = true}), refused_at(1, 1, "--size-line"));
  EXPECT_EQ(reading_of(either, {.weights = true, .size_line = true}), "#./.#");
  EXPECT_EQ(reading_of(either, {.weights = true, .size_line = false}), "../#./.#");
}

TEST(Table, NamesThePlaceOfAFault) {
  const ReadOptions walls{.wall = "1"};
  const ReadOptions weights{.weights = true};
  EXPECT_THAT(reading_of("0,1,0\n0,2,0\n", walls), refused_at(2, 3, "--weights"));
  EXPECT_THAT(reading_of("0,2,0\n0,1,0\n", walls), refused_at(1, 3, "neither 0 nor 1"));
  EXPECT_THAT(reading_of("020\n010\n", walls), refused_at(1, 2, "neither 0 nor 1"));
  EXPECT_THAT(reading_of("0,1,0\n0,1\n", walls), refused_at(2, 4, "too short"));
  EXPECT_THAT(reading_of("0,1,0\n0,,0\n", walls), refused_at(2, 3, "empty"));
  EXPECT_THAT(reading_of("1,,1\n0,1,0\n", walls), refused_at(1, 3, "empty"));
  EXPECT_THAT(reading_of(",0,1\n0,1,1\n", walls), refused_at(1, 1, "labels"));
  EXPECT_THAT(reading_of("nan 1 1\n1 1 1\n", weights),
              refused_at(1, 1, "'nan' is not a plain number"));
  EXPECT_THAT(reading_of("about 1,1\n1,1\n", weights), refused_at(1, 1, "'about 1'"));
  EXPECT_THAT(reading_of("1,1,1\n1,-2,1\n", weights), refused_at(2, 3, "not positive"));
  EXPECT_THAT(reading_of("1,1,1\n1,1e10,1\n", weights), refused_at(2, 3, "out of range"));
  EXPECT_THAT(reading_of("1;1,000;1\n", weights), refused_at(1, 3, "decimals or thousands"));
  EXPECT_THAT(reading_of("1,2,3\n123\n", weights), refused_at(2, 1, "same way"));
  EXPECT_THAT(reading_of("1,5 2,5 1\n", weights), refused_at(1, 3, "not a plain number"));
  EXPECT_THAT(reading_of("S.E\n", weights), HasSubstr("leave out --weights"));
}

TEST(Table, NotesWhatMayNotBeCosts) {
  EXPECT_THAT(map_of("0,1,2\n5,5,5\n", {.weights = true}).notes,
              ElementsAre(HasSubstr("column numbers")));
  EXPECT_THAT(map_of("10\n25\n", {.weights = true}).notes, ElementsAre(HasSubstr("each digit")));
  EXPECT_THAT(map_of("1,0\n2,5\n", {.weights = true}).notes, IsEmpty());
}

TEST(JsonTable, NamesThePlaceOfAFault) {
  const ReadOptions walls{.wall = "1"};
  EXPECT_THAT(reading_of("[[0,1],\n [0]]", walls), refused_at(2, 4, "too short"));
  EXPECT_THAT(reading_of("[[0],[0,1]]", walls), refused_at(1, 9, "too long"));
  EXPECT_THAT(reading_of("[[0,null]]", walls), refused_at(1, 5, "'null'"));
  EXPECT_THAT(reading_of("[[0,,1]]", walls), refused_at(1, 5, "missing"));
  EXPECT_THAT(reading_of("[[0,1],[0,1]", walls), refused_at(1, 13, "cut short"));
  EXPECT_THAT(reading_of("[[0],1]", walls), refused_at(1, 6, "outside"));
  EXPECT_THAT(reading_of("[[0]] [[1]]", walls), refused_at(1, 7, "second table"));
  EXPECT_THAT(reading_of("[]", walls), HasSubstr("empty"));
  EXPECT_THAT(reading_of("{\"grid\": [[0]]}", walls), refused_at(1, 1, "not an object"));
  EXPECT_THAT(reading_of(repeated("[", 1'000'000), walls), refused_at(1, 3, "nested too deeply"));
}

}  // namespace
}  // namespace leaper::test
