// Fewest turns and the closest square, against brute force.

#include <map>
#include <queue>
#include <set>

#include "leaper/solver.hpp"
#include "solver/agreement.hpp"
#include "solver/nearest.hpp"
#include "support/free_and_thin.hpp"
#include "support/sample.hpp"

namespace leaper::test {
namespace {

/// Keeps the fewest legs for each square and last step, and improves them until none changes.
int oracle_fewest_legs(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                       std::span<const Square> goals) {
  const auto distances = oracle_distances(grid, moves, starts);
  const auto distance = [&](Square square) { return distances[square.y][square.x]; };
  const auto same = [](double a, double b) { return std::abs(a - b) <= 1e-12 * b; };
  std::map<Square, std::map<Step, int>> legs;
  std::queue<Square> changed;
  for (const Square start : starts) {
    legs[start][{0, 0}] = 0;
    changed.push(start);
  }
  for (; !changed.empty(); changed.pop()) {
    const Square from = changed.front();
    for (const Step step : moves.steps()) {
      const double step_cost = oracle_step_cost(grid, moves, from, from + step);
      if (step_cost < 0 || !same(distance(from) + step_cost, distance(from + step))) continue;
      for (const auto& [last, count] : legs[from]) {
        int& best = legs[from + step].try_emplace(step, 9999).first->second;
        const int offer = count + (last == step ? 0 : 1);
        if (offer < best) changed.push(from + step);
        best = std::min(best, offer);
      }
    }
  }
  const double least = oracle_cost(grid, moves, starts, goals);
  int fewest = 9999;
  for (const Square goal : goals) {
    for (const auto& [last, count] : legs[goal])
      fewest = same(distance(goal), least) ? std::min(fewest, count) : fewest;
  }
  return fewest;
}

TEST(Preferences, FewestTurnsAmongTheCheapestRoutes) {
  Random random(1);
  for (const Moves& moves : every_kind_of_piece()) {
    for (int round = 0; round < 24; ++round) {
      Grid grid = random_grid(random, random.between(2, 18), random.between(2, 14), 0.15);
      if (round % 3 == 0) scatter_costs(random, grid, {0.1, 0.2, 0.3});
      const std::array starts{random_open_square(random, grid), random_square(random, grid)};
      const std::array goals{random_open_square(random, grid), random_square(random, grid)};
      const Algorithm algorithm = round % 2 == 0 ? Algorithm::automatic : Algorithm::dijkstra;
      const Route route =
          Solver(grid, moves).solve(starts, goals, {.algorithm = algorithm, .fewest_turns = true});
      ASSERT_TRUE(
          agrees(grid, moves, starts, goals, route, oracle_cost(grid, moves, starts, goals)));
      if (!route.found()) continue;
      ASSERT_EQ(route.path.legs().size(), oracle_fewest_legs(grid, moves, starts, goals))
          << to_string(moves);
    }
  }
}

TEST(Preferences, FewestTurnsAmongFreeSquaresAndThinWalls) {
  for (int seed = 0; seed < sampled(500); ++seed) {
    Random random(seed);
    const auto [grid, moves] = random_free_or_thin(random, 9);
    const std::array starts{random_open_square(random, grid), random_square(random, grid)};
    const std::array goals{random_open_square(random, grid), random_square(random, grid)};
    const Route route = Solver(grid, moves).solve(starts, goals, {.fewest_turns = true});
    if (!route.found()) continue;
    ASSERT_EQ(route.path.legs().size(), oracle_fewest_legs(grid, moves, starts, goals))
        << "seed " << seed;
  }
}

TEST(Preferences, FewestTurnsSurviveRoundingInAFormula) {
  const SearchOptions options{.heuristic = Heuristic::parse("max(dx,dy)+(sqrt(2)-1)*min(dx,dy)"),
                              .fewest_turns = true};
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    Grid grid(random.between(2, 7), random.between(2, 7));
    scatter_costs(random, grid, {1, 1, 1, 2});
    const std::array start{random_square(random, grid)};
    const std::array goal{random_square(random, grid)};
    const Route route = Solver(grid, Moves::octile()).solve(start, goal, options);
    ASSERT_TRUE(agrees(grid, Moves::octile(), start, goal, route,
                       oracle_cost(grid, Moves::octile(), start, goal)));
    ASSERT_EQ(route.path.legs().size(), oracle_fewest_legs(grid, Moves::octile(), start, goal));
  }
}

TEST(Preferences, TheNearestSquaresAreThoseOfEveryPair) {
  Random random(4);
  for (int round = 0; round < 400; ++round) {
    const Grid grid = random_grid(random, random.between(1, 40), random.between(1, 40), 0.98);
    std::vector<Square> goals(random.between(1, round % 2 == 0 ? 2 : 30));
    for (Square& goal : goals) goal = random_square(random, grid);
    std::map<std::int64_t, std::set<Square>> by_distance;
    for (int i = 0; i < grid.width() * grid.height(); ++i) {
      const Square at{i % grid.width(), i / grid.width()};
      for (const auto [x, y] : grid.is_open(at) ? goals : std::vector<Square>())
        by_distance[(x - at.x) * (x - at.x) + (y - at.y) * (y - at.y)].insert(at);
    }
    const auto found =
        solver::nearest_squares(grid, goals, [&](Square at) { return grid.is_open(at); }, {});
    ASSERT_EQ(std::set(found.begin(), found.end()),
              by_distance.empty() ? std::set<Square>() : by_distance.begin()->second);
  }
}

TEST(Preferences, ManyGoalsTakeOnePassOverTheGrid) {
  const Grid grid(200, 200);
  std::vector<Square> goals(10'000);
  for (int i = 0; i < std::ssize(goals); ++i) goals[i] = {150 + i % 50, i / 50};
  int asked = 0;
  const auto far_left = [&](Square at) { return ++asked > 0 && at.x < 10; };
  EXPECT_EQ(solver::nearest_squares(grid, goals, far_left, {}).size(), 200);
  EXPECT_LT(asked, 2 * 200 * 200);
}

TEST(Preferences, ClosestIsTheCheapestOfTheNearestSquares) {
  Random random(2);
  int partial_routes = 0;
  for (const Moves& moves : every_kind_of_piece()) {
    for (int round = 0; round < 24; ++round) {
      Grid grid = random_grid(random, random.between(1, 25), random.between(1, 14), 0.45);
      if (round % 3 == 0) scatter_costs(random, grid, {0.5, 1, 4});
      const std::array starts{random_open_square(random, grid)};
      const std::array goals{random_square(random, grid), random_square(random, grid)};
      if (!grid.is_open(starts[0])) continue;

      const auto gap = [&](Square square) {
        const auto squared = [&](Square goal) {
          return std::pow(goal.x - square.x, 2) + std::pow(goal.y - square.y, 2);
        };
        return std::min(squared(goals[0]), squared(goals[1]));
      };
      const auto distances = oracle_distances(grid, moves, starts);
      std::pair<double, double> best{HUGE_VAL, 0};
      for (int i = 0; i < grid.width() * grid.height(); ++i) {
        const Square square{i % grid.width(), i / grid.width()};
        if (distances[square.y][square.x] >= 0)
          best = std::min(best, {gap(square), distances[square.y][square.x]});
      }

      const Route route = Solver(grid, moves).solve(starts, goals, {.closest = true});
      ASSERT_EQ(route.status, best.first == 0 ? Status::found : Status::partial);
      ASSERT_EQ(gap(route.path.back()), best.first);
      ASSERT_NEAR(route.cost, best.second, 1e-9);
      ASSERT_TRUE(replays(grid, moves, route));
      partial_routes += route.found() ? 0 : 1;
    }
  }
  EXPECT_GT(partial_routes, 100);
}

}  // namespace
}  // namespace leaper::test
