// Small maps that trip other pathfinders, and what a solver promises beyond the cost.

#include <gmock/gmock.h>

#include <numbers>

#include "leaper/error.hpp"
#include "leaper/generate.hpp"
#include "leaper/solver.hpp"
#include "solver/agreement.hpp"

namespace leaper::test {
namespace {

Route route_on(const Grid& grid, const Moves& moves, Square from, Square to,
               const SearchOptions& options = {}) {
  return Solver(grid, moves).solve(from, to, options);
}

TEST(Cases, CostsDoNotMisleadTheHeuristic) {
  const Grid dear = Grid::from_costs(4, 2, std::array<double, 8>{1, 2, 1, 1, 1, 1, 1, 1});
  EXPECT_EQ(route_on(dear, Moves::orthogonal(), {0, 0}, {3, 0}).cost, 4);
  const Grid cheap =
      Grid::from_costs(5, 2, std::array<double, 10>{1, 1, 1, 1, 1, .1, .1, .1, .1, .1});
  EXPECT_EQ(route_on(cheap, Moves::orthogonal(), {0, 0}, {4, 0}).cost, 1.5);
}

TEST(Cases, AHallOffTheCorridorsOffersADiagonal) {
  // Either way round takes 16 straight steps, and the left one can cut across the hall.
  const Grid grid =
      grid_of("...../.###./.###./.###./.###./..##./..##./#.##./#.##./#.##./#.##./#.##./#....");
  EXPECT_DOUBLE_EQ(route_on(grid, Moves::octile(), {0, 0}, {4, 12}).cost, 14 + std::numbers::sqrt2);
}

TEST(Cases, CornerRules) {
  const auto cost = [](const char* rows, CornerCutting rule) {
    return route_on(grid_of(rows), Moves::octile().with(rule), {0, 0}, {1, 1}).cost;
  };
  EXPECT_EQ(cost(".#/#.", CornerCutting::none), no_route);
  EXPECT_EQ(cost(".#/#.", CornerCutting::one), no_route);
  EXPECT_DOUBLE_EQ(cost(".#/#.", CornerCutting::both), std::numbers::sqrt2);
  EXPECT_EQ(cost(".#/..", CornerCutting::none), 2);
  EXPECT_DOUBLE_EQ(cost(".#/..", CornerCutting::one), std::numbers::sqrt2);
}

TEST(Cases, EachOutcomeHasItsOwnStatus) {
  const Grid grid = grid_of("..#.");
  for (const Moves& moves : {Moves::orthogonal(), Moves::octile(), Moves::king()}) {
    Solver solver(grid, moves);
    EXPECT_EQ(solver.solve({2, 0}, {0, 0}).status, Status::start_blocked);
    EXPECT_EQ(solver.solve({0, 0}, {2, 0}).status, Status::goal_blocked);
    EXPECT_EQ(solver.solve({0, 0}, {3, 0}).status, Status::unreachable);
    EXPECT_THROW(solver.solve({0, 0}, {0, 1}), Error);
    const Route stay = solver.solve({1, 0}, {1, 0}, {.max_expanded = 0});
    EXPECT_EQ(stay.cost, 0);
    EXPECT_EQ(stay.path.squares(), (std::vector<Square>{{1, 0}}));
    EXPECT_EQ(stay.expanded, 0);
  }
}

TEST(Cases, EveryEngineKeepsToItsBudget) {
  for (const MazeKind kind : {MazeKind::random, MazeKind::perfect}) {
    const Maze maze = generate_maze(kind, 301, 301, 1, 0.35);
    for (const Moves& moves : {Moves::orthogonal(), Moves::octile(), Moves::king()}) {
      for (const Algorithm algorithm :
           {Algorithm::automatic, Algorithm::astar, Algorithm::dijkstra}) {
        for (const std::int64_t budget : {0, 7, 1500}) {
          const Route route = route_on(maze.grid, moves, maze.start, maze.goal,
                                       {.algorithm = algorithm, .max_expanded = budget});
          EXPECT_LE(route.expanded, budget) << route.algorithm;
          EXPECT_TRUE(route.status == Status::limit_reached || (route.found() && budget > 7))
              << route.algorithm;
        }
      }
    }
  }
}

TEST(Cases, ChoicesThatCouldNotBeExactAreRefused) {
  const Grid plain(3, 3);
  Grid costly(3, 3);
  costly.set_cost({1, 1}, 2);
  const auto is_refused = [](const Grid& grid, const Moves& moves, const SearchOptions& options) {
    EXPECT_THROW(route_on(grid, moves, {0, 0}, {2, 2}, options), Error);
  };
  is_refused(plain, Moves::octile(), {.algorithm = Algorithm::bfs});
  is_refused(costly, Moves::orthogonal(), {.algorithm = Algorithm::bfs});
  is_refused(costly, Moves::octile(), {.algorithm = Algorithm::jps});
  is_refused(plain, Moves::king(), {.algorithm = Algorithm::jps});
  is_refused(plain, Moves::octile().with(CornerCutting::one), {.algorithm = Algorithm::jps});
  is_refused(plain, Moves::parse("zebra"), {.heuristic = Heuristic::manhattan3()});
  is_refused(plain, Moves::king(), {.heuristic = [](auto, auto) { return std::nan(""); }});
}

TEST(Cases, AGoalInASealedRoomDoesNotFloodTheMap) {
  for (const MazeKind kind : {MazeKind::random, MazeKind::perfect}) {
    Grid grid = generate_maze(kind, 1501, 1501, 1, 0.1).grid;
    const Square goal{1201, 1301};
    for (int i = 0; i < 121; ++i) {
      const Step out{i % 11 - 5, i / 11 - 5};
      const bool is_wall = std::max(std::abs(out.dx), std::abs(out.dy)) > 3;
      if (is_wall || out == Step{0, 0}) grid.set_open(goal + out, !is_wall);
    }
    grid.set_open({1, 1}, true);
    for (const double cost : {1, 3}) {
      grid.set_cost({9, 9}, cost);
      for (const Moves& moves :
           {Moves::orthogonal(), Moves::octile(), Moves::king(), Moves::knight()}) {
        const Route route = route_on(grid, moves, {1, 1}, goal);
        EXPECT_EQ(route.status, Status::unreachable);
        EXPECT_LT(route.expanded, 3000) << to_string(moves) << " by " << route.algorithm;
      }
    }
  }
}

TEST(Cases, ExpansionsOnAnEmptyMap) {
  const Grid grid(30, 20);
  const auto expanded = [&](const SearchOptions& options) {
    return route_on(grid, Moves::orthogonal(), {0, 0}, {29, 19}, options).expanded;
  };
  // Every square lies on a shortest route, and only the goal is 48 steps away.
  EXPECT_EQ(expanded({.algorithm = Algorithm::bfs}), 30 * 20 - 1);
  EXPECT_EQ(expanded({.algorithm = Algorithm::dijkstra}), 30 * 20 - 1);
  EXPECT_EQ(expanded({.algorithm = Algorithm::astar, .ties = Ties::oldest}), 30 * 20 - 1);
  EXPECT_EQ(expanded({.algorithm = Algorithm::astar}), 48);
  // The start, and the square where the diagonal comes in line with the goal.
  EXPECT_EQ(route_on(grid, Moves::octile(), {0, 0}, {29, 19}).expanded, 2);
}

TEST(Cases, AnObserverSeesEveryExpansion) {
  const Maze maze = generate_maze(MazeKind::random, 40, 30, 1, 0.2);
  for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::dijkstra, Algorithm::jps}) {
    std::array<std::int64_t, 3> seen{};
    const auto count = [&](const SearchEvent& event) { ++seen[static_cast<int>(event.kind)]; };
    const Route route = route_on(maze.grid, Moves::octile(), maze.start, maze.goal,
                                 {.algorithm = algorithm, .observer = count});
    EXPECT_EQ(seen[2], route.expanded);
    EXPECT_EQ(seen[0] + seen[1], route.generated);
  }
}

TEST(Cases, ASolverFollowsAGridThatIsReplaced) {
  Grid grid(4, 4);
  Solver solver(grid, Moves::octile());
  grid = grid_of("..../###./..../.###");
  EXPECT_EQ(solver.solve({0, 0}, {0, 3}).cost, 9);
  grid = Grid(100, 1);
  EXPECT_EQ(solver.solve({0, 0}, {99, 0}).cost, 99);
  grid.set_cost({50, 0}, 2);
  EXPECT_EQ(solver.solve({0, 0}, {99, 0}).cost, 100);
}

}  // namespace
}  // namespace leaper::test
