// Every engine against the oracle, on seeded random maps.

#include <array>
#include <set>

#include "board/vector_target.hpp"
#include "leaper/error.hpp"
#include "leaper/generate.hpp"
#include "leaper/solver.hpp"
#include "solver/agreement.hpp"
#include "support/sample.hpp"

namespace leaper::test {
namespace {

// Around the edges of tiles, pages, words and blocks.
constexpr std::array sides{1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 33, 63, 64, 65, 127, 129};
constexpr std::array densities{0.0, 0.03, 0.1, 0.2, 0.3, 0.38, 0.45};

Grid any_grid(Random& random) {
  const int width = pick(random, sides);
  const int height = pick(random, sides);
  if (width * height == 1 || random.chance(0.6)) {
    return random_grid(random, width, height, pick(random, densities));
  }
  const auto kind = pick(random, std::array{MazeKind::perfect, MazeKind::braid, MazeKind::rooms});
  return generate_maze(kind, width, height, random.below(1000)).grid;
}

/// A few long walls, which force wide detours.
Grid walled_grid(Random& random, int side) {
  Grid grid = random_grid(random, side + random.below(9), side + random.below(9),
                          random.chance(0.5) ? 0 : 0.05);
  for (auto walls = random.between(1, 25); walls > 0; --walls) {
    const Step along = pick(random, Moves::king().steps());
    Square square = random_square(random, grid);
    for (auto length = random.below(side); length > 0 && grid.contains(square); --length) {
      grid.set_open(square, false);
      square = square + along;
    }
  }
  return grid;
}

void check_queries(Random& random, const Grid& grid, const Moves& moves, Solver& solver, int goals,
                   const SearchOptions& options = {}) {
  const std::array start{random_open_square(random, grid)};
  const auto distances = oracle_distances(grid, moves, start);
  for (; goals > 0; --goals) {
    const std::array goal{random_open_square(random, grid)};
    ASSERT_TRUE(agrees(grid, moves, start, goal, solver.solve(start, goal, options),
                       distances[goal[0].y][goal[0].x]));
  }
}

TEST(Agreement, OrthogonalMoves) {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    const Grid grid = round % 8 == 0 ? walled_grid(random, 140) : any_grid(random);
    Solver solver(grid, Moves::orthogonal());
    ASSERT_NO_FATAL_FAILURE(check_queries(random, grid, Moves::orthogonal(), solver, 25));
  }
}

TEST(Agreement, CorridorsWithLoopsGiveTheSameRouteOnEveryVectorTarget) {
  Random random(7);
  int by_corridors = 0;
  for (int round = 0; round < 40; ++round) {
    Grid grid = generate_maze(MazeKind::perfect, pick(random, std::array{61, 62, 63, 125, 190}),
                              random.between(120, 130), round)
                    .grid;
    for (int i = 0; i < round % 8 * 6; ++i) grid.set_open(random_square(random, grid), true);
    const Moves moves = round % 3 == 0 ? Moves::octile() : Moves::orthogonal();
    const std::array start{random_open_square(random, grid)};
    const auto distances = oracle_distances(grid, moves, start);
    Solver solver(grid, moves);
    for (int query = 0; query < 8; ++query) {
      const std::array goal{random_open_square(random, grid)};
      const Route route = solver.solve(start, goal);
      ASSERT_TRUE(agrees(grid, moves, start, goal, route, distances[goal[0].y][goal[0].x]));
      by_corridors += route.algorithm == "corridors" ? 1 : 0;
      for (const VectorTarget target : supported_vector_targets()) {
        vector_target() = target;
        EXPECT_EQ(solver.solve(start, goal).path, route.path) << static_cast<int>(target);
      }
    }
  }
  EXPECT_GT(by_corridors, 100);
}

TEST(Agreement, MapsLongerThanAJump) {
  Random random(8);
  for (int round = 0; round < 12; ++round) {
    const std::int64_t across = random.between(1, 12);
    Grid grid = round % 2 == 0 ? Grid(2600, across) : Grid(across, 2600);
    Solver solver(grid, Moves::octile());
    for (int edits = 0; edits < 3; ++edits) {
      ASSERT_NO_FATAL_FAILURE(check_queries(random, grid, Moves::octile(), solver, 10));
      for (int i = 0; i < 6; ++i) grid.set_open(random_square(random, grid), false);
    }
  }
}

TEST(Agreement, NearGoalsOnAHugeMap) {
  Random random(10);
  std::set<std::string_view> engines;
  Grid huge(2100, 2100);
  Solver solver(huge, Moves::octile());
  for (int round = 0; round < 12; ++round) {
    // The oracle sees only a patch, which the huge map holds in a walled corner.
    const Grid patch = random_grid(random, 40, 40, pick(random, densities));
    for (int i = 0; i < 41 * 41; ++i)
      huge.set_open({i % 41, i / 41}, patch.is_open({i % 41, i / 41}));
    const std::array start{random_open_square(random, patch)};
    const auto distances = oracle_distances(patch, Moves::octile(), start);
    for (int query = 0; query < 20; ++query) {
      const std::array goal{random_open_square(random, patch)};
      const Route route = solver.solve(start, goal);
      ASSERT_TRUE(
          agrees(patch, Moves::octile(), start, goal, route, distances[goal[0].y][goal[0].x]));
      engines.insert(route.algorithm);
    }
  }
  EXPECT_TRUE(engines.contains("astar") && engines.contains("jps"));
}

TEST(Agreement, BucketsWithEveryKindOfCost) {
  Random random(9);
  auto kinds = kinds_of_costs();
  kinds.insert(kinds.end(), {{1, 500}, {1, 1.000001, 1.000003, 1.000007}, {2e8, 1e9}});
  for (const Moves& moves : {Moves::orthogonal(), Moves::octile(), Moves::king(),
                             Moves::octile().with(CornerCutting::both)}) {
    for (const auto& costs : kinds) {
      Grid grid = random_grid(random, pick(random, std::array{32, 33, 63, 70}),
                              random.between(31, 66), random.chance(0.5) ? 0 : 0.2);
      scatter_costs(random, grid, costs);
      Solver solver(grid, moves);
      ASSERT_NO_FATAL_FAILURE(
          check_queries(random, grid, moves, solver, 20, {.algorithm = Algorithm::astar}));
    }
  }
}

TEST(Agreement, OctileMovesWithEditsBetweenQueries) {
  Random random(2);
  for (int round = 0; round < sampled(160); ++round) {
    Grid grid = round % 53 == 0  ? walled_grid(random, 200)
                : round % 4 == 0 ? walled_grid(random, 60)
                                 : any_grid(random);
    Solver solver(grid, Moves::octile());
    for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::jps, Algorithm::automatic}) {
      ASSERT_NO_FATAL_FAILURE(
          check_queries(random, grid, Moves::octile(), solver, 15, {.algorithm = algorithm}));
      for (auto edits = random.chance(0.02) ? 12'000 : random.below(40); edits > 0; --edits) {
        grid.set_open(random_square(random, grid), random.chance(0.7));
      }
    }
  }
}

void check_every_algorithm(Random& random, const Grid& grid, const Moves& moves, bool has_costs) {
  std::vector<Square> starts(random.between(1, 3));
  std::vector<Square> goals(random.chance(0.1) ? 80 : random.between(1, 3));
  for (Square& start : starts) start = random_square(random, grid);
  for (Square& goal : goals) goal = random_square(random, grid);
  const double expected = oracle_cost(grid, moves, starts, goals);

  std::vector algorithms{Algorithm::automatic, Algorithm::dijkstra, Algorithm::astar};
  if (!has_costs && !moves.is_octile()) algorithms.push_back(Algorithm::bfs);
  if (!has_costs && moves == Moves::octile()) algorithms.push_back(Algorithm::jps);
  Solver solver(grid, moves);
  for (const Algorithm algorithm : algorithms) {
    for (const Ties ties : {Ties::deepest, Ties::oldest}) {
      if (algorithm == Algorithm::jps && ties == Ties::oldest) continue;
      const Route route = solver.solve(starts, goals, {.algorithm = algorithm, .ties = ties});
      ASSERT_TRUE(agrees(grid, moves, starts, goals, route, expected)) << to_string(algorithm);
    }
  }
}

TEST(Agreement, EveryPieceCornerRuleCostAndAlgorithm) {
  Random random(3);
  for (const Moves& moves : every_kind_of_piece()) {
    for (const auto& costs : kinds_of_costs()) {
      for (const int widest : {20, 20, 20, 70}) {
        const std::int64_t width = random.between(1, widest);
        const std::int64_t height = random.between(1, 35);
        Grid grid = random_grid(random, width, height, pick(random, densities));
        scatter_costs(random, grid, costs);
        ASSERT_NO_FATAL_FAILURE(check_every_algorithm(random, grid, moves, !costs.empty()));
      }
    }
  }
}

TEST(Agreement, WordParallelSearchForSmallLeapersAndSeveralEnds) {
  Random random(4);
  int flooded = 0;
  for (const Moves& moves : every_kind_of_piece()) {
    for (int round = 0; round < 12; ++round) {
      const Grid grid =
          random_grid(random, pick(random, std::array{63, 64, 65, 130}), random.between(55, 75),
                      pick(random, std::array{0.3, 0.38, 0.55}));
      const std::array starts{random_open_square(random, grid), random_square(random, grid)};
      const std::array goals{random_open_square(random, grid)};
      const Route route = Solver(grid, moves).solve(starts, goals);
      ASSERT_TRUE(
          agrees(grid, moves, starts, goals, route, oracle_cost(grid, moves, starts, goals)));
      flooded += route.found() && route.algorithm == "flood" ? 1 : 0;
    }
  }
  EXPECT_GT(flooded, 10);
}

TEST(Agreement, AnAdmissibleButInconsistentHeuristicStaysOptimal) {
  const Heuristic erratic([](std::int64_t dx, std::int64_t dy) {
    return (dx * 7 + dy * 13) % 3 == 0 ? static_cast<double>(std::max(dx, dy)) : 0.0;
  });
  Random random(5);
  const auto reopenings_with = [&](const Heuristic& heuristic) {
    int reopenings = 0;
    for (int round = 0; round < 120; ++round) {
      const Grid grid = random_grid(random, 30, 20, 0.2);
      const Moves moves = round % 2 == 0 ? Moves::octile() : Moves::orthogonal();
      Solver solver(grid, moves);
      std::set<Square> expanded;
      const auto count = [&](const SearchEvent& event) {
        if (event.kind == SearchEvent::Kind::expanded && !expanded.insert(event.square).second)
          ++reopenings;
      };
      check_queries(random, grid, moves, solver, 1, {.heuristic = heuristic, .observer = count});
    }
    return reopenings;
  };
  EXPECT_GT(reopenings_with(erratic), 100);
  EXPECT_EQ(reopenings_with(Heuristic::exact()), 0);
}

TEST(Agreement, NamedHeuristicsWithCheapSquares) {
  Random random(6);
  for (const char* name : {"zero", "manhattan3", "bound", "exact"}) {
    for (const auto& costs : kinds_of_costs()) {
      Grid grid = random_grid(random, 25, 18, 0.2);
      scatter_costs(random, grid, costs);
      Solver solver(grid, Moves::knight());
      ASSERT_NO_FATAL_FAILURE(check_queries(random, grid, Moves::knight(), solver, 10,
                                            {.heuristic = Heuristic::parse(name)}));
    }
  }
}

}  // namespace
}  // namespace leaper::test
