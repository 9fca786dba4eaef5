#include "formats/reading.hpp"

namespace leaper::test {
namespace {

TEST(TextMaze, ReadsTheJudgeSample) {
  const char* path = LEAPER_SOURCE_DIR "/examples/magma.txt";
  const Map map = read_map(path, {.keep_appearance = true});
  EXPECT_EQ(picture_of(map), "#####/#S..#/#.!.#/#.#E#/#####");
  EXPECT_EQ(map.moves, Moves::orthogonal());
  EXPECT_THAT(map.files, ElementsAre(path));
  EXPECT_THAT(map.notes, IsEmpty());
  EXPECT_EQ(picture_of(read_map(path)), "#####/#S..#/#.!.#/#.#E#/#####");
}

TEST(TextMaze, IsTheSameHoweverItWasSaved) {
  for (const char* text : {
           "2 3\nS.#\n#.E\n",
           "2 3\nS.#\n#.E",
           "2 3\r\nS.#\r\n#.E\r\n",
           "2 3\rS.#\r#.E\r",
           "2 3\r\r\nS.#\r\r\n#.E\r\r\n",
           "\uFEFF2 3\nS.#\n#.E\n",
           "\uFEFFS.#\n#.E\n",
           "\n\n2 3\n\nS.#\n \n#.E\n\n\n",
           "S.#\n\n#.E\n\n",
           "  2 3\n  S.#\n\t#.E  \n",
           "2\u00A03\nS\u00A0.\u00A0#\n# . E\n",
           "2 3\nS . #\n#\t.\tE\n",
           "2,3,\nS,.,#\n#,.,E,\n,,\n",
           "sep=;\nS;.;#\n#;.;E\n",
           "\"S\",\".\",\"#\"\n\"#\",\".\",\"E\"\n",
           "s.#\n#.e\n",
           "2\n3\nS.#\n#.E\n",
           "2 3 S.# #.E",
           "2 3 S.##.E",
           "+------+\n| Maze |\n+------+\nS.#\n#.E\n",
           "rows: 2\ncolumns = 3\nwall: #\nS.#\n#.E\n",
           "Seed: 42\nWarehouse 7\nS.#\n#.E\n",
           "2 3\nS.##.E\n",
           "1\n2 3\nS.#\n#.E\n",
           "2 3\nS.#\n#.E\n0 0\n",
           "Maze\n2 3\nS.#\n#.E\n",
           "My first maze!\n==============\n\nS.#\n#.E\n",
           "Map\n---\nS.#\n#.E\n",
           "# Level 1: the east gate\nS.#\n#.E\n",
           "Maze #1\nS.#\n#.E\n",
           "迷宫\nS.#\n#.E\n",
           "3x2\nS.#\n#.E\n",
           "```text\nS.#\n#.E\n```\n",
           "S.#\n#.E\n\nDrawn on Monday\n",
           "[\"S.#\",\n \"#.E\"]",
       }) {
    EXPECT_EQ(reading_of(text, {.need_start = true, .need_goal = true}), "S.#/#.E") << text;
  }
}

TEST(TextMaze, KeepsEveryMarker) { EXPECT_EQ(reading_of("E..S.E\nS....."), "E..S.E/S....."); }

TEST(TextMaze, HasOneRowOrOneColumn) {
  EXPECT_EQ(reading_of("1 3 S.E\n"), "S.E");
  EXPECT_EQ(reading_of("1 2 SE\n"), "SE");
  EXPECT_EQ(reading_of("1 2\nSE"), "SE");
  EXPECT_EQ(reading_of("3 1\nS\n.\nE\n"), "S/./E");
  EXPECT_EQ(reading_of("S\nE\n"), "S/E");
}

TEST(TextMaze, ComesInSeveral) {
  for (const char* text : {
           "1 3\nS.E\n2 2\nS#\n.E\n",
           "2\n1 3\nS.E\n\n2 2\nS#\n.E\n",
           "S.E\n\nS#\n.E\n",
           "2\nS.E\n\n\nS#\n.E",
           "Maze 1\nS.E\nMaze 2\nS#\n.E\n",
           "S.E\n2 2\nS#\n.E\n",
       }) {
    EXPECT_EQ(reading_of(text), "S.E | S#/.E") << text;
  }
  EXPECT_EQ(reading_of("2\n..\n\n#.\n"), ".. | #.");
  EXPECT_EQ(reading_of("2\nS.\n.E\n"), "S./.E") << "the side of a square maze";
  EXPECT_THAT(error_from([] { map_of("SE\n\nSE\n"); }), HasSubstr("several mazes"));
}

TEST(TextMaze, DoesNotGuessWhereOneEndsAndTheNextBegins) {
  EXPECT_THAT(reading_of("S.E\n\n..E\n"), refused_at(2, 1, "size line"));
  EXPECT_THAT(reading_of("S..\n\nS.E\n"), refused_at(2, 1, "size line"));
  EXPECT_THAT(reading_of("..\n.#\n\n#.\n..\n"), refused_at(3, 1, "size line"));
  EXPECT_THAT(reading_of("S.\n.E\n\n#.\n..\n"), refused_at(3, 1, "size line"));
  EXPECT_EQ(reading_of("..\n\n#.\n\n.#\n"), "../#./.#") << "a blank line after every row";
  EXPECT_THAT(reading_of("3\n1 2\nSE\n1 2\nSE\n"),
              refused_at(1, 1, "counts 3 mazes, but there are 2"));
  EXPECT_THAT(reading_of("1\n1 2\nSE\n1 2\nSE\n"), refused_at(1, 1, "there are more"));
}

TEST(TextMaze, NamesThePlaceOfAFault) {
  EXPECT_THAT(reading_of("2 3\nS.#\n#E\n"), refused_at(3, 3, "too short"));
  EXPECT_THAT(reading_of("2 3\nS.#\n#.E.\n"), refused_at(3, 4, "too long: it has 4 squares"));
  EXPECT_THAT(reading_of("S.#\n#E\n"), refused_at(2, 3, "the first row has 3"));
  EXPECT_THAT(reading_of("3 2\nS.#\n#.E\n"), refused_at(2, 3, "rows first"));
  EXPECT_THAT(reading_of("2 3\nS.#\n#XE\n"), refused_at(3, 2, "unknown symbol 'X'"));
  EXPECT_THAT(reading_of("█.█\nS█?\n", {.wall = "█"}), refused_at(2, 3, "'?'"));
  EXPECT_THAT(reading_of("3 3\nS.#\n#.E\n"), refused_at(4, 1, "ends after 2 rows"));
  EXPECT_THAT(reading_of("3 3\nS.E\n1 2\nSE\n"), refused_at(3, 1, "ends after 1 row"));
  EXPECT_THAT(reading_of("1 3\nS.E\n...\n"), refused_at(3, 1, "one more than the 1"));
  EXPECT_THAT(reading_of("1 3\nS.E\n.X.\n"), refused_at(3, 1, "one more"));
  EXPECT_THAT(reading_of("##.##\n#S E#\n"), refused_at(2, 3, "--open ' '"));
  EXPECT_THAT(reading_of("S,,E\n#,,#\n"), refused_at(1, 3, "empty"));
  EXPECT_THAT(reading_of("S\x1b[2JE\n"), refused_at(1, 2, "'\\u001B'"));
  EXPECT_THAT(reading_of(""), refused_at(1, 1, "no maze"));
  EXPECT_THAT(reading_of("5 5\n"), refused_at(2, 1, "ends after 0 rows"));
}

TEST(TextMaze, DoesNotTakeABadRowForATitle) {
  EXPECT_THAT(reading_of("#X#\nS.E\n"), refused_at(1, 2, "'X'"));
  EXPECT_THAT(reading_of("~~~\n\nS.E\n"), refused_at(1, 1, "'~'"));
  EXPECT_THAT(reading_of(".abc.\nS...E\n"), refused_at(1, 2, "'a'"));
  EXPECT_THAT(reading_of("S...E\n.abc.\n"), refused_at(2, 2, "'a'"));
  EXPECT_THAT(reading_of("... the top row\nS#E\n"), refused_at(1, 5, "'t'"));
  EXPECT_THAT(reading_of("S#E\n... and last row\n"), refused_at(2, 5, "'a'"));
  EXPECT_THAT(reading_of("A title\n%%%%\n%P %\n"), refused_at(2, 1, "symbols '%'"));
  EXPECT_THAT(map_of("Maze\nS..E\n").notes, ElementsAre(HasSubstr("line 1 is taken as a title")));
}

TEST(TextMaze, NeedsMarkersOnlyWhenTheCallerDoes) {
  EXPECT_EQ(reading_of("1 2\n.."), "..");
  EXPECT_EQ(reading_of("1 2\nS.", {.need_start = true}), "S.");
  EXPECT_THAT(reading_of("1 2\nS.", {.need_goal = true}), refused_at(2, 1, "no goal (E)"));
  EXPECT_THAT(reading_of("1 2\nSE\n1 2\n.E", {.need_start = true}), refused_at(4, 1, "--from"));
}

TEST(TextMaze, RefusesOtherEncodings) {
  using namespace std::string_view_literals;
  for (const auto text :
       {"\xFF\xFES\0.\0E\0"sv, "S\0.\0E\0"sv, "Caf\xE9\nS.E\n"sv, "\xDB\xDB\nSE"sv, "S\xC0\xAE"sv,
        "S\xED\xA0\x80"sv, "S\xE2\x96"sv, "\xFF\xFE[\0[\0"sv}) {
    EXPECT_THAT(reading_of(text), HasSubstr("UTF-8"));
  }
}

TEST(TextMaze, RefusesASizePastTheLimits) {
  for (const char* text : {"1048577 1\nS", "32769 32768\nSE", "99999999999999999999 2\nSE"}) {
    EXPECT_THAT(reading_of(text), refused_at(1, 1, "past the limit"));
  }
  EXPECT_THAT(reading_of("0 0\n"), refused_at(1, 1, "no squares"));
  EXPECT_THAT(reading_of("-1 2\nSE"), refused_at(1, 1, "no squares"));
  EXPECT_THAT(reading_of("30000 30000\nSE"), refused_at(2, 3, "too short"));
  EXPECT_THAT(reading_of("30000 30000\nSE", {.open = " "}), HasSubstr("ends after 1 row"));
  EXPECT_THAT(reading_of(repeated(".", Grid::max_side + 1)), HasSubstr("limit"));
  EXPECT_THAT(reading_of(repeated(".\n", Grid::max_side + 1)), HasSubstr("past the limit"));
}

TEST(Legend, ReadsOtherJudgesMazes) {
  EXPECT_EQ(reading_of("2 3\n#A.\n#.B\n", {.start = "A", .goal = "B"}), "#S./#.E");
  EXPECT_EQ(reading_of("1 3\ns.g\n", {.goal = "g"}), "S.E");
  EXPECT_EQ(
      reading_of("%%%%%\n%P G%\n%o% .\n", {.open = " oG", .wall = "%", .start = "P", .goal = "."}),
      "#####/#S..#/#.#.E");
  EXPECT_EQ(reading_of("⬛️⬜️🐭\n🧀⬜⬛\n",
                       {.open = "⬜️", .wall = "⬛️", .start = "🐭", .goal = "🧀"}),
            "#.S/E.#");
  EXPECT_EQ(reading_of("S#.E\n", {.open = "#", .wall = "."}), "S.#E");
}

TEST(Legend, GivesCosts) {
  const Map map =
      map_of("2 4\nS2.E\n#ér.\n", {.costs = {{"2", 2}, {"r", 0.1}, {"é", 7}, {"E", 4}}});
  EXPECT_EQ(picture_of(map), "S..E/#...");
  EXPECT_EQ(map.grid,
            Grid::from_costs(4, 2, std::vector{1., 2., 1., 4., 0., 7., .1, 1.}, Zero::wall));
  EXPECT_EQ(map_of("S2E", {.costs = {{"2", 5}}}).grid.cost({1, 0}), 5);
  EXPECT_EQ(reading_of("222\nS2E", {.costs = {{"2", 5}}}), ".../S.E");
  EXPECT_FALSE(map_of("S.E", {.costs = {{"r", 5}}}).grid.has_costs());
}

TEST(Legend, RefusesContradictions) {
  EXPECT_THAT(reading_of("SE", {.open = "x", .wall = "x"}), HasSubstr("both --open and --wall"));
  EXPECT_THAT(reading_of("SE", {.wall = "x", .costs = {{"x", 2}}}), HasSubstr("--wall and --cost"));
  EXPECT_THAT(reading_of("SE", {.costs = {{"xy", 2}}}), HasSubstr("one character"));
  EXPECT_THAT(reading_of("SE", {.costs = {{"x", -1}}}), HasSubstr("negative"));
  EXPECT_THAT(reading_of("SE", {.wall = "\xDB"}), HasSubstr("UTF-8"));
}

TEST(SpacesAsFloor, AreToldFromIndentation) {
  for (const char* text : {
           "████\nS  █\n█ E \n",
           "████\nS  █\n█ E\n",
           "  ████\n  S  █\n  █ E \n",
           "\t████  \r\n\tS  █  \r\n        █ E   \r\n",
           "My maze\n\n████\nS  █\n█ E\n \n",
           "3 4\n████\nS  █\n█ E\n",
           "  3 4\n  ████\n  S  █\n  █ E\n",
           "3 4\n  ████\n  S  █\n  █ E\n",
           "█,█,█,█\nS,, ,█\n█, ,E,\n",
           "█\t█\t█\t█\nS\t\t \t█\n█\t\tE\t\n",
       }) {
    EXPECT_EQ(reading_of(text, {.open = " ", .wall = "█"}), "####/S..#/#.E.") << text;
  }
}

TEST(SpacesAsFloor, MayLieBetweenWallsOfDigits) {
  const ReadOptions ones{.open = " ", .wall = "1"};
  EXPECT_EQ(reading_of("11 11\n1   1\n111 1\n", ones), "##S##/#...#/###E#");
  EXPECT_EQ(reading_of("1 1\n1 1\n1 1\n", ones), "#S#/#.#/#E#");
  EXPECT_EQ(reading_of("2 3\nS 1\n1 E\n", ones), "S.#/#.E");
  EXPECT_EQ(reading_of("  888\n8   8\n88888\n", {.open = " ", .wall = "8"}), "..###/#...#/#####");
  EXPECT_EQ(reading_of("1 11\nS 1111111 E\n", ones), "S.#######.E") << "a size line of walls";
  EXPECT_EQ(reading_of("1,,1\n0,0,1\n", ones), "#.#/..#") << "a table with empty cells";
}

TEST(SpacesAsFloor, NeedNoOptionInADrawingInDigits) {
  EXPECT_EQ(reading_of("0000\n00 0\n0000\n", {.wall = "0"}), "####/##.#/####");
  EXPECT_EQ(reading_of("11 11\n1   1\n11111\n", {.wall = "1"}), "##.##/#...#/#####");
  EXPECT_THAT(reading_of("0000\n00 0\n0000\n"), refused_at(1, 1, "--wall 0"));
}

TEST(SpacesAsFloor, MayFillAnEdge) {
  const ReadOptions options{.open = " "};
  EXPECT_EQ(reading_of("   \nS#E\n   \n", options), ".../S#E/...");
  EXPECT_EQ(reading_of("2 4\n S# \n #E\n", options), ".S#./.#E.");
  EXPECT_EQ(reading_of(" S#\n #E\n", options), "S#/#E");
  EXPECT_EQ(reading_of("S##\nE\n", options), "S##/E..");
  EXPECT_THAT(reading_of("1 2\nS #E\n", options), refused_at(2, 3, "too long"));
  EXPECT_THAT(reading_of("9 1000000\n" + repeated("#\n", 9), options), HasSubstr("far too short"));
}

}  // namespace
}  // namespace leaper::test
