// Steps that cost by direction, against Dijkstra's algorithm on the definitions in docs/rasters.md.

#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <queue>
#include <random>
#include <utility>
#include <vector>

#include "leaper/leaper.hpp"
#include "support/errors.hpp"

namespace leaper::test {
namespace {

using testing::HasSubstr;

/// The cost of one step in the map's unit, or infinity.
double terrain_step(const Map& map, Square from, Square to) {
  const Grid& grid = map.grid;
  if (!grid.is_open(from) || !grid.is_open(to)) return no_route;
  const auto dx = static_cast<double>(to.x - from.x);
  const auto dy = static_cast<double>(to.y - from.y);
  std::vector touched{from, to};
  if (std::abs(dx * dy) == 1) {
    const int walls =
        (grid.is_open({from.x, to.y}) ? 0 : 1) + (grid.is_open({to.x, from.y}) ? 0 : 1);
    if (walls > static_cast<int>(map.moves.corner_cutting())) return no_route;
  } else if (std::abs(dx * dy) == 2) {
    for (const double part : {0.4, 0.6}) {
      touched.push_back({from.x + std::lround(part * dx), from.y + std::lround(part * dy)});
      if (!grid.is_open(touched.back())) return no_route;
    }
  }
  double mean = 0;
  for (const Square square : touched)
    mean += grid.cost(square) / static_cast<double>(touched.size());
  const double cost = map.moves.step_cost() == StepCost::mean ? mean : grid.cost(to);
  const double length = to_string(map.moves) == "king"
                            ? grid.cell_size()
                            : std::hypot(dx * grid.cell_size(), dy * grid.cell_size_y());
  const double rise = grid.height_at(to) - grid.height_at(from);
  if (rise > grid.slopes().climb.value_or(no_route)) return no_route;
  const double speed =
      grid.slopes().hike ? 6 / 3.6 * std::exp(-3.5 * std::abs(rise / length + 0.05)) : 1;
  return cost * length / speed;
}

/// The least cost from the nearest source to each square, or from each square to it.
std::vector<double> terrain_costs(const Map& map, std::span<const Square> sources, bool is_inward) {
  const std::int64_t width = map.grid.width();
  std::vector<double> costs(width * map.grid.height(), no_route);
  using Entry = std::pair<double, Square>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (const Square source : sources) {
    if (map.grid.is_open(source)) queue.emplace(0, source);
  }
  while (!queue.empty()) {
    const auto [cost, at] = queue.top();
    queue.pop();
    if (std::exchange(costs[at.y * width + at.x], std::min(cost, costs[at.y * width + at.x])) <=
        cost)
      continue;
    for (const Step step : map.moves.steps()) {
      const Square next = at + step;
      if (!map.grid.is_open(next) || costs[next.y * width + next.x] != no_route) continue;
      const double more = is_inward ? terrain_step(map, next, at) : terrain_step(map, at, next);
      if (more != no_route) queue.emplace(cost + more, next);
    }
  }
  return costs;
}

double terrain_route_cost(const Map& map, const std::vector<Square>& squares) {
  double cost = 0;
  for (std::size_t i = 1; i < squares.size(); ++i)
    cost += terrain_step(map, squares[i - 1], squares[i]);
  return cost;
}

bool is_same_cost(double found, double expected) {
  return found == expected ||
         (expected != no_route && std::abs(found - expected) <= 1e-12 * expected);
}

/// The number picks the piece and the slopes, so that 24 in a row have every pair of those.
Map random_terrain(int number) {
  std::mt19937 random(number);
  const auto below = [&](unsigned end) { return static_cast<int>(random() % end); };
  const std::int64_t width = 1 + below(number % 5 == 0 ? 4 : 36);
  const std::int64_t height = 24 + below(10);
  const std::array pieces{Moves::orthogonal(), Moves::octile(), Moves::sixteen()};
  const int slopes = number / 3 % 4;
  const bool is_oblong = number / 12 % 2 == 1 || (slopes == 0 && number % 3 != 2);

  std::vector<double> costs(width * height, 1);
  std::vector<double> heights(costs.size());
  const int kind_of_costs = below(3);
  const int walls_in_20 = below(5);
  for (std::size_t i = 0; i < costs.size(); ++i) {
    if (kind_of_costs > 0) costs[i] = kind_of_costs == 1 ? below(4) : (1 + below(900)) / 100.0;
    heights[i] = below(20) < walls_in_20 ? std::nan("") : below(40) / 4.0 - 3;
  }
  Map map(Grid::from_costs(width, height, costs, Zero::free));
  map.grid.set_heights(heights);
  map.grid.set_cell_size(7.5, is_oblong ? 2 + 9 * below(3) : 7.5);
  map.grid.set_slopes(
      {slopes % 2 == 1 ? std::optional(2.0 + below(3)) : std::nullopt, slopes >= 2});
  const bool is_king = slopes == 1 && !is_oblong && number % 2 == 0;
  map.moves = (is_king ? Moves::king() : pieces[number % 3])
                  .with(static_cast<CornerCutting>(below(3)))
                  .with(static_cast<StepCost>(below(2)));
  for (int i = 0; i < 3; ++i) {
    map.starts.push_back({below(width), below(height)});
    map.goals.push_back({below(width), below(height)});
  }
  return map;
}

TEST(DirectionalCosts, GiveTheCheapestRouteByEveryMethod) {
  int found = 0;
  for (int number = 0; number < 48; ++number) {
    SCOPED_TRACE(number);
    Map map = random_terrain(number);
    map.starts.resize(1 + number % 2);
    const std::vector<double> costs = terrain_costs(map, map.starts, false);
    const auto cost_at = [&](Square at) { return costs[at.y * map.grid.width() + at.x]; };
    const double least = cost_at(*std::ranges::min_element(map.goals, {}, cost_at));

    const Route swept = solve(map);
    EXPECT_PRED2(is_same_cost, swept.cost, least);
    for (const Algorithm algorithm : {Algorithm::astar, Algorithm::dijkstra})
      EXPECT_PRED2(is_same_cost, solve(map, {.algorithm = algorithm}).cost, least);
    const auto matrix = BatchSolver(map, 1).matrix(map.starts, map.goals);
    EXPECT_PRED2(is_same_cost, *std::ranges::min_element(matrix), least);
    if (!swept.found()) continue;
    ++found;
    EXPECT_PRED2(is_same_cost, terrain_route_cost(map, swept.path.squares()), least);
    const RouteReport report = verify_route(map, swept.path.squares());
    EXPECT_TRUE(report.cheapest) << to_string(report);
    EXPECT_NEAR(report.least_cost, least, 1e-11 * least);
  }
  EXPECT_GT(found, 24);
}

TEST(DirectionalCosts, GiveFieldsWhoseWayBackIsTheCheapestOne) {
  int one_way_squares = 0;
  for (int number = 48; number < 72; ++number) {
    SCOPED_TRACE(number);
    const Map map = random_terrain(number);
    const std::vector<double> out = terrain_costs(map, map.starts, false);
    const std::vector<double> back = terrain_costs(map, map.starts, true);
    const Field field(map, map.starts, {.nearest = number % 2 == 0});
    const Field range(map, map.starts, {.max_cost = 100.001});
    for (std::int64_t i = 0; i < std::ssize(out); ++i) {
      const Square square{i % field.width(), i / field.width()};
      ASSERT_PRED2(is_same_cost, field.distance(square), out[i]) << square;
      ASSERT_PRED2(is_same_cost, range.distance(square), out[i] < 100.001 ? out[i] : no_route);
      one_way_squares += (out[i] == no_route) != (back[i] == no_route) ? 1 : 0;
      if (i % 7 != 0) continue;
      if (out[i] != no_route) {
        const Path path = field.path_to(square);
        ASSERT_PRED2(is_same_cost, terrain_route_cost(map, path.squares()), out[i]);
        ASSERT_TRUE(number % 2 == 1 || path.front() == map.starts.at(field.nearest(square)));
      }
      std::vector walk{square};
      while (const auto next = field.next(walk.back())) walk.push_back(*next);
      const bool arrives =
          map.grid.is_open(square) && std::ranges::count(map.starts, walk.back()) > 0;
      ASSERT_PRED2(is_same_cost, arrives ? terrain_route_cost(map, walk) : no_route, back[i]);
    }
  }
  EXPECT_GT(one_way_squares, 0);
}

Map hill_of(std::int64_t width, const std::vector<double>& heights, const Slopes& slopes) {
  const std::int64_t rows = std::ssize(heights) / width;
  Map map(Grid(width, rows), {{0, 0}}, {{width - 1, 0}});
  map.grid.set_heights(heights);
  map.grid.set_slopes(slopes);
  return map;
}

TEST(DirectionalCosts, FollowToblersFunctionOnAnySlope) {
  for (const double rise : {-0.05, 0.0, 0.3, -9.0, 99.0}) {
    const double seconds = 0.6 * std::exp(3.5 * std::abs(rise + 0.05));
    EXPECT_NEAR(solve(hill_of(2, {0, rise}, {.hike = true})).cost, seconds, 1e-13 * seconds);
  }
  EXPECT_EQ(solve(hill_of(2, {0, 1e9}, {.hike = true})).status, Status::unreachable);
}

TEST(DirectionalCosts, CompareDecimalHeightsExactly) {
  EXPECT_EQ(solve(hill_of(3, {0.7, 0.8, 0.9}, {.climb = 0.1})).cost, 2);
  EXPECT_EQ(solve(hill_of(2, {999'999'999, 1e9}, {.climb = 0.999'999})).cost, no_route);
}

TEST(DirectionalCosts, ReachTheBorderOrTheClosestSquare) {
  Map map = hill_of(3, {9, 9, 9, 1, 0, 9, 9, 9, 9}, {.climb = 1});
  map.starts = {{1, 1}};
  const Route closest = solve(map, {.closest = true});
  EXPECT_EQ(closest.status, Status::partial);
  EXPECT_EQ(closest.moves, 0);
  map.rules.to_border = true;
  EXPECT_EQ(solve(map).path.back(), (Square{0, 1}));
}

TEST(DirectionalCosts, AreFollowedByASolverThatWasMadeBeforeThem) {
  Map map = hill_of(2, {0, 5}, {});
  Solver solver(map);
  const Index index(map);
  EXPECT_EQ(solver.solve().cost, 1);
  map.grid.set_slopes({.climb = 4});
  EXPECT_EQ(solver.solve().cost, no_route);
  EXPECT_THAT(error_from([&] { index.cost({0, 0}, {1, 0}); }), HasSubstr("--climb"));
  map.grid.set_slopes({});
  EXPECT_EQ(solver.solve().cost, 1);
}

TEST(DirectionalCosts, AreCheckedStepByStep) {
  Map map = hill_of(3, {0, 2, 2, 0, 1, 2}, {.climb = 1});
  const auto verdict = [&](const std::vector<Square>& route) {
    return to_string(verify_route(map, route));
  };
  EXPECT_THAT(verdict({{0, 0}, {1, 0}, {2, 0}}), HasSubstr("rises by more than --climb"));
  map.grid.set_slopes({});
  map.moves = Moves::sixteen();
  EXPECT_THAT(verdict({{0, 0}, {2, 1}, {2, 0}}),
              HasSubstr("it costs 3.236068, and the least is 2"));
  map.grid.set_open({1, 1}, false);
  EXPECT_THAT(verdict({{0, 0}, {2, 1}, {2, 0}}), HasSubstr("crosses a blocked square"));
}

TEST(DirectionalCosts, AreRefusedByNameWhereTheyWouldBeIgnored) {
  Map map = hill_of(2, {0, 0}, {.hike = true});
  const auto refusal = [&](const SearchOptions& options) {
    return error_from([&] { solve(map, options); });
  };
  EXPECT_THAT(refusal({.algorithm = Algorithm::bidirectional}),
              HasSubstr("bidirectional does not go with --hike"));
  EXPECT_THAT(refusal({.heuristic = Heuristic::parse("dx")}), HasSubstr("--heuristic"));
  EXPECT_THAT(refusal({.fewest_turns = true}), HasSubstr("--fewest-turns"));
  map.moves = Moves::king();
  EXPECT_THAT(refusal({}), HasSubstr("king moves do not go with --hike"));
  map.moves = Moves::octile();
  map.rules.wrap = true;
  EXPECT_THAT(refusal({}), HasSubstr("a rule other than --to border"));
  map.rules = {};
  map.grid.set_cell_size(2, 3);
  EXPECT_THAT(error_from([&] { keep_clear_of_walls(map, 1); }), HasSubstr("not square"));
  map.frame = Frame{.resolution = 5, .rows = 1};
  EXPECT_THAT(refusal({}), HasSubstr("different cell sizes"));
  EXPECT_THAT(error_from([] { Grid(1, 1).set_slopes({.climb = 1}); }), HasSubstr("needs heights"));
  EXPECT_THAT(error_from([] {
                solve(Board(8, 8), Moves::sixteen(), {0, 0}, {1, 2});
              }),
              HasSubstr("need a map"));
  EXPECT_THAT(error_from([] {
                count_routes(Board(8, 8), Moves::sixteen(), {0, 0}, {1, 2});
              }),
              HasSubstr("need a map"));
}

}  // namespace
}  // namespace leaper::test
