#include "leaper/picture.hpp"
#include "leaper/read.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include "leaper/error.hpp"
#include "leaper/generate.hpp"
#include "leaper/solver.hpp"
#include "pictures/page.hpp"
#include "support/oracle.hpp"

namespace leaper::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const PictureOptions as_text{.format = PictureFormat::text};
const PictureOptions as_png{.format = PictureFormat::png};
constexpr std::array all_formats{PictureFormat::svg, PictureFormat::png, PictureFormat::text,
                                 PictureFormat::colour_text};

Map map_of(std::string_view text, ReadOptions options = {}) {
  options.keep_appearance = true;
  return read_map(Source::memory(text), options);
}

Route solved(const Map& map, const SearchOptions& options = {}) {
  return Solver(map.grid, map.moves).solve(map.starts, map.goals, options);
}

Route route_along(Square start, std::initializer_list<Leg> legs) {
  Path path(start);
  for (const Leg leg : legs) path.append(leg.step, leg.count);
  const std::int64_t moves = path.size() - 1;
  return {Status::found, static_cast<double>(moves), moves, path};
}

/// How many pixels of a PNG have this colour.
int pixels_of(const std::string& png, pictures::Rgb colour) {
  const Image image = map_of(png).image.value();
  int count = 0;
  for (std::size_t i = 0; i + 2 < image.pixels.size(); i += 3) {
    const pictures::Rgb pixel{image.pixels[i], image.pixels[i + 1], image.pixels[i + 2]};
    count += pixel == colour ? 1 : 0;
  }
  return count;
}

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

TEST(MazePicture, AsPngAndSvgHasEachTerrain) {
  const Map map = map_of(magma_maze);
  const std::string png = draw(map, solved(map), as_png);
  const int square = pixels_of(png, pictures::palette::magma);
  EXPECT_GT(square, 1000);
  EXPECT_NEAR(1.0 * pixels_of(png, pictures::palette::wall) / square, 17, 2);
  // The ends hide less than one of its four moves, and it is at least eight pixels wide.
  EXPECT_GT(pixels_of(png, pictures::palette::route), 3 * std::sqrt(square) * 8);
  EXPECT_THAT(draw(map, solved(map)),
              AllOf(StartsWith("<svg"), HasSubstr(R"(fill="#ff9416" d="M2 2h1v1h-1z")"),
                    HasSubstr("<polyline"), testing::EndsWith("</svg>\n")));
}

TEST(MazePicture, ARouteOverALargeImageIsWiderThanAPixel) {
  Image image{1500, 1500, 3, std::vector<std::uint8_t>(std::size_t{1500} * 1500 * 3, 255)};
  const Map map = map_from_image(image, {.keep_appearance = true});
  const std::string png = draw(map, route_along({0, 700}, {{{1, 0}, 1499}}), as_png);
  EXPECT_GT(pixels_of(png, pictures::palette::route), 2 * 1400);
}

TEST(MazePicture, AHugeMapIsCroppedToAShortRoute) {
  const Grid grid(16384, 16384);
  EXPECT_THAT(draw(grid, route_along({9000, 9000}, {{{1, 0}, 3}}), as_text),
              AllOf(HasSubstr(".S**E."), HasSubstr("showing"), Not(HasSubstr("scale"))));
}

TEST(MazePicture, ALargeMapIsScaledToFit) {
  const Maze maze = generate_maze(MazeKind::rooms, 4100, 300, 1);
  const Route route = Solver(maze.grid, Moves::orthogonal()).solve(maze.start, maze.goal);
  const std::string text = draw(maze.grid, route, {.format = PictureFormat::text, .columns = 80});
  EXPECT_THAT(text, AllOf(StartsWith("S"), HasSubstr("E\n"), HasSubstr("scale 1:52")));
  EXPECT_LE(widest_row(text), 80);
  const std::string svg = draw(maze.grid, route);
  EXPECT_THAT(svg, HasSubstr("data:image/png;base64,iVBORw0KGgo"));
  EXPECT_LT(svg.size(), 500'000);
}

TEST(MazePicture, AnyShapeGivesASmallPicture) {
  for (const Square corner : {Square{0, 0}, {Grid::max_side - 1, 0}, {0, Grid::max_side - 1}}) {
    const Grid grid(corner.x + 1, corner.y + 1);
    const Route route = route_along({0, 0}, {{{1, 0}, corner.x}, {{0, 1}, corner.y}});
    for (const PictureFormat format : all_formats) {
      EXPECT_THAT(draw(grid, route, {.format = format}).size(),
                  AllOf(testing::Gt(20), testing::Lt(200'000)));
    }
  }
}

TEST(BoardPicture, HasA1AtTheBottomLeftAndNumbersTheMoves) {
  Board board(4, 3);
  board.block({3, 2});
  const Route route = route_along({0, 0}, {{{1, 2}, 1}, {{2, -1}, 1}});
  EXPECT_EQ(draw(board, {{0, 0}, {3, 1}}, route, as_text),
            "3  . 1 . #\n"
            "2  . . . E\n"
            "1  S . . .\n"
            "   a b c d\n"
            "a1 to d2 on 4x3: 2 moves\n"
            "S start   E goal   * route   # blocked\n");
}

TEST(BoardPicture, FramesARouteOnTheUnboundedBoard) {
  const Route route = route_along({0, 0}, {{{-2, -1}, 1}});
  EXPECT_THAT(draw(Board(), {{0, 0}, {-2, -1}}, route, as_text),
              HasSubstr(" 0  . . . . S . .\n-1  . . E . . . .\n"));
}

TEST(BoardPicture, ReachesTheLimitsOfTheBoard) {
  constexpr std::int64_t far = Board::max_coordinate;
  const Route near_the_edge = route_along({far - 2, -far + 1}, {{{2, -1}, 1}});
  for (const PictureFormat format : all_formats) {
    EXPECT_LT(draw(Board(), {{-far, far}, {far, -far}}, Route{}, {.format = format}).size(),
              500'000);
    EXPECT_LT(
        draw(Board(), {{far - 2, -far + 1}, {far, -far}}, near_the_edge, {.format = format}).size(),
        500'000);
  }
}

TEST(BoardPicture, DrawsTenMillionMovesAndNoMore) {
  const auto drawn = [](std::int64_t moves) {
    return draw(Board(), {{0, 0}, {2 * moves, moves}}, route_along({0, 0}, {{{2, 1}, moves}}));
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
  EXPECT_THAT(draw(field, as_text), StartsWith(" S 1 . .\n 1 2 . .\n"));
  EXPECT_THROW(draw(map_of("S.\n"), field), Error);
}

TEST(FieldPicture, ElsePrintsTenthsWithALegend) {
  const Field field(Grid(21, 1), Moves::orthogonal(), Square{0, 0});
  EXPECT_THAT(draw(field, {.format = PictureFormat::text, .columns = 40}),
              AllOf(StartsWith("S01122334455667788999\n"), HasSubstr("0 [0123456789] 20")));
}

TEST(FieldPicture, RunsFromOneEndOfTheRampToTheOther) {
  const Field field(Grid(3, 1), Moves::orthogonal(), Square{0, 0});
  const std::string png = draw(field, as_png);
  EXPECT_GT(pixels_of(png, pictures::palette::heat.front()), 500);
  EXPECT_GT(pixels_of(png, pictures::palette::heat.back()), 2000);
}

/// The characters of all the labels in an SVG.
std::string characters_in(const std::string& svg) {
  std::string characters;
  for (auto end = svg.find("</text>"); end != std::string::npos;
       end = svg.find("</text>", end + 1)) {
    const std::size_t first = svg.rfind('>', end) + 1;
    characters += svg.substr(first, end - first);
  }
  return characters;
}

TEST(Lettering, HasEveryCharacterThatALabelUses) {
  Map map = map_of("S!a.\n#b..\n...E\n", {.costs = {{"a", 1e-7}, {"b", 1e8}}});
  Explored explored;
  const Route route = solved(map, {.observer = std::ref(explored)});
  const Field field(map.grid, map.moves, map.goals);
  std::string svg = draw(map, route, {.explored = &explored}) + draw(map, field);
  for (const Status status : {Status::unreachable, Status::start_blocked, Status::goal_blocked,
                              Status::partial, Status::limit_reached}) {
    svg += draw(map, Route{status});
  }
  map.frame = {0.05};
  svg += draw(map, route) + draw(map, field);
  const Map near_walls = map_of("S.E\n...\n#..\n", {.radius = 1});
  svg += draw(near_walls, solved(near_walls));
  const Map thin = map_of("+-+-+\n|S E|\n+-+-+\n");
  svg += draw(thin, solved(thin)) + draw(thin, Field(thin.grid, thin.moves, thin.starts));
  svg += draw(Grid(9000, 9), route_along({1, 1}, {{{1, 0}, 3000}}));
  svg += draw(Board(8, 8), {{0, 0}, {1, 2}}, route_along({0, 0}, {{{1, 2}, 1}}));
  svg += draw(Board(), {{-9, -9}, {-8, -7}}, route_along({-9, -9}, {{{1, 2}, 1}}));

  const std::string characters = characters_in(svg);
  EXPECT_THAT(characters, AllOf(HasSubstr("magma"), HasSubstr("in metres"), HasSubstr("scale 1:")));
  for (const char character : std::set(characters.begin(), characters.end())) {
    const auto strokes = pictures::lettering({{0, 0}, std::string(1, character)});
    EXPECT_EQ(strokes.empty(), character == ' ') << character;
  }
}

TEST(ThinWallPicture, HasLinesBetweenItsCells) {
  const Map map = map_of("+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+\n");
  std::vector<std::array<int, 4>> walls;
  for (const auto& [from, to] : pictures::walls_between_cells(map.grid)) {
    walls.push_back({from.column, from.row, to.column, to.row});
  }
  const std::vector<std::array<int, 4>> expected{
      {0, 0, 2, 0}, {0, 2, 2, 2}, {0, 0, 0, 2}, {1, 0, 1, 1}, {2, 0, 2, 2}};
  EXPECT_EQ(walls, expected);
  EXPECT_GT(pixels_of(draw(map, solved(map), as_png), pictures::palette::wall), 1000);
  EXPECT_THAT(draw(map, solved(map), as_text),
              StartsWith("#####\n#S#E#\n#*#*#\n#***#\n#####\n2x2 cells: 3 moves\n"));
}

}  // namespace
}  // namespace leaper::test
