#include "leaper/picture.hpp"

#include <cmath>
#include <sstream>

#include "leaper/error.hpp"
#include "leaper/generate.hpp"
#include "picture_support.hpp"

namespace leaper::test::drawing {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::size_t widest_row(const std::string& text) {
  std::istringstream lines(text);
  std::size_t widest = 0;
  for (std::string line; std::getline(lines, line) && line.find(':') == std::string::npos;) {
    widest = std::max(widest, line.size());
  }
  return widest;
}

constexpr std::string_view magma_maze = "#####\n#S..#\n#.!.#\n#.#E#\n#####\n";

TEST(PictureFormat, ComesFromTheExtension) {
  EXPECT_EQ(picture_format("a.b/route.svg"), PictureFormat::svg);
  EXPECT_EQ(picture_format("ROUTE.PNG"), PictureFormat::png);
  EXPECT_EQ(picture_format("route.pdf"), PictureFormat::pdf);
  EXPECT_EQ(picture_format("route.Gif"), PictureFormat::gif);
  EXPECT_THAT([] { picture_format("route.jpg"); },
              testing::ThrowsMessage<Error>(AllOf(HasSubstr("route.jpg"), HasSubstr(".png"))));
}

TEST(MazePicture, AsTextIsTheMazeWithItsRoute) {
  const Map map = map_of(magma_maze);
  EXPECT_EQ(draw(map, solved(map), as_text),
            "#####\n#S**#\n#.!*#\n#.#E#\n#####\n"
            "5x5 map: 4 moves\n"
            "S start   E goal   * route   # wall   ! magma\n");
}

TEST(MazePicture, ShowsWhatWasExplored) {
  const Map map = map_of("...S.E\n");
  Explored explored;
  const Route route = solved(map, {.algorithm = Algorithm::bfs, .observer = std::ref(explored)});
  EXPECT_EQ(explored.size(), route.expanded);
  EXPECT_THAT(draw(map, route, {.format = PictureFormat::text, .explored = &explored}),
              AllOf(StartsWith("."), HasSubstr("oS*E\n"), HasSubstr("o explored")));
}

TEST(MazePicture, ShowsCosts) {
  const Map map = map_of("Sr.E\n.9..\n", {.costs = {{"r", 0.5}, {"9", 9}}});
  EXPECT_THAT(draw(map, solved(map), as_text),
              AllOf(StartsWith("S**E\n.~..\n"), HasSubstr("cost 2.500000"), HasSubstr("~ costly")));
}

TEST(MazePicture, NeverPassesOffAPartialRouteAsWhole) {
  const Map map = map_of("S.#E\n");
  EXPECT_THAT(draw(map, solved(map), as_text), StartsWith("S.#E\n4x1 map: no route\n"));
  EXPECT_THAT(draw(map, solved(map, {.closest = true}), as_text),
              StartsWith("S*#E\n4x1 map: a partial route of 1 move\n"));
}

TEST(MazePicture, ColourEndsWithEachLine) {
  const Map map = map_of(magma_maze);
  std::istringstream lines(draw(map, solved(map), {.format = PictureFormat::colour_text}));
  int coloured = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.find('\x1b') == std::string::npos) continue;
    ++coloured;
    EXPECT_EQ(line.rfind("\x1b["), line.rfind("\x1b[0m"));
  }
  EXPECT_EQ(coloured, 5 + 1);
}

TEST(MazePicture, AsPngHasEachTerrain) {
  const Map map = map_of(magma_maze);
  const Pixels png = pixels_of_png(draw(map, solved(map), as_png));
  const int square = png.count(palette::magma);
  EXPECT_GT(square, 1000);
  EXPECT_NEAR(1.0 * png.count(palette::wall) / square, 17, 2);
  // The ends hide less than one of its four moves, and it is at least eight pixels wide.
  EXPECT_GT(png.count(palette::route), 3 * std::sqrt(square) * 8);
}

TEST(MazePicture, ARouteOverALargeImageIsWiderThanAPixel) {
  Image image{1500, 1500, 3, std::vector<std::uint8_t>(std::size_t{1500} * 1500 * 3, 255)};
  const Map map = map_from_image(image, {.keep_appearance = true});
  const Pixels png = pixels_of_png(draw(map, route_along({0, 700}, {{{1, 0}, 1499}}), as_png));
  EXPECT_GT(png.count(palette::route), 2 * 1400);
}

TEST(MazePicture, AHugeMapIsCroppedToAShortRoute) {
  const Grid grid(16384, 16384);
  EXPECT_THAT(draw(grid, Moves::orthogonal(), route_along({9000, 9000}, {{{1, 0}, 3}}), as_text),
              AllOf(HasSubstr(".S**E."), HasSubstr("showing"), Not(HasSubstr("scale"))));
}

TEST(MazePicture, ALargeMapIsScaledToFit) {
  const Maze maze = generate_maze(MazeKind::rooms, 4100, 300, 1);
  const Route route = Solver(maze.grid, Moves::orthogonal()).solve(maze.start, maze.goal);
  const std::string text =
      draw(maze.grid, Moves::orthogonal(), route, {.format = PictureFormat::text, .columns = 80});
  EXPECT_THAT(text, AllOf(StartsWith("S"), HasSubstr("E\n"), HasSubstr("scale 1:52")));
  EXPECT_LE(widest_row(text), 80);
  const std::string svg = draw(maze.grid, Moves::orthogonal(), route);
  EXPECT_THAT(svg, HasSubstr("data:image/png;base64,iVBORw0KGgo"));
  EXPECT_LT(svg.size(), 500'000);
}

TEST(MazePicture, AnyShapeGivesASmallPicture) {
  for (const Square corner : {Square{0, 0}, {Grid::max_side - 1, 0}, {0, Grid::max_side - 1}}) {
    const Grid grid(corner.x + 1, corner.y + 1);
    const Route route = route_along({0, 0}, {{{1, 0}, corner.x}, {{0, 1}, corner.y}});
    for (const PictureFormat format : {PictureFormat::svg, PictureFormat::colour_text}) {
      EXPECT_THAT(draw(grid, Moves::orthogonal(), route, {.format = format}).size(),
                  AllOf(testing::Gt(20), testing::Lt(200'000)));
    }
  }
}

TEST(BoardPicture, HasA1AtTheBottomLeftAndNumbersTheMoves) {
  Board board(4, 3);
  board.block({3, 2});
  const Route route = route_along({0, 0}, {{{1, 2}, 1}, {{2, -1}, 1}});
  EXPECT_EQ(draw(board, Moves::knight(), {{0, 0}, {3, 1}}, route, as_text),
            "3  . 1 . #\n"
            "2  . . . E\n"
            "1  S . . .\n"
            "   a b c d\n"
            "a1 to d2 on 4x3: 2 moves\n"
            "S start   E goal   * route   # blocked\n");
}

TEST(BoardPicture, FramesARouteOnTheUnboundedBoard) {
  const Route route = route_along({0, 0}, {{{-2, -1}, 1}});
  EXPECT_THAT(draw(Board(), Moves::knight(), {{0, 0}, {-2, -1}}, route, as_text),
              HasSubstr(" 0  . . . . S . .\n-1  . . E . . . .\n"));
}

TEST(BoardPicture, ReachesTheLimitsOfTheBoard) {
  constexpr std::int64_t far = Board::max_coordinate;
  const Route near_the_edge = route_along({far - 2, -far + 1}, {{{2, -1}, 1}});
  for (const PictureFormat format : {PictureFormat::svg, PictureFormat::colour_text}) {
    EXPECT_LT(
        draw(Board(), Moves::knight(), {{-far, far}, {far, -far}}, Route{}, {.format = format})
            .size(),
        500'000);
    EXPECT_LT(draw(Board(), Moves::knight(), {{far - 2, -far + 1}, {far, -far}}, near_the_edge,
                   {.format = format})
                  .size(),
              500'000);
  }
}

TEST(BoardPicture, DrawsTenMillionMovesAndNoMore) {
  const auto drawn = [](std::int64_t moves) {
    return draw(Board(), Moves::knight(), {{0, 0}, {2 * moves, moves}},
                route_along({0, 0}, {{{2, 1}, moves}}));
  };
  const std::string svg = drawn(max_drawn_moves);
  EXPECT_THAT(svg, HasSubstr("10000000 moves"));
  EXPECT_LT(svg.size(), 200'000);
  EXPECT_THAT([&] { drawn(max_drawn_moves + 1); },
              testing::ThrowsMessage<Error>(HasSubstr("too long to draw")));
}

TEST(FieldPicture, PrintsDistancesWhereTheyFit) {
  const Map map = map_of("S.#.\n..#.\n");
  const Field field(map.grid, map.moves, map.starts);
  EXPECT_THAT(draw(map, field, as_text), StartsWith(" S 1 # .\n 1 2 # .\n"));
  EXPECT_THROW(draw(map_of("S.\n"), field), Error);
}

TEST(FieldPicture, ElsePrintsTenthsWithALegend) {
  const Map map{Grid(21, 1), {{0, 0}}, {}};
  EXPECT_THAT(draw(map, Field(map, map.starts), {.format = PictureFormat::text, .columns = 40}),
              AllOf(StartsWith("S01122334455667788999\n"), HasSubstr("0 [0123456789] 20")));
}

TEST(FieldPicture, RunsFromOneEndOfTheRampToTheOther) {
  const Map map{Grid(3, 1), {{0, 0}}, {}};
  const Pixels png = pixels_of_png(draw(map, Field(map, map.starts), as_png));
  EXPECT_GT(png.count(palette::heat.front()), 500);
  EXPECT_GT(png.count(palette::heat.back()), 2000);
}

TEST(FieldPicture, SpansTheDistancesThatArePresent) {
  Map map = map_of("S...#.\n", {.need_goal = false});
  map.frame = Frame{.resolution = 0.25, .rows = 1};
  EXPECT_THAT(draw(map, Field(map, map.starts), {.format = PictureFormat::text, .columns = 10}),
              AllOf(StartsWith("S369#.\n"), HasSubstr("distance in metres: 0 [0123456789] 0.75")));
}

}  // namespace
}  // namespace leaper::test::drawing
