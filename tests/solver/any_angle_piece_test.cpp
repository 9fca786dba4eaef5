// Moves::any() as a piece of a whole map: its ends, units, costs and refusals. The engine's own
// tests are in tests/engines.

#include <array>
#include <cmath>
#include <numbers>

#include "formats/reading.hpp"
#include "leaper/leaper.hpp"

namespace leaper::test {
namespace {

Map any_angle_map(std::string_view text, const ReadOptions& options = {}) {
  Map map = map_of(text, options);
  map.moves = Moves::any();
  return map;
}

/// The wall reaches from 1.5 to 2.5 across, and down to 1.5.
constexpr std::string_view pier =
    "S.#.E\n"
    "..#..\n"
    ".....\n";
const double round_the_pier = 1 + 3 * std::numbers::sqrt2;

TEST(AnyAnglePiece, GivesALineAndNoPath) {
  const Map map = any_angle_map(pier);
  const Route route = solve(map);
  EXPECT_DOUBLE_EQ(route.cost, round_the_pier);
  EXPECT_EQ(route.line, (std::vector<Point>{{0, 0}, {1.5, 1.5}, {2.5, 1.5}, {4, 0}}));
  EXPECT_EQ(route.moves, 3);
  EXPECT_TRUE(route.path.empty());
  EXPECT_EQ(route.engine, "corners");
  EXPECT_TRUE(route.cheapest());
  EXPECT_TRUE(solve(map, {.path = false}).line.empty());
  EXPECT_EQ(solve(map, {.smooth = true}).line, route.line);
  EXPECT_EQ(solve(map, {.algorithm = Algorithm::dijkstra}).line, route.line);
  EXPECT_EQ(solve(map, {.max_expanded = 0}).status, Status::limit_reached);
}

TEST(AnyAnglePiece, StartsAndEndsAtPoints) {
  const Map map = any_angle_map(pier);
  Solver solver{map};
  EXPECT_DOUBLE_EQ(solver.solve(Point{0.75, 0.5}, Point{2.5, 0.25}).cost, 1.25 + 1 + 1.25);
  EXPECT_EQ(solver.solve(Point{-0.5, 2.5}, Point{4.5, 2.5}).cost, 5);
  EXPECT_EQ(solver.solve(Point{0.12344, 0}, Point{1, 0}).line.front(), (Point{0.1234, 0}));
  EXPECT_EQ(solver.solve(Point{2, 0}, Point{0, 0}).status, Status::start_blocked);
  EXPECT_EQ(solver.solve(Point{0, 0}, Point{2.4, 1.4}).status, Status::goal_blocked);
  const std::vector<Point> goals{{2, 0}, {3, 0}, {0.25, 2.5}};
  EXPECT_EQ(solver.solve(Point{0.25, 0}, goals).cost, 2.5);

  const auto refusal = [&](Point goal) { return error_from([&] { solver.solve(Point{}, goal); }); };
  EXPECT_THAT(refusal({4.6, 0}), HasSubstr("goal 4.6,0 is off the map: X runs from -0.5 to 4.5"));
  EXPECT_THAT(refusal({std::nan(""), 0}), HasSubstr("off the map"));
  EXPECT_THAT(refusal({1, 0, 1}), HasSubstr("Z is the level"));
  EXPECT_THAT(error_from([&] { solver.solve({0, 0}, {5, 0}); }), HasSubstr("off the map"));
}

// A quarter turn about 10,20 puts the point X,Y of the squares at 10 - (2.5 - Y) / 2, 20 + (X +
// 0.5) / 2.
TEST(AnyAnglePiece, WorksInMetresOnATurnedMap) {
  Map map = any_angle_map(pier);
  map.frame = Frame{.resolution = 0.5, .origin = {10, 20}, .yaw = std::numbers::pi / 2, .rows = 3};
  const Point start{9, 20.625};
  const Point goal{8.875, 21.5};
  const Route route = Solver{map}.solve(start, goal);
  EXPECT_DOUBLE_EQ(route.cost, 1.75);
  EXPECT_DOUBLE_EQ(route.length(), 1.75);
  EXPECT_NEAR(route.waypoints()[1].x, 9.5, 1e-12);
  EXPECT_NEAR(route.waypoints()[1].y, 21, 1e-12);
  BatchSolver batch{map, 2};
  EXPECT_EQ(batch.solve(std::vector(9, PointQuery{start, goal})).back().line, route.line);
  EXPECT_THAT(batch.matrix(std::array{start, goal}, std::array{goal}),
              testing::ElementsAre(testing::DoubleEq(1.75), 0));
  EXPECT_FALSE(line_of_sight(map, start, goal));
  EXPECT_TRUE(line_of_sight(map, start, Point{9.5, 21}));
  const auto off_the_map = [&] { batch.solve(std::array{PointQuery{start, {1, 1}}}); };
  EXPECT_THAT(error_from(off_the_map), HasSubstr("X and Y are in metres"));
}

TEST(AnyAnglePiece, ReadsBackTheWaypointsThatItWrites) {
  Random random(11);
  Map map{Grid(40, 30)};
  map.moves = Moves::any();
  const auto some_grain = [&](std::int64_t squares) {
    return static_cast<double>(random.between(-5'000, squares * 10'000 - 5'000)) / 10'000;
  };
  for (const double side : {1e-6, 0.00199, 0.002, 0.0199, 0.02, 0.05, 1.0, 30.0}) {
    for (int round = 0; round < 60; ++round) {
      map.frame =
          Frame{.resolution = side, .origin = {-7.14, 1 / 3.0}, .yaw = 0.1 * round, .rows = 30};
      const Point point{some_grain(40), some_grain(30)};
      const std::string text = format_point(map.units().from_squares(point), map);
      const Point again = parse_point(text, map, "start");
      ASSERT_EQ(Solver{map}.solve(again, again).line, std::vector{point}) << text << ' ' << side;
    }
  }
}

TEST(AnyAnglePiece, PaysTheCostThatAllSquaresShare) {
  for (const double cost : {0.0, 2.5}) {
    Map map = any_angle_map("S...#.\n...E#.");
    map.grid.set_costs(std::vector(12, cost), Zero::free);
    EXPECT_DOUBLE_EQ(solve(map).cost, cost * std::sqrt(10));
    EXPECT_THAT(BatchSolver{map}.matrix(map.starts, std::array{Square{3, 0}, Square{5, 0}}),
                testing::ElementsAre(3 * cost, no_route));
    EXPECT_EQ(Solver{map}.solve({0, 0}, {5, 0}).cost, no_route);
  }
}

TEST(AnyAnglePiece, FollowsEdits) {
  Map map = any_angle_map(pier);
  Solver solver{map};
  BatchSolver batch{map, 2};
  const std::vector<Query> queries(8, {{0, 0}, {4, 0}});
  const auto expect_cost = [&](double cost) {
    EXPECT_DOUBLE_EQ(solver.solve().cost, cost);
    for (const Route& route : batch.solve(queries)) EXPECT_DOUBLE_EQ(route.cost, cost);
  };
  expect_cost(round_the_pier);
  map.grid.set_open({2, 0}, true);
  expect_cost(4);
  map.grid.set_cost({0, 2}, 3);
  EXPECT_THAT(error_from([&] { solver.solve(); }), HasSubstr("from 1 to 3"));
  EXPECT_THAT(error_from([&] { batch.matrix(map.starts, map.goals); }), HasSubstr("--smooth"));
  map.grid.set_open({0, 2}, false);
  expect_cost(4);
  map.grid.set_open({2, 0}, false);
  map.moves = Moves::orthogonal();
  expect_cost(8);
  map.moves = Moves::any();
  expect_cost(round_the_pier);
}

TEST(AnyAnglePiece, NamesWhatAMapHasThatItCannotObey) {
  const auto expect_refusal = [](const Map& map, const std::string& cause) {
    EXPECT_THAT(error_from([&] { Solver{map}; }), HasSubstr(cause));
    EXPECT_THAT(error_from([&] { line_of_sight(map, {0, 0}, {1, 0}); }), HasSubstr(cause));
  };
  expect_refusal(any_angle_map("SaAE", {.rules = {.keys = "a"}}), "--keys");
  expect_refusal(any_angle_map("S..E", {.rules = {.wrap = true}}), "--wrap");
  expect_refusal(any_angle_map("S..E", {.rules = {.to_border = true}}), "--to border");
  expect_refusal(any_angle_map("2 2 2\n..\nS#\n\nE.\n#."), "levels");
  expect_refusal(any_angle_map("5 1 2\n5 1 2", {.heights = true, .climb = 1}), "--climb");
  Map map = any_angle_map(pier);
  map.grid.set_thin_wall({0, 0}, {0, 1}, true);
  expect_refusal(map, "thin walls");
  map = any_angle_map(pier);
  map.moves = map.moves.with(Footprint{2, 1});
  expect_refusal(map, "--footprint");
  map = any_angle_map(pier);
  map.grid.set_cell_size(2, 3);
  EXPECT_THAT(error_from([&] { solve(map); }), HasSubstr("not square"));
}

TEST(AnyAnglePiece, NamesAnOptionOrFeatureThatItCannotServe) {
  const Map map = any_angle_map(pier);
  const auto refusal = [&](const SearchOptions& options) {
    return error_from([&] { solve(map, options); });
  };
  for (const std::string name : {"bfs", "jps", "dfs", "greedy", "idastar", "bidirectional"})
    EXPECT_THAT(refusal({.algorithm = parse_algorithm(name)}), HasSubstr("--algorithm " + name));
  EXPECT_THAT(refusal({.heuristic = Heuristic::zero()}), HasSubstr("--heuristic"));
  EXPECT_THAT(refusal({.weight = 2}), HasSubstr("--weight"));
  EXPECT_THAT(refusal({.ties = Ties::oldest}), HasSubstr("--ties"));
  EXPECT_THAT(refusal({.max_expanded = -1}), HasSubstr("negative"));
  EXPECT_THAT(refusal({.fewest_turns = true}), HasSubstr("--fewest-turns"));
  EXPECT_THAT(refusal({.closest = true}), HasSubstr("--closest"));
  EXPECT_THAT(refusal({.observer = [](const SearchEvent&) {}}), HasSubstr("observer"));

  const Moves any = Moves::any();
  const Square a{0, 0};
  const Square b{4, 0};
  const auto names_it = testing::AnyOf(HasSubstr("--moves any"), HasSubstr("any angle"));
  EXPECT_THAT(error_from([&] { include_start(1, map, map.starts); }), names_it);
  EXPECT_THAT(error_from([&] { Field(map, a); }), names_it);
  EXPECT_THAT(error_from([&] { SlicedSearch(map, a, b); }), names_it);
  EXPECT_THAT(error_from([&] { count_routes(map, a, b); }), names_it);
  EXPECT_THAT(error_from([&] { solve(Board(), any, a, b); }), names_it);
  EXPECT_THAT(error_from([&] { count_routes(Board(8, 8), any, a, b); }), names_it);
  EXPECT_THAT(error_from([&] { can_reach(any, a, b); }), names_it);
  EXPECT_THAT(error_from([&] { explain(Board(), any, a, b); }), names_it);
  EXPECT_THAT(error_from([&] { check_heuristic(Heuristic::zero(), any); }), names_it);
  EXPECT_THAT(error_from([&] { prove_heuristic(Heuristic::zero(), any); }), names_it);
  EXPECT_THAT(error_from([&] { run_experiment({.moves = any}); }), names_it);
  EXPECT_THAT(error_from([] { Moves::parse("king+any"); }), HasSubstr("union"));
}

TEST(AnyAnglePiece, IsKeptByASavedMap) {
  const Map map = any_angle_map(pier);
  const Map again = map_of(to_saved_map(map));
  EXPECT_TRUE(again == map);
  EXPECT_DOUBLE_EQ(solve(again).cost, round_the_pier);
  EXPECT_EQ(Moves::king().instead_of(again.moves), Moves::king());
}

TEST(LineOfSight, MayTouchAWallButNotPassBetweenTwo) {
  Map map = map_of(
      "S.#.\n"
      ".#..\n"
      "...E\n");
  map.grid.set_cost({0, 2}, 7);
  EXPECT_TRUE(line_of_sight(map, {0, 2}, {3, 2}));
  EXPECT_TRUE(line_of_sight(map.grid, {0, 1}, {1, 2}));
  EXPECT_FALSE(line_of_sight(map, {0, 0}, {2, 2}));
  EXPECT_FALSE(line_of_sight(map, {1, 0}, {2, 1}));
  EXPECT_TRUE(line_of_sight(map.grid, Point{0, 1.5}, Point{3, 1.5}));
  EXPECT_FALSE(line_of_sight(map.grid, Point{0, 1.4999}, Point{3, 1.5}));
  EXPECT_FALSE(line_of_sight(map, {0, 0}, {INT64_MIN, 0}));
  EXPECT_FALSE(line_of_sight(map, Point{0, 0}, Point{-0.6, 0}));
  EXPECT_THROW(line_of_sight(map, Point{0, 0}, Point{std::nan(""), 0}), Error);
  map.moves = Moves::hex();
  EXPECT_THAT(error_from([&] { line_of_sight(map, {0, 0}, {1, 0}); }), HasSubstr("hexagons"));
}

}  // namespace
}  // namespace leaper::test
