#include "leaper/batch.hpp"

#include "leaper/error.hpp"
#include "solver/agreement.hpp"

namespace leaper::test {
namespace {

TEST(Batch, GivesTheRoutesOfAFreshSolverWithAnyNumberOfThreads) {
  Random random(1);
  const Grid grid = random_grid(random, 90, 70, 0.25);
  std::vector<Query> queries(100);
  for (Query& query : queries) query = {random_square(random, grid), random_square(random, grid)};
  for (const Moves& moves : {Moves::orthogonal(), Moves::octile(), Moves::knight()}) {
    for (const int threads : {1, 2, 0}) {
      const std::vector<Route> routes = BatchSolver(grid, moves, threads).solve(queries);
      for (std::size_t i = 0; i < queries.size(); ++i) {
        const Route alone = Solver(grid, moves).solve(queries[i].from, queries[i].to);
        ASSERT_EQ(routes[i].status, alone.status);
        ASSERT_EQ(routes[i].path, alone.path);
        ASSERT_EQ(routes[i].expanded, alone.expanded);
      }
    }
  }
}

TEST(Batch, PassesErrorsOn) {
  const Grid grid(5, 5);
  BatchSolver batch(grid, Moves::octile(), 2);
  const std::vector<Query> queries(9, {{0, 0}, {4, 4}});
  EXPECT_THROW(batch.solve(queries, {.algorithm = Algorithm::bfs}), Error);
  EXPECT_THROW(batch.solve(std::array{Query{{0, 0}, {5, 0}}}), Error);
  EXPECT_THROW(BatchSolver(grid, Moves::octile(), -1), Error);
  EXPECT_EQ(batch.solve(queries).back().moves, 4);
}

}  // namespace
}  // namespace leaper::test
