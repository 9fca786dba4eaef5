// Maps with costs, aimed at the waves' pages, labels and buckets.

#include "engines/trial.hpp"
#include "leaper/field.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

std::vector<double> costs_by_scale(double least, double greatest) {
  std::vector<double> costs;
  for (int i = 0; i <= 200; ++i) costs.push_back(least * std::pow(greatest / least, i / 200.0));
  costs.back() = greatest;
  return costs;
}

testing::AssertionResult has_true_costs(const Grid& grid, const Moves& moves, Square start) {
  const Field field(grid, moves, start);
  const auto distances = oracle_distances(grid, moves, {&start, 1});
  for (Square at; at.y < grid.height(); ++at.y) {
    for (at.x = 0; at.x < grid.width(); ++at.x) {
      const double expected = distances[at.y][at.x];
      if (std::abs(as_oracle(field.distance(at)) - expected) <= 1e-11 * std::abs(expected))
        continue;
      return testing::AssertionFailure() << to_string(moves) << " to " << to_string(at) << " costs "
                                         << field.distance(at) << ", not " << expected;
    }
  }
  return testing::AssertionSuccess();
}

// The last two kinds differ by less than the sift can see, in narrow labels and in wide ones.
TEST(Waves, CrossPagesAtEverySpreadOfCosts) {
  Random random(1);
  const std::vector<std::vector<double>> kinds{
      {1, 2, 3, 9},       costs_by_scale(1, 1e6),     costs_by_scale(1e-9, 1e9),
      {1e-9, 2e-9, 5e-9}, costs_by_scale(1, 1.00001), costs_by_scale(9.9999e8, 1e9)};
  for (const auto& costs : kinds) {
    for (const char* piece : {"orthogonal", "octile", "king", "knight+0,1"}) {
      for (const StepCost step_cost : {StepCost::enter, StepCost::mean}) {
        const Moves moves = Moves::parse(piece).with(step_cost);
        const int width = pick(random, std::array{2, 63, 64, 65, 66, 129});
        Grid grid(width, pick(random, std::array{3, 40, 64, 65}));
        // Walls that the search meets late, or never.
        for (auto walls = random.below(3) * 20; walls > 0; --walls)
          grid.set_open({width - 1 - random.below(2), random.below(grid.height())}, false);
        scatter_costs(random, grid, costs);
        ASSERT_TRUE(has_true_costs(grid, moves, random_open_square(random, grid)));

        const std::array start{random_open_square(random, grid)};
        const std::array goal{random_open_square(random, grid)};
        const Route route = Solver(grid, moves).solve(start, goal);
        ASSERT_TRUE(agrees(grid, moves, start, goal, route, oracle_cost(grid, moves, start, goal)));
      }
    }
  }
}

// Few kinds of cost make many cheapest routes, and a shared search picks among them from one end.
TEST(Waves, FromBothEndsPickTheRouteThatOneEndDoes) {
  Random random(3);
  const std::vector<std::vector<double>> kinds{{1, 2}, {1, 1, 1, 1, 9}, {1e-9, 2e-9}, {1, 5, 1e9}};
  for (int round = 0; round < 96; ++round) {
    Grid grid = round % 3 == 0 ? mixed_terrain(random, 90, 70) : random_grid(random, 90, 70, 0.1);
    scatter_costs(random, grid, kinds[round % 4]);
    const Moves moves = pick(random, every_kind_of_piece())
                            .with(pick(random, std::array{StepCost::enter, StepCost::mean}));
    const GridGraph graph(grid, moves);
    waves::WaveSearch shared(graph);
    EachEngine each(grid, moves);
    const std::array start{random_open_square(random, grid)};
    if (!grid.is_open(start[0])) continue;
    shared.share_start(cell_of(start[0]));
    for (int query = 0; query < 5; ++query) {
      const std::array goal{random_open_square(random, grid)};
      each.solve(start, goal, [&](std::string_view name, const Route& route) {
        if (name != "waves") return;
        const Route expected =
            shared.solve_next(cell_of(goal[0]), no_budget, {}, waves::Detail::path);
        EXPECT_EQ(std::tie(route.status, route.cost, route.path),
                  std::tie(expected.status, expected.cost, expected.path));
      });
    }
  }
}

TEST(Waves, LabelsGrowAlongAWindingRoute) {
  int grown = 0;
  for (const Moves& moves : {Moves::orthogonal(), Moves::octile()}) {
    for (const double cost : {1e4, 1e5, 1e6, 1e7, 1e9}) {
      Random random(1);
      Grid grid = patterned(Pattern::serpent, 130, 99, 2);
      scatter_costs(random, grid, {cost, cost * 0.9});
      ASSERT_TRUE(has_true_costs(grid, moves, {0, 0}));
      EXPECT_EQ(Solver(grid, moves).solve({0, 0}, {60, 98}).cost,
                Field(grid, moves, {0, 0}).distance({60, 98}));

      const GridGraph graph(grid, moves);
      waves::Waves search(graph, waves::Waves::whole(grid));
      const std::array start{Cell{0, 0}};
      search.begin({.starts = start});
      const int bytes = search.labels().pages.label_bytes();
      search.run(no_budget);
      grown += search.labels().pages.label_bytes() > bytes ? 1 : 0;
    }
  }
  EXPECT_GE(grown, 4);
}

TEST(Waves, ExpandEachSquareAboutOnceWhateverTheCosts) {
  for (const auto& costs : {costs_by_scale(1, 1e6), costs_by_scale(1, 1.001),
                            std::vector<double>{1, 2, 3, 4, 5, 6, 7, 8, 1e9}}) {
    for (const Moves& moves : {Moves::orthogonal(), Moves::octile()}) {
      Random random(1);
      Grid grid(600, 95);  // too thin for the sweeps
      scatter_costs(random, grid, costs);
      grid.set_cost({599, 94}, costs.back());
      const Route route = Solver(grid, moves).solve({0, 0}, {599, 94});
      EXPECT_EQ(route.engine, "waves");
      EXPECT_LT(route.expanded, 600 * 95 * 3 / 2) << to_string(moves) << " to " << costs.back();
    }
  }
}

TEST(Waves, StopNearTheGoalOnEvenGroundHoweverDearOtherSquaresAre) {
  for (const char* piece : {"orthogonal", "octile", "knight"}) {
    for (const int dear_squares : {1, 3000}) {
      // A long corridor, in which the buckets grow wide, opens on a plain.
      Random random(1);
      Grid grid(3500, 400);
      for (Square at{0, 3}; at.y < 400; ++at.y) {
        for (at.x = 0; at.x < 3000; ++at.x) grid.set_open(at, false);
      }
      for (int i = 0; i < dear_squares; ++i)
        grid.set_cost({random.between(3001, 3499), random.between(20, 399)}, 1e6);
      grid.set_cost({3010, 10}, 2);
      Solver solver(grid, Moves::parse(piece));
      EXPECT_LT(solver.solve({3020, 12}, {3010, 10}).expanded, 1000) << piece;
      const Route from_afar = solver.solve({0, 0}, {3010, 10});
      EXPECT_EQ(from_afar.engine, "waves");
      EXPECT_LT(from_afar.expanded, 40'000) << piece;
    }
  }
}

TEST(Waves, KeepToTheBudgetAndNeedNoMoreThanTheyReport) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    Grid grid = random_grid(random, 70, 50, 0.1);
    scatter_costs(random, grid, {1, 4, 9});
    Solver solver(grid, Moves::octile().with(round % 2 == 0 ? StepCost::enter : StepCost::mean));
    const Square start = random_open_square(random, grid);
    const Square goal = random_open_square(random, grid);
    const Route whole = solver.solve(start, goal);
    if (!whole.found() || whole.expanded == 0) continue;
    EXPECT_EQ(solver.solve(start, goal, {.max_expanded = whole.expanded}).path, whole.path);
    EXPECT_EQ(solver.solve(start, goal, {.max_expanded = whole.expanded / 2}).expanded,
              whole.expanded / 2);
  }
}

}  // namespace
}  // namespace leaper::test
