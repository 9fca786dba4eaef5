// The check of routes of straight legs.

#include <algorithm>
#include <array>
#include <utility>

#include "helpers.hpp"
#include "leaper/solver.hpp"
#include "leaper/verify.hpp"
#include "support/awkward_sight.hpp"
#include "support/naive_sight.hpp"
#include "support/sample.hpp"
#include "verify/least_length.hpp"

namespace leaper::test {
namespace {

using testing::EndsWith;
using testing::StartsWith;

std::string verdict_on_line(const Map& map, Point start, Point goal, std::string_view text) {
  return to_string(
      verify_line(map, {&start, 1}, {&goal, 1}, read_route(Source::memory(text), map)));
}

std::string verdict_on_smoothed(const Map& map, std::string_view text) {
  return to_string(
      verify_smoothed(map, map.starts, map.goals, read_waypoints(Source::memory(text), map)));
}

TEST(VerifyLine, NamesTheLegAndTheWall) {
  const Map map{grid_of(".#../#.../..##"), {}, {}, Moves::any()};
  const auto verdict = [&](std::string_view text) {
    return verdict_on_line(map, {0, 2}, {3, 0}, text);
  };
  EXPECT_EQ(verdict("0,2 3,0"), "legal and cheapest: 3.605551\n");
  EXPECT_EQ(verdict("0,2 1.5,1 1.5,1 3,0"), "legal and cheapest: 3.605551\n");
  EXPECT_THAT(verdict("0,2 1.5,1.001 3,0"), StartsWith("legal but not cheapest"));
  EXPECT_EQ(verdict("0,2 1,2 3,0"),
            "legal but not cheapest: it costs 3.828427, and the least is 3.605551\n");
  EXPECT_EQ(verdict("0,2 1,2 3,0.0001"),
            "illegal: leg 2, from 1,2 to 3,0.0001, enters the wall at 2,2\n");
  EXPECT_THAT(verdict("0,2 2.5,1 2.5,2"),
              EndsWith("runs between the walls at 2,2 and 3,2, which share a side\n"));
  EXPECT_THAT(verdict("0,2 -0.5,2 -0.5,0"),
              EndsWith("between the wall at 0,1 and the edge of the map\n"));
  EXPECT_THAT(verdict("0,2 1,1 0,0"),
              EndsWith("passes between the walls at 1,0 and 0,1, which share a corner\n"));
  EXPECT_THAT(verdict("0,2 1,1 0.5,0.5 0.5,0"),
              HasSubstr("leg 3, from 0.5,0.5 to 0.5,0, passes between"));
  EXPECT_THAT(verdict("0,2 1,1 0.5,0.5 2,1 3,0"), StartsWith("legal but not cheapest"));
  EXPECT_THAT(verdict("0,2 1e300,2"), EndsWith("leaves the map\n"));
  EXPECT_EQ(verdict("0,1.9 3,0"), "illegal: it begins at 0,1.9, not at the start 0,2\n");
  EXPECT_EQ(verdict("0,2 1,1"), "illegal: it ends at 1,1, not at the goal 3,0\n");
  EXPECT_THAT(verdict_on_line(map, {0, 0}, {0.5, 0.5}, "0,0 0.5,0.5"),
              HasSubstr("right and below"));
  EXPECT_THAT(verdict_on_line(map, {1, 0}, {1, 0}, "1,0"), HasSubstr("blocked"));
}

TEST(VerifyLine, ChecksWhatIsStated) {
  Map map{grid_of(".#../#.../..##"), {{0, 2}}, {{3, 0}}, Moves::any()};
  const auto verdict = [&](std::string_view text) {
    return to_string(verify_answer(map, read_route(Source::memory(text), map)));
  };
  EXPECT_THAT(verdict("3.605551\n0,2 3,0\n"), StartsWith("legal and cheapest"));
  EXPECT_THAT(verdict(R"({"cost":3.605551,"path":[[0,2],[1.5,1],[3,0]]})"),
              StartsWith("legal and"));
  EXPECT_THAT(verdict("3.6056\n0,2 3,0\n"), StartsWith("wrong: it states a cost of 3.6056"));
  EXPECT_THAT(verdict("3.605551"), StartsWith("right"));
  EXPECT_THAT(verdict("-1"), StartsWith("wrong: it states that there is no route"));
  EXPECT_EQ(verdict_on_line(map, {0, 0}, {3, 0}, "-1"), "right: there is no route\n");
  EXPECT_THAT([&] { verdict("RRUU"); }, refuses("directions", "waypoints"));
  EXPECT_THAT([&] { verdict("3.605551\n0,2 3,0\n1\n"); }, refuses("count"));
  EXPECT_TRUE(verify_route(map, std::vector<Square>{{0, 2}, {3, 0}}).cheapest);

  map.grid.set_costs(std::vector(12, 2.0));
  map.frame = Frame{.resolution = 0.5, .origin = {10, 20}, .rows = 3};
  EXPECT_EQ(verdict("10.25,20.25 11.75,21.25"), "legal and cheapest: 3.605551\n");
  map.grid.set_cost({0, 0}, 3);
  EXPECT_THAT([&] { verdict("-1"); }, refuses("cost the same"));
}

TEST(VerifyLine, AgreesWithTheNaiveVisibilityGraph) {
  int legal = 0;
  int bent = 0;
  for (int seed = 0; seed < sampled(500); ++seed) {
    Random random(seed);
    const std::int64_t width = random.between(2, 14);
    const Grid grid = awkward_grid(random, width, random.between(2, 10));
    const MapView map(grid, Moves::any());
    NaiveSight oracle(grid);
    for (int query = 0; query < 8; ++query) {
      std::vector<Position> ends;
      std::vector<Point> points;
      points.reserve(4);
      for (int end = 0; end < (query < 6 ? 2 : 4); ++end)
        points.push_back(as_point(ends.emplace_back(awkward_position(random, grid))));
      const std::size_t half = ends.size() / 2;
      const RouteReport report =
          verify_line(map, std::span(points).first(half), std::span(points).last(half),
                      {.points = {points.front(), points.back()}});
      const auto lengths = oracle.lengths(std::span(ends).first(half), std::span(ends).last(half));
      const double least = *std::min_element(lengths.begin(), lengths.end());
      ASSERT_EQ(report.legal(), oracle.is_legal(ends.front(), ends.back())) << seed;
      ASSERT_PRED2(is_same_length, report.least_cost, least) << seed;
      legal += report.legal() ? 1 : 0;
      bent += !report.legal() && least != no_route ? 1 : 0;
    }
  }
  EXPECT_GT(std::min(legal, bent), sampled(500));
}

TEST(VerifyLine, PollsAndKeepsToItsMemory) {
  Random random(1);
  Grid grid = random_grid(random, 120, 120, 0.1);
  for (std::int64_t y = 0; y < 120; ++y) grid.set_open({118, y}, false);
  grid.set_open({60, 60}, true);
  grid.set_open({119, 0}, true);
  const Position start = any_angle::centre_of({60, 60});
  const Position goal = any_angle::centre_of({119, 0});
  const auto search = [&](const Poll& poll, std::size_t bytes) {
    checker::Budget budget(grid, poll, bytes);
    checker::least_length(grid, {&start, 1}, {&goal, 1}, no_route, budget);
  };
  EXPECT_THAT([&] { search({}, 10'000); }, refuses("needs more than"));
  // It polls even where there is no corner to expand.
  grid = Grid(600, 600);
  for (std::int64_t y = 0; y < 600; ++y) grid.set_open({118, y}, false);
  EXPECT_THAT([&] { search([] { throw Error("stop"); }, 10'000); }, refuses("stop"));
}

TEST(VerifySmoothed, MeasuresEachLineInEachSquare) {
  Map map{grid_of("..../..../.#.."), {{0, 0}}, {{3, 1}}, Moves::octile()};
  map.grid.set_cost({1, 0}, 4);
  map.grid.set_cost({2, 0}, 100);
  // The line has 1/6, 1/3, 1/3 and 1/6 of its length in four squares, and touches 2,0 at a corner.
  EXPECT_EQ(verdict_on_smoothed(map, "6.324555\n0,0 3,1"),
            "legal: 6.324555; a smoothed route need not be the cheapest\n");
  EXPECT_THAT(verdict_on_smoothed(map, "3.162278\n0,0 3,1"), StartsWith("wrong: it states"));
  EXPECT_EQ(verdict_on_smoothed(map, "0,0 0,2 3,1"),
            "illegal: leg 2, from 0,2 to 3,1, enters the wall at 1,2\n");
  EXPECT_THAT(verdict_on_smoothed(map, "0,1 3,1"), HasSubstr("not at the start"));
  EXPECT_THAT(verdict_on_smoothed(map, "0,0 3,0"), HasSubstr("not at the goal"));
  EXPECT_THAT(verdict_on_smoothed(map, "-1"), StartsWith("wrong: it states that there is no"));
  EXPECT_THAT([&] { verdict_on_smoothed(map, "6.324555"); }, refuses("--path"));
  EXPECT_THAT([&] { verdict_on_smoothed(map, "0,0 1.2,1 3,1"); }, refuses("centres", "1,1"));
}

TEST(VerifySmoothed, AllowsThePiecesOwnMovesAndStopsAtThinWalls) {
  Map map{grid_of(".#./#../..."), {{0, 0}}, {{2, 2}}, Moves::king()};
  EXPECT_THAT(verdict_on_smoothed(map, "0,0 1,1 2,2"), StartsWith("legal"));
  EXPECT_THAT(verdict_on_smoothed(map, "0,0 2,2"), HasSubstr("share a corner"));
  map.moves = Moves::octile();
  EXPECT_THAT(verdict_on_smoothed(map, "0,0 1,1 2,2"), HasSubstr("share a corner"));

  map = {Grid(3, 3), {{0, 0}}, {{2, 2}}, Moves::orthogonal()};
  map.grid.set_thin_wall({0, 0}, {1, 0}, true);
  EXPECT_THAT(verdict_on_smoothed(map, "0,0 2,2"), StartsWith("legal"));
  EXPECT_THAT(verdict_on_smoothed(map, "0,0 2,1 2,2"), HasSubstr("thin wall between 0,0 and 1,0"));
  map.grid.set_thin_wall({0, 1}, {1, 1}, true);
  EXPECT_THAT(verdict_on_smoothed(map, "0,0 2,2"), HasSubstr("thin wall"));
}

TEST(VerifySmoothed, KeepsAllOfAFootprintClear) {
  const Map map{grid_of("...#./...../...../....."),
                {{0, 0}},
                {{3, 2}},
                Moves::octile().with(Footprint{2, 2})};
  EXPECT_THAT(verdict_on_smoothed(map, "0,0 1,1 3,2"), StartsWith("legal"));
  EXPECT_THAT(verdict_on_smoothed(map, "0,0 3,2"),
              EndsWith("passes 2,0, where the piece does not fit\n"));

  // A piece that is one square thick fits on either side of a thin wall.
  Map thin{Grid(4, 3), {{0, 0}}, {{2, 2}}, Moves::orthogonal().with(Footprint{2, 1})};
  thin.grid.set_thin_wall({2, 0}, {2, 1}, true);
  EXPECT_THAT(verdict_on_smoothed(thin, "0,0 0,1 2,2"), StartsWith("legal"));
  EXPECT_THAT(verdict_on_smoothed(thin, "0,0 2,2"), HasSubstr("thin wall between 1,0 and 1,1"));
}

TEST(VerifySmoothed, StepsOutByOneMoveAtATime) {
  const Map map{grid_of("#..../....."), {{0, 0}}, {{4, 1}}, Moves::orthogonal()};
  const auto verdict = [&](std::vector<Square> squares, bool step_out) {
    return to_string(verify_smoothed(map, map.starts, map.goals,
                                     {.squares = std::move(squares), .step_out = step_out}));
  };
  EXPECT_THAT(verdict({{0, 0}, {1, 0}, {4, 1}}, true), StartsWith("legal: 4.162278"));
  EXPECT_THAT(verdict({{0, 0}, {4, 1}}, true), HasSubstr("does not step out"));
  EXPECT_THAT(verdict({{0, 0}, {1, 0}, {4, 1}}, false), HasSubstr("blocked"));
}

TEST(VerifySmoothed, PassesWhatTheSolverSmooths) {
  int found = 0;
  for (int seed = 0; seed < sampled(300); ++seed) {
    Random random(seed);
    Grid grid = awkward_grid(random, 14, 9);
    const Moves piece =
        std::array{Moves::orthogonal(), Moves::octile(), Moves::king(), Moves::sixteen()}[seed % 4];
    const bool is_large = seed % 7 >= 4 && !piece.is_sixteen();
    const Moves moves = is_large ? piece.with(Footprint{1 + seed % 3, 1 + seed % 2}) : piece;
    const bool step_out = seed % 5 < 2 && !piece.is_sixteen();
    for (int i = 0; i < 20; ++i) {
      const Square square = random_square(random, grid);
      grid.set_cost(square, static_cast<double>(random.below(8)) / 2);
      const Square beside = square + Step{i % 2, 1 - i % 2};
      if (seed % 8 == 0 && grid.contains(beside)) grid.set_thin_wall(square, beside, true);
    }
    const Square start = random_square(random, grid);
    const Square goal = random_square(random, grid);
    const Route route =
        Solver(grid, moves).solve(start, goal, {.smooth = true, .step_out = step_out});
    const RouteReport report = verify_smoothed(
        {grid, moves}, {&start, 1}, {&goal, 1},
        {.points = route.waypoints(), .cost = format_cost(route), .step_out = step_out});
    ASSERT_TRUE(report.passes()) << seed << ": " << to_string(report);
    found += route.found() ? 1 : 0;
  }
  EXPECT_GT(found, sampled(70));
}

}  // namespace
}  // namespace leaper::test
