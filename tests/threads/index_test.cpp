// CI also runs these under ThreadSanitizer.

#include "leaper/index.hpp"

#include <thread>

#include "solver/agreement.hpp"

namespace leaper::test {
namespace {

TEST(Threads, BuildTheSameIndexAndShareIt) {
  Random random(5);
  for (const std::vector<double>& weights : {std::vector<double>{}, {1, 2}}) {
    const int side = weights.empty() ? 36 : 14;
    Grid grid = random_grid(random, side, side, 0.12);
    scatter_costs(random, grid, weights);
    const Moves moves = Moves::orthogonal();  // it has the most ties
    const Index index(grid, moves, {.threads = 0});
    EXPECT_TRUE(index.bytes() == Index(grid, moves, {.threads = 1}).bytes());

    const Square start = random_open_square(random, grid);
    const auto distances = oracle_distances(grid, moves, {&start, 1});
    std::vector<Query> queries(600);
    std::vector<Square> goals;
    std::vector<double> expected;
    for (Query& query : queries) {
      query = {start, goals.emplace_back(random_square(random, grid))};
      expected.push_back(distances[query.to.y][query.to.x]);
    }
    std::vector<double> costs = expected;
    std::replace(costs.begin(), costs.end(), -1.0, no_route);
    grid = Grid(grid);  // so that each thread finds it edited, and checks it again
    const std::jthread other([&, copy = index] { EXPECT_EQ(copy.costs(queries), costs); });
    const std::vector<Route> routes = index.solve_many(queries);
    const std::vector<double> matrix = index.matrix(std::vector(8, start), goals);
    EXPECT_EQ(std::vector(matrix.end() - std::ssize(goals), matrix.end()), costs);
    for (std::size_t i = 0; i < routes.size(); ++i)
      ASSERT_TRUE(agrees(grid, moves, {&start, 1}, {&goals[i], 1}, routes[i], expected[i]));
  }
}

}  // namespace
}  // namespace leaper::test
