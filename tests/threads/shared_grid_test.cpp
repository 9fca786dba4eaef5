// CI also runs these under ThreadSanitizer.

#include <thread>

#include "leaper/field.hpp"
#include "leaper/generate.hpp"
#include "leaper/solver.hpp"
#include "solver/agreement.hpp"

namespace leaper::test {
namespace {

TEST(Threads, ShareOneGridAndOneFieldBetweenEdits) {
  for (const MazeKind kind : {MazeKind::random, MazeKind::perfect}) {
    Maze maze = generate_maze(kind, 91, 71, 1, 0.25);
    const std::array start{maze.start};
    for (const Moves& moves : {Moves::orthogonal(), Moves::octile(), Moves::knight()}) {
      std::vector<Solver> solvers;
      std::generate_n(std::back_inserter(solvers), 3, [&] { return Solver(maze.grid, moves); });
      for (const bool door_is_open : {true, false}) {
        maze.grid.set_open({40, 35}, door_is_open);
        const auto distances = oracle_distances(maze.grid, moves, start);
        const Field field(maze.grid, moves, start);
        const auto work = [&](std::size_t thread) {
          Random random(thread);
          for (int query = 0; query < 10; ++query) {
            const std::array goal{random_open_square(random, maze.grid)};
            const double expected = distances[goal[0].y][goal[0].x];
            const Route route = solvers[thread].solve(
                start, goal,
                {.algorithm = query % 2 == 0 ? Algorithm::automatic : Algorithm::astar});
            EXPECT_TRUE(agrees(maze.grid, moves, start, goal, route, expected));
            EXPECT_NEAR(as_oracle(field.distance(goal[0])), expected, 1e-9);
          }
        };
        std::vector<std::jthread> threads;
        threads.reserve(solvers.size());
        for (std::size_t thread = 0; thread < solvers.size(); ++thread)
          threads.emplace_back(work, thread);
      }
    }
  }
}

TEST(Threads, ShareOneParsedFormula) {
  const Grid grid(40, 40);
  const SearchOptions options{.heuristic = Heuristic::parse("max(dx, dy) + 0 * (dx % 3)")};
  const auto work = [&](std::int64_t x) {
    Solver solver(grid, Moves::king());
    for (std::int64_t y = 0; y < 40; ++y) {
      const Route route = solver.solve({0, 0}, {x, y}, options);
      EXPECT_EQ(route.moves, std::max(x, y));
      EXPECT_EQ(route.expanded, route.moves);  // the formula is exact
    }
  };
  const std::array threads{std::jthread(work, 39), std::jthread(work, 20), std::jthread(work, 3)};
}

}  // namespace
}  // namespace leaper::test
