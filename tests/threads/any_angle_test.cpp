// CI also runs these under ThreadSanitizer.

#include <algorithm>
#include <thread>
#include <vector>

#include "leaper/batch.hpp"
#include "leaper/index.hpp"
#include "leaper/solver.hpp"
#include "support/awkward_sight.hpp"
#include "support/naive_sight.hpp"
#include "support/oracle.hpp"

namespace leaper::test {
namespace {

/// Every pair of some points on a seeded map, with the oracle's length for each.
struct PointPairs {
  PointPairs(Random& random, const Grid& grid, int count) {
    std::vector<Position> positions;
    for (int i = 0; i < count; ++i)
      points.push_back(as_point(positions.emplace_back(awkward_position(random, grid))));
    NaiveSight oracle(grid);
    for (const Position start : positions) {
      const std::vector<double> row = oracle.lengths({&start, 1}, positions);
      lengths.insert(lengths.end(), row.begin(), row.end());
      for (const Point goal : points) queries.push_back({as_point(start), goal});
    }
  }

  bool are_least(const std::vector<double>& costs) const {
    return std::equal(costs.begin(), costs.end(), lengths.begin(), lengths.end(), is_same_length);
  }

  std::vector<Point> points;
  std::vector<PointQuery> queries;
  std::vector<double> lengths;
};

TEST(Threads, AnswerABatchAtAnyAngleAsOneSolverDoes) {
  Random random(3);
  Grid grid = random_grid(random, 16, 14, 0.12);
  BatchSolver batch(grid, Moves::any(), 4);
  for (int round = 0; round < 2; ++round) {
    const PointPairs pairs(random, grid, 14);
    EXPECT_TRUE(pairs.are_least(batch.matrix(pairs.points, pairs.points)));
    const std::vector<Route> routes = batch.solve(pairs.queries);
    Solver solver(grid, Moves::any());
    for (std::size_t i = 0; i < routes.size(); ++i) {
      const Route alone = solver.solve(pairs.queries[i].from, pairs.queries[i].to);
      ASSERT_PRED2(is_same_length, routes[i].cost, pairs.lengths[i]);
      ASSERT_EQ(routes[i].line, alone.line);
      ASSERT_EQ(routes[i].expanded, alone.expanded);
    }
    for (int edit = 0; edit < 10; ++edit) grid.set_open(random_square(random, grid), edit % 2 == 0);
  }
}

TEST(Threads, BuildTheSameIndexAtAnyAngleAndShareIt) {
  Random random(4);
  const Grid grid = random_grid(random, 18, 16, 0.1);
  const Index index(grid, Moves::any(), {.threads = 4});
  EXPECT_TRUE(index.bytes() == Index(grid, Moves::any(), {.threads = 1}).bytes());

  const PointPairs pairs(random, grid, 24);
  const std::jthread other(
      [&, copy = index] { EXPECT_TRUE(pairs.are_least(copy.costs(pairs.queries, 2))); });
  std::vector<double> costs;
  for (const Route& route : index.solve_many(pairs.queries, 2)) costs.push_back(route.cost);
  EXPECT_TRUE(pairs.are_least(costs));
  EXPECT_TRUE(pairs.are_least(index.matrix(pairs.points, pairs.points, 2)));
}

}  // namespace
}  // namespace leaper::test
