#include <cmath>

#include "formats/painting.hpp"

namespace leaper::test {
namespace {

const ReadOptions needing_ends{.need_start = true, .need_goal = true};

std::string seen_in(std::string_view rows, const ReadOptions& options = {}) {
  return reading_of(ppm_of(painted(rows)), options);
}

TEST(Tones, AnythingVisiblyUnlikeTheFloorIsWall) {
  EXPECT_EQ(seen_in("#.####/#....#/#mmm.#/#....#/#.####"), "#S####/#....#/####.#/#....#/#E####");
  EXPECT_EQ(seen_in("#.####/#....#/#lll.#/#....#/#.####"), "#S####/#....#/####.#/#....#/#E####");
  EXPECT_EQ(seen_in("o.ooo/o...o/ooo.o"), "#S###/#...#/###E#");
  EXPECT_EQ(seen_in("l.lll/l...l/lll.l"), "#S###/#...#/###E#");
  EXPECT_EQ(seen_in("#m###/#mmm#/###m#"), "#S###/#...#/###E#") << "a grey floor";
  EXPECT_EQ(reading_of("P2 3 2 255  0 1 0  0 1 0"), "#S#/#E#") << "a mask";
}

TEST(Tones, FollowTheOptions) {
  EXPECT_EQ(reading_of("P2 5 1 255  0 99 100 255 0", {.threshold = 100}), "##..#");
  EXPECT_EQ(reading_of("P2 4 1 255  0 99 100 255", {.threshold = 100, .invert = true}), "..##");
  EXPECT_EQ(seen_in(".#.../.###./...#.", {.invert = true}), "#S###/#...#/###E#");
  EXPECT_THAT(seen_in("#.", {.threshold = 256}), HasSubstr("from 0 to 255"));
  EXPECT_THAT(reading_of("S.E", {.invert = true}), HasSubstr("--invert is for a picture"));
  EXPECT_THAT(reading_of("S.E", {.threshold = 9}), HasSubstr("--threshold is for a picture"));
}

TEST(Tones, MustBeDistinct) {
  Image ramp{256, 1, 1};
  for (int grey = 0; grey < 256; ++grey) ramp.pixels.push_back(grey);
  EXPECT_THAT(error_from([&] { map_from_image(ramp); }),
              AllOf(HasSubstr("no distinct tones"), HasSubstr("--threshold 128")));
  EXPECT_THAT(reading_of("P2 2 1 255  250 254"), HasSubstr("--threshold 252"));
  EXPECT_THAT(reading_of("P2 2 1 65535  0 1"), HasSubstr("all of one tone"));
  EXPECT_THAT(reading_of("P3 2 1 255  255 0 0  0 130 0"), HasSubstr("equally light"));
  EXPECT_THAT(error_from([] {
                map_from_image({2, 1, 2, {255, 255, 0, 0}});
              }),
              HasSubstr("white on a transparent ground"));
}

TEST(Tones, PaleLinesThatCutUpTheFloorAreRefused) {
  const std::string_view squared = "#..#######/#..l..l..#/#llllllll#/#..l..l..#/#######..#";
  EXPECT_THAT(seen_in(squared), HasSubstr("--threshold 113 if it is floor, or --threshold 240 if"));
  EXPECT_EQ(seen_in(squared, {.threshold = 113}),
            "#SS#######/#........#/#........#/#........#/#######EE#");
  EXPECT_THAT(seen_in("......./.#l###./.#lll#./.###l#./......."), HasSubstr("if it is floor"))
      << "a pale floor inside a white margin";
}

TEST(Tones, LightWallsAreRefused) {
  for (const std::string_view rows : {".#.../.###./...#.", "....../.g###./....#./.r###./......",
                                      "#######/#.#...#/#.###.#/#...#.#/#######"}) {
    EXPECT_THAT(seen_in(rows), HasSubstr("pass --invert")) << rows;
  }
  EXPECT_THAT(seen_in(repeated("#", 30) + "."), HasSubstr("pass --invert")) << "a thin light line";
  EXPECT_EQ(seen_in("......./.#####./.#g.r#./.#####./......."),
            "......./.#####./.#S.E#./.#####./.......")
      << "a closed dark wall";
}

TEST(Tones, LightWallsAreRefusedWithoutTwoGaps) {
  for (const std::string top : {".........", ".#......."}) {
    const std::string rows = top + "/.###.###./.#.#...#./.#.#####./.#.....#./.#####.#./.........";
    EXPECT_THAT(seen_in(rows), HasSubstr("pass --invert")) << top;
    EXPECT_THAT(seen_in(rows, {.invert = true}), HasSubstr("/#...#...#/#.#.###.#/")) << top;
  }
}

TEST(ColouredPatches, AreTheEnds) {
  EXPECT_EQ(seen_in("#####/#b.r#/#####"), "#####/#S.E#/#####");
  EXPECT_EQ(seen_in("#####/#r.g#/#####"), "#####/#E.S#/#####") << "green starts";
  EXPECT_EQ(seen_in("#.###/#r.r#/###.#"), "#.###/#S.E#/###.#") << "before the gaps";
  EXPECT_EQ(seen_in("rp../.r../...b"), "SS../.S../...E") << "a fringe, and corner to corner";
  EXPECT_THAT(map_from_image(painted("r.g")).notes, ElementsAre(HasSubstr("2,0 marks the start")));
}

TEST(ColouredPatches, SurviveJpeg) {
  const Map map = map_of(jpeg_of(painted("#####/#r#g#/#...#/#####", 10)), {.cell = 10});
  EXPECT_EQ(picture_of(map), "#####/#E#S#/#...#/#####");
}

TEST(ColouredPatches, AreNotColouredWalls) {
  EXPECT_EQ(seen_in("b.bbb/b...b/bbb.b"), "#S###/#...#/###E#");
  EXPECT_EQ(seen_in("ooooo/og.ro/ooooo"), "#####/#S.E#/#####");
}

TEST(ColouredPatches, OtherThanTwoNeedTheEndsGiven) {
  const std::string_view three = "#.#####/#.....#/#r.r.b#/#.....#/#####.#";
  EXPECT_THAT(seen_in(three, needing_ends), HasSubstr("3 coloured patches (at 1,2 3,2 5,2)"));
  EXPECT_EQ(seen_in(three), "#S#####/#.....#/##.#.##/#.....#/#####E#");
  EXPECT_THAT(seen_in("#.###/#.r.#/###.#", needing_ends), HasSubstr("1 coloured patch"));
  EXPECT_THAT(seen_in("#.####/#rrr.#/#....#/#.bbb#/#.####", needing_ends),
              HasSubstr("only two small ones"));
  EXPECT_THAT(seen_in("#.#################/#r.ppppppppppppp.r#/#################.#", needing_ends),
              HasSubstr("only two small ones"))
      << "two spots of a faint line";
  EXPECT_THAT(seen_in("#######/#rr#..#/#r##.g#/#######", needing_ends), HasSubstr("an outline"));
}

TEST(Margin, IsNoFloorRoundAMaze) {
  EXPECT_EQ(seen_in("......../.#.####./.#....#./.####.#./........"),
            "########/##S#####/##....##/#####E##/########");
  EXPECT_EQ(seen_in("#.####./#....#./####.#."), "#S#####/#....##/####E##") << "on one side";
  EXPECT_EQ(seen_in("..r...../.#.####./.#....#./.####.#./.....g.."),
            "########/##E#####/##....##/#####S##/########")
      << "patches outside stand for the gaps";
}

TEST(Margin, IsFloorRoundObstacles) {
  for (const char* field :
       {"......./.##..../.##.##./....##./.......", "......./.##.##./.##.##./.##.##./.......",
        "...../.###./.#.#./.###./....."}) {
    const Map map = map_from_image(painted(field));
    EXPECT_EQ(picture_of(map), field);
    EXPECT_THAT(map.notes, IsEmpty());
  }
}

TEST(Margin, MayHoldACaptionOrALabel) {
  EXPECT_EQ(seen_in("......../.#.####./.#...##./.####.#./......../..#....."),
            "########/##S#####/##...###/#####E##/########/########");
  EXPECT_EQ(seen_in("........./.#.####../.#...##.#/.####.#../........."),
            "#########/##S######/##...####/#####E###/#########");
  const std::string_view rooms = "......../.#.####./.#...##./.####.#./.#....../.#......";
  EXPECT_EQ(seen_in(rooms), rooms) << "a wall that joins it is no caption";
}

TEST(Margin, RoundThreeGapsIsRefusedUntilItsMeaningIsGiven) {
  const std::string rows = "........./.#.###.#./.#.###.#./.#.....#./.###.###./.........";
  EXPECT_THAT(seen_in(rows), AllOf(HasSubstr("3 gaps (at 2,1 6,1 4,4)"), HasSubstr("--margin wall"),
                                   HasSubstr("--margin floor")));
  EXPECT_EQ(seen_in(rows, {.margin_is_floor = true}), rows);
  EXPECT_EQ(seen_in(rows, {.margin_is_floor = false}),
            "#########/##.###.##/##.###.##/##.....##/####.####/#########");
  EXPECT_THAT(reading_of("S.E", {.margin_is_floor = true}), HasSubstr("--margin is for a picture"));
}

/// Three rings. The outer one has gaps at the top and the bottom, and the others at one side.
Image round_maze(std::int64_t margin, double thickness) {
  constexpr std::int64_t radius = 30;
  const std::int64_t middle = radius + margin;
  Image image{2 * middle + 1, 2 * middle + 1, 1};
  for (std::int64_t y = -middle; y <= middle; ++y) {
    for (std::int64_t x = -middle; x <= middle; ++x) {
      const double distance = std::hypot(x, y) - 0.5;
      const bool is_ring =
          distance > 5 && distance < radius && std::fmod(distance, 10) > 10 - thickness;
      const bool is_gap = distance > 25 ? std::abs(x) < 3 : std::abs(y) < 3 && x > 0;
      const bool is_spoke = y == 0 && distance > 19 && distance < radius && x < 0;
      image.pixels.push_back((is_ring && !is_gap) || is_spoke ? 0 : 255);
    }
  }
  return image;
}

TEST(Margin, IsNoFloorRoundARoundMaze) {
  for (const std::int64_t margin : {0, 12}) {
    for (const double thickness : {1.1, 3.0}) {
      Image image = round_maze(margin, thickness);
      if (margin > 0) image.pixels[3 * image.width + 9] = 0;  // a label
      const Map map = map_from_image(image, needing_ends);
      EXPECT_FALSE(map.grid.is_open({0, 0}));
      EXPECT_TRUE(map.grid.is_open({margin + 30, margin + 30}));
      EXPECT_LE(map.starts.front().y, margin + 2);
      EXPECT_GE(map.goals.front().y, margin + 58);
      EXPECT_TRUE(map_from_image(image, {.margin_is_floor = true}).grid.is_open({0, 0}));
    }
  }
}

TEST(Margin, MayBeginAtARaggedWall) {
  Image image = painted("......../.#.####./.#....#./.####.#./........", 30);
  for (const int x : {40, 100, 130}) std::fill_n(&image.pixels[(29 * image.width + x) * 3], 3, 0);
  const Map map = map_from_image(image);
  EXPECT_FALSE(map.grid.is_open({0, 0}));
  EXPECT_EQ(map.starts.size(), 30);
}

TEST(Cell, MakesOneSquareOfEachBlock) {
  const Image image = painted(winding_maze, 10);
  EXPECT_THAT(map_from_image(image).notes, ElementsAre(HasSubstr("--cell 10")));
  const Map map = map_from_image(image, {.keep_appearance = true, .cell = 10});
  EXPECT_EQ(picture_of(map), "#S#####/#.....#/#####.#/#.....#/#E#####");
  EXPECT_EQ(map.image->pixels, painted(winding_maze).pixels);
  EXPECT_THAT(map.notes, IsEmpty());
}

TEST(Cell, RefusesToLoseAWallOrAPassage) {
  EXPECT_THAT(seen_in("...#../...#../...#..", {.cell = 3}), HasSubstr("the wall at pixel 3,1"));
  EXPECT_THAT(seen_in("###.##/###.##/###.##", {.cell = 3}), HasSubstr("the passage at pixel 3,1"));
  EXPECT_THAT(seen_in("#../#../#..", {.cell = 3}), HasSubstr("the wall at pixel 0,1"));
}

TEST(Cell, BeginsAtTheWallsAndNotAtTheMargin) {
  const Map map = map_from_image(painted("........./.##..####/.##..####/.##....##/.##....##/"
                                         ".####..##/.####..##"),
                                 {.cell = 2});
  EXPECT_EQ(picture_of(map), "#####/##S##/##..#/###E#");
}

TEST(RobotsPicture, HasUnknownSpaceWithoutItsYaml) {
  const std::string file = "P2 5 1 255  0 254 205 254 0";
  EXPECT_EQ(reading_of(file), "#S?E#");
  EXPECT_EQ(reading_of(file, {.threshold = 128}), "#S?E#");
  EXPECT_EQ(reading_of(file, {.unknown_is_open = true}), "#...#");
  EXPECT_EQ(reading_of("P2 99 1 255  0 254" + repeated(" 205", 97)), "#." + repeated("?", 97));
  EXPECT_THAT(reading_of("P2 3 1 255  0 205 0"), HasSubstr("--unknown open"));
  EXPECT_EQ(reading_of("P2 3 1 255  0 205 0", {.unknown_is_open = true}), "#.#");
  EXPECT_EQ(reading_of("P2 4 1 255  0 204 205 206", {.threshold = 9}), "#...") << "one of many";
}

}  // namespace
}  // namespace leaper::test
