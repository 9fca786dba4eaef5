// Equal grids behave equally, whatever was done to them before.

#include <set>

#include "leaper/solver.hpp"
#include "solver/agreement.hpp"

namespace leaper::test {
namespace {

Grid rebuilt(const Grid& grid) {
  std::vector<double> costs;
  for (Square at; at.y < grid.height(); ++at.y) {
    for (at.x = 0; at.x < grid.width(); ++at.x)
      costs.push_back(grid.is_open(at) ? grid.cost(at) : 0);
  }
  return Grid::from_costs(grid.width(), grid.height(), costs, Zero::wall);
}

TEST(History, ACostThatWasTakenBackLeavesNoTrace) {
  Grid grid(70, 70);
  grid.set_cost({5, 5}, 0.001);
  EXPECT_TRUE(grid.has_costs());
  grid.set_cost({5, 5}, 1);
  grid.set_cost({69, 0}, 7);
  grid.set_open({69, 0}, false);
  EXPECT_FALSE(grid.has_costs());
  EXPECT_EQ(
      Solver(grid, Moves::orthogonal()).solve({0, 0}, {69, 69}, {.algorithm = Algorithm::bfs}).cost,
      138);
  EXPECT_EQ(
      Solver(grid, Moves::octile()).solve({0, 0}, {0, 69}, {.algorithm = Algorithm::jps}).cost, 69);
  grid.set_open({69, 0}, true);
  EXPECT_TRUE(grid.has_costs());
  EXPECT_EQ(grid.cost({69, 0}), 7);
}

TEST(History, AnEditedGridIsSearchedAsANewOneIs) {
  Random random(1);
  std::set<std::string_view> engines;
  for (const char* piece : {"orthogonal", "octile", "knight"}) {
    Grid grid = random_grid(random, 131, 21, 0.15);
    const Moves moves = Moves::parse(piece);
    Solver solver(grid, moves);
    const std::array edited{random_square(random, grid), random_square(random, grid),
                            Square{130, 20}};
    for (int round = 0; round < 150; ++round) {
      grid.set_cost(pick(random, edited), pick(random, std::array{1.0, 1.0, 1.0, 0.001, 0.5, 3.0}));
      grid.set_open(pick(random, edited), random.chance(0.6));
      const Grid fresh = rebuilt(grid);
      ASSERT_EQ(grid, fresh);
      ASSERT_EQ(grid.has_costs(), fresh.has_costs());

      const Square start = random_open_square(random, grid);
      const Square goal = random_open_square(random, grid);
      const Route route = solver.solve(start, goal);
      const Route expected = Solver(fresh, moves).solve(start, goal);
      ASSERT_EQ(std::tie(route.engine, route.expanded, route.path),
                std::tie(expected.engine, expected.expanded, expected.path));
      engines.insert(route.engine);
    }
  }
  EXPECT_TRUE(engines.contains("layers") && engines.contains("jump") && engines.contains("loop") &&
              engines.contains("waves"));
}

}  // namespace
}  // namespace leaper::test
