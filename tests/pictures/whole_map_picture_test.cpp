// A picture shows all of a map: its rules, thin walls, costs, image and unit.

#include "picture_support.hpp"

namespace leaper::test::drawing {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Two cells by two, with a wall between the upper pair.
Map walled_cells() {
  Map map{Grid(2, 2), {{0, 0}}, {{1, 0}}};
  map.grid.set_thin_wall({0, 0}, {1, 0}, true);
  return map;
}

Route round_the_wall() { return route_along({0, 0}, {{{0, 1}, 1}, {{1, 0}, 1}, {{0, -1}, 1}}); }

TEST(ThinWallPicture, AsTextHasWallsBetweenItsCells) {
  const Map map = walled_cells();
  EXPECT_THAT(draw(map, round_the_wall(), as_text),
              StartsWith("#####\n#S#E#\n#*#*#\n#***#\n#####\n2x2 cells: 3 moves\n"));
  EXPECT_THAT(draw(map, Field(map, map.starts), as_text),
              StartsWith(" # # # # #\n # S # 3 #\n #   #   #\n # 1   2 #\n # # # # #\n"));
}

TEST(ThinWallPicture, AsPngHasLines) {
  const Pixels png = pixels_of_png(draw(walled_cells(), round_the_wall(), as_png));
  // The start's disc is the first blue, and the wall lies half a cell to the right of its middle.
  const auto top = std::find(png.colours.begin(), png.colours.end(), palette::start);
  const auto row = static_cast<int>(top - png.colours.begin()) / png.width;
  const auto walls_in_row = [&](int y) {
    int walls = 0;
    for (int x = 1; x < png.width; ++x) {
      walls += png.at(x, y) == palette::wall && png.at(x - 1, y) != palette::wall ? 1 : 0;
    }
    return walls;
  };
  EXPECT_EQ(walls_in_row(row), 3);
  EXPECT_EQ(walls_in_row(row + 110), 2);
}

TEST(ThinWallPicture, TooWideForTheTerminalIsScaledDown) {
  Grid grid(40, 2);
  for (std::int64_t x = 0; x < 20; ++x) grid.set_thin_wall({x, 0}, {x, 1}, true);
  EXPECT_THAT(
      draw(grid, Moves::orthogonal(), Route{}, {.format = PictureFormat::text, .columns = 41}),
      StartsWith("++++++++++..........\n40x2 cells: no route; scale 1:2\n"));
}

TEST(RulePicture, AWrappedMoveLeavesByOneEdgeAndEntersByTheOther) {
  const Map map = map_of("S...E\n", {.rules = Rules{.wrap = true}});
  const Pixels png = pixels_of_png(draw(map, solved(map), as_png));
  EXPECT_EQ(png.on_map(5, -0.48, 0), palette::route);
  EXPECT_EQ(png.on_map(5, 4.48, 0), palette::route);
  for (int i = 60; i < 340; ++i) ASSERT_EQ(png.on_map(5, i / 100.0, 0), palette::floor) << i;
}

TEST(RulePicture, OnlyAJumpIsDotted) {
  const Map map = map_of("Sp.#.pE\n", {.rules = Rules{.portal = "p"}});
  const Pixels png = pixels_of_png(draw(map, solved(map), as_png));
  int dotted = 0;
  for (int i = 0; i < 100; ++i)
    dotted += png.on_map(7, 2.5 + i / 100.0, 0) == palette::route ? 1 : 0;
  EXPECT_THAT(dotted, AllOf(testing::Gt(5), testing::Lt(60)));
}

TEST(RulePicture, AsTextShowsTheSquaresThatAMovePasses) {
  const Map ice = map_of("S...#\n.....\n...E.\n", {.rules = Rules{.slide = true}});
  EXPECT_THAT(draw(ice, route_along({0, 0}, {{{3, 0}, 1}, {{0, 2}, 1}}), as_text),
              StartsWith("S***#\n...*.\n...E.\n"));
  const Map round = map_of(".S.#E.\n", {.rules = Rules{.wrap = true, .slide = true}});
  EXPECT_THAT(draw(round, solved(round), as_text), StartsWith("*S.#E*\n"));
  EXPECT_THAT(draw(Grid(5, 1), Moves::rook(), route_along({0, 0}, {{{3, 0}, 1}}), as_text),
              StartsWith("S**E.\n"));
}

TEST(RulePicture, AnEndDoesNotHideAKey) {
  Map map = map_of("S.a\n", {.need_goal = false, .rules = Rules{.keys = "a"}});
  map.goals = {{2, 0}};
  EXPECT_THAT(draw(map, solved(map), as_text), StartsWith(" S *aE\n"));
  // This place is under the goal's disc.
  EXPECT_EQ(pixels_of_png(draw(map, solved(map), as_png)).on_map(3, 2.19, -0.25), palette::key);
}

TEST(PiecePicture, ABareGridTakesItsShapeFromThePiece) {
  EXPECT_THAT(draw(Grid(2, 2), Moves::hex(), Route{}, as_text), StartsWith(" . .\n  . .\n"));
  EXPECT_THAT(draw(Grid(2, 2), Moves::king(), Route{}, as_text), StartsWith("..\n..\n"));
}

TEST(CostPicture, SpansTheCostsThatArePresent) {
  const Grid grid = Grid::from_costs(4, 1, std::array{300.0, 0.0, 600.0, 1200.0}, Zero::free);
  EXPECT_THAT(draw(grid, Moves::orthogonal(), Route{}, as_text),
              AllOf(StartsWith(".0~~\n"), HasSubstr("0 free")));
  const Pixels png = pixels_of_png(draw(grid, Moves::orthogonal(), Route{}, as_png));
  EXPECT_EQ(png.on_map(4, 0, 0), palette::costly[0]);
  EXPECT_EQ(png.on_map(4, 2, 0), palette::costly[1]);
  EXPECT_EQ(png.on_map(4, 3, 0), palette::costly[2]);
}

TEST(CostPicture, InMetresNamesTheCostAndTheLength) {
  Map map{Grid(5, 1), {{0, 0}}, {{4, 0}}};
  map.frame = Frame{.resolution = 0.5, .rows = 1};
  EXPECT_THAT(draw(map, solved(map), as_text), HasSubstr(": 4 moves, length 2.00 m\n"));
  map.grid.set_cost({2, 0}, 4);
  EXPECT_THAT(draw(map, solved(map), as_text), HasSubstr(": 4 moves, cost 3.50, length 2.00 m\n"));
}

TEST(ImagePicture, ShowsEditsRatherThanThePixelsTheyReplaced) {
  Map map{Grid(4, 1)};
  map.image = Image{4, 1, 1, {250, 250, 10, 10}};
  for (const std::int64_t x : {2, 3}) map.grid.set_open({x, 0}, false);
  const auto colour_of = [&](int x) {
    return pixels_of_png(draw(map, Route{}, as_png)).on_map(4, x, 0);
  };
  EXPECT_EQ(colour_of(1), (Rgb{250, 250, 250}));
  map.grid.set_open({1, 0}, false);
  EXPECT_EQ(colour_of(1), palette::wall);
  map.grid.set_open({1, 0}, true);
  map.grid.set_open({2, 0}, true);
  EXPECT_EQ(colour_of(2), palette::floor);
}

}  // namespace
}  // namespace leaper::test::drawing
