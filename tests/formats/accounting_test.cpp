#include <cstdlib>

#include "formats/reading.hpp"
#include "formats/strings.hpp"

namespace leaper::test {
namespace {

using namespace std::string_literals;

TEST(PassedLines, AreQuotedInOneNote) {
  const auto notes_of = [](const std::string& text) { return map_of(text, {.wall = "1"}).notes; };
  for (const char* map : {"S.E\n", "1 3\nS.E\n", "0,1,0\n", "[[0,1,0]]", "+-+-+\n|S E|\n+-+-+\n",
                          "type octile\nheight 1\nwidth 2\nmap\n..\n", "ncols 1\nnrows 1\n1\n"}) {
    EXPECT_THAT(notes_of(map), IsEmpty()) << map;
    EXPECT_THAT(notes_of("\nThe east wing\n"s + map),
                ElementsAre("line 2 is taken as a title: 'The east wing'"))
        << map;
  }
  EXPECT_THAT(notes_of("S.E\n\nDrawn on Monday\n"), ElementsAre(HasSubstr("'Drawn on Monday'")));
  EXPECT_THAT(notes_of("Tower\n=====\nS.E\n"),
              ElementsAre("line 1 and 1 more are taken as titles: 'Tower', '====='"));
}

TEST(PassedLines, BelongToTheMazeBelowThem) {
  MapReader reader(Source::memory("First maze\n1 2\nSE\nSecond maze\n1 2\nSE\n"));
  EXPECT_THAT(reader.next()->notes, ElementsAre(HasSubstr("'First maze'")));
  EXPECT_THAT(reader.next()->notes, ElementsAre(HasSubstr("'Second maze'")));
}

TEST(PassedLines, ThatCouldChangeTheMeaningAreRefused) {
  const ReadOptions options{.weights = true, .need_start = true};
  for (const std::string line :
       {"cellsize 10", "Cell size: 10", "no_data 255", "speed = 3", "# nodata: 255", "walls: 9",
        "moves: king", "start: (1, 0)", "rows: 7"}) {
    EXPECT_THAT(reading_of(line + "\n1,255,9,1,1\n", options), refused_at(1, 1, "'" + line + "'"));
    EXPECT_EQ(reading_of("// " + line + "\nS,255,9,1,1\n", options), "S....") << line;
  }
  EXPECT_EQ(reading_of("start 1 0\n..\n"), "..") << "the caller has its own start";
  EXPECT_THAT(reading_of("7 8 9 10\nS.E\n...\n"), refused_at(1, 1, "--skip 1"));
  EXPECT_THAT(reading_of("width 1\ntype octile\nwidth 2\nheight 1\nmap\n.\n"),
              refused_at(3, 1, "'width 2'"));
}

TEST(PassedLines, MayNameTheSourceOfTheData) {
  EXPECT_EQ(reading_of("# Source: survey\nS,2,E\n", {.weights = true, .need_start = true}), "S.E");
}

TEST(PlainNumbers, HaveTheValuesThatTheCLibraryGives) {
  Random random(25);
  std::string line;
  std::vector<double> expected;
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (auto digits = random.between(1, 19); digits > 0; --digits)
      text += "0123456789"[random.below(10)];
    if (round % 8 != 0)
      text.insert(static_cast<std::size_t>(random.between(1, std::ssize(text))), ".");
    expected.push_back(std::strtod(text.c_str(), nullptr));
    line += text + (round % 3 == 0 ? ", " : ",");
  }
  std::vector<double> numbers;
  EXPECT_TRUE(formats::split_numbers(line, ',', numbers));
  EXPECT_EQ(numbers, expected);
  for (const char* text : {",1", "1,,2", ".", "1.2.3", "1 2", "1;2", "-inf", "nan(1)", "1e999"}) {
    EXPECT_FALSE(formats::split_numbers(text, ',', numbers)) << text;
  }
}

// The first 16 rows are split into cells, and later ones may take the path for plain numbers.
TEST(PlainNumbers, AreReadAsTheSameCellsAre) {
  const ReadOptions options{.start = "7", .weights = true, .no_data = -1};
  for (const std::string row : {"2.5,-1,7.0\n", "nan 1e1  7 \n", "12,0.25,INF,\n"}) {
    const Map map = map_of(repeated(row, 20), options);
    const std::string picture = picture_of(map);
    EXPECT_EQ(picture.substr(picture.size() - 3), picture.substr(0, 3)) << row;
    EXPECT_EQ(map.grid.cost({1, 19}), map.grid.cost({1, 0})) << row;
  }
  const std::string above = repeated("2.5,12\n", 20);
  EXPECT_THAT(reading_of(above + "12,0.0\n", options), refused_at(21, 4, "--zero"));
  EXPECT_THAT(reading_of(above + "12,12,12\n", options), refused_at(21, 7, "too long"));
}

TEST(PlainNumbers, KeepEveryCostAndEveryNamedNumber) {
  const std::string rows = repeated(repeated("2.5,", 69) + "999999999.5\n", 18);
  const Grid grid = map_of(rows + repeated("2.5,", 69) + "0.000000001\n", {.weights = true}).grid;
  EXPECT_EQ(grid.cost({69, 17}), 999999999.5);
  EXPECT_EQ(grid.cost({69, 18}), 1e-9);
  EXPECT_EQ(grid.cost({68, 18}), 2.5);
  const std::string raster = "ncols 2\nnrows 2\nnodata_value 40\n1.5 3\n1.5 40\n";
  EXPECT_EQ(reading_of(raster), "../.#");
  EXPECT_EQ(reading_of(raster, {.start = "3"}), ".S/.#");
  EXPECT_EQ(map_of(raster, {.costs = {{"3", 8}}}).grid.cost({1, 0}), 8);
}

TEST(Digits, WithRolesAreSymbolsBesideADot) {
  EXPECT_EQ(reading_of("2 2\n4.\n.5\n", {.start = "4", .goal = "5"}), "S./.E");
  EXPECT_EQ(reading_of("5.4\n", {.start = "4", .goal = "5"}), "E.S");
  EXPECT_EQ(reading_of("3.\n.3\n", {.costs = {{"3", 2}}}), "../..");
}

TEST(SizeLine, OfThreeNumbersGivesLevels) {
  EXPECT_EQ(map_of("2 1 3\nS.#\n\n#.E\n0 0 0\n").levels, 2);
  EXPECT_EQ(map_of("2 1 4\n0011\n\n1000\n", {.wall = "1"}).levels, 2);
  const char* either = "2 1 3\n5 5 5\n5 5 5\n";
  EXPECT_THAT(reading_of(either, {.weights = true}), refused_at(1, 1, "--size-line yes"));
  EXPECT_EQ(map_of(either, {.weights = true, .size_line = true}).levels, 2);
  EXPECT_EQ(map_of(either, {.weights = true, .size_line = false}).grid.height(), 3);
  EXPECT_THAT(reading_of("2 3 7\nS.#\n#.E\n"), HasSubstr("--skip 1"));
}

TEST(SizeLine, IsBlamedForWhatJudgesPutInItOrBelowIt) {
  EXPECT_THAT(reading_of("2 4\n1 1\n1 4\n....\n....\n"), HasSubstr("--skip 3"));
  EXPECT_THAT(reading_of("4 2\nS..E\n....\n"), HasSubstr("swap its numbers"));
  EXPECT_THAT(reading_of("4 2\nS  E\n####\n", {.open = " "}), HasSubstr("swap its numbers"));
}

TEST(OtherFormats, GetAListOfWhatIsRead) {
  for (const std::string& bytes :
       {"RIFF\x24\0\0\0WEBPVP8L"s, "<?xml version=\"1.0\"?>\n<svg width=\"9\">"s,
        "PK\3\4\x14\0xl/workbook.xml"s, "\xFF\xFES\0.\0E\0"s, "{\\rtf1 S.E}"s}) {
    EXPECT_THAT(reading_of(bytes), AllOf(HasSubstr("UTF-8"), HasSubstr("CSV"), HasSubstr("PNG")));
  }
  EXPECT_EQ(reading_of("BM..S..E..........\n", {.wall = "BM"}), "##..S..E..........");
}

TEST(ReadOptions, AreNeverIgnoredInSilence) {
  EXPECT_THAT(reading_of("S.E", {.cell = 2}), HasSubstr("--cell is for a picture"));
  EXPECT_THAT(reading_of("P1 1 1 0", {.cell = 0}), HasSubstr("--cell is 0"));
  EXPECT_THAT(reading_of("S.E", {.no_data = 2}), HasSubstr("--no-data is for a table"));
  EXPECT_THAT(map_of("S.E", {.unknown_is_open = true}).notes, ElementsAre(HasSubstr("--unknown")));
  EXPECT_THAT(map_of("P1 1 1 0", {.size_line = true}).notes, ElementsAre(HasSubstr("--size-line")));
}

}  // namespace
}  // namespace leaper::test
