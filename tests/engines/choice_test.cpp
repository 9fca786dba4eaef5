// Which engine answers, and with how much work.

#include <gmock/gmock.h>

#include "engines/trial.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

template <class... Engines>
int count_serving(Traits traits) {
  return (static_cast<int>(Engines::serves(traits)) + ...);
}

TEST(Choice, AnUnknownTraitSwitchesOffEveryFastPath) {
  const auto serving = count_serving<solver::LatticeCheck, corridors::CorridorSearch,
                                     flood::LayerFlood, flood::TileSearch, jump::JumpSearch,
                                     buckets::BucketAStar, sweeps::SweepSearch, waves::WaveSearch>;
  constexpr auto rule_of_tomorrow = static_cast<Trait>(63);
  EXPECT_EQ(serving({Trait::orthogonal}), 6);
  EXPECT_EQ(serving({Trait::octile}), 5);
  EXPECT_EQ(serving({Trait::octile, Trait::unequal_costs}), 4);
  for (const Trait piece : {Trait::orthogonal, Trait::octile, Trait::king, Trait::long_leaps}) {
    EXPECT_EQ(serving({piece, rule_of_tomorrow}), 0);
    EXPECT_EQ(serving({piece, Trait::unequal_costs, rule_of_tomorrow}), 0);
    EXPECT_EQ(serving({piece, Trait::heuristic}), 0);
  }
  EXPECT_EQ(serving({Trait::other_piece}), 0);
}

std::string work_of(const Route& route) {
  return fmt::format("{} {} {}", route.engine, route.expanded, route.generated);
}

// These counts record what the engines do, so that a change to their work is never an accident.
TEST(Choice, NodeCountsArePinned) {
  const auto work = [](Pattern pattern, int spacing, const char* piece,
                       const std::vector<double>& costs = {}) {
    Grid grid = patterned(pattern, 101, 101, spacing);
    Random random(1);
    scatter_costs(random, grid, costs);
    const std::array start{Square{0, 0}};
    const std::array goal{Square{100, 100}};
    for (const Square end : {start[0], goal[0]}) grid.set_open(end, true);
    const Moves moves = Moves::parse(piece);
    const Route route = Solver(grid, moves).solve(start, goal);
    EXPECT_TRUE(agrees(grid, moves, start, goal, route, oracle_cost(grid, moves, start, goal)));
    return work_of(route);
  };
  EXPECT_EQ(work(Pattern::corridors, 2, "orthogonal"), "corridors 6 9");
  EXPECT_EQ(work(Pattern::serpent, 2, "octile"), "corridors 10 11");
  EXPECT_EQ(work(Pattern::streets, 5, "orthogonal"), "layers 2335 2368");
  EXPECT_EQ(work(Pattern::streets, 5, "octile"), "jump 452 485");
  EXPECT_EQ(work(Pattern::rubble, 9, "orthogonal"), "layers 3747 3748");
  EXPECT_EQ(work(Pattern::rubble, 9, "octile"), "jump 294 786");
  EXPECT_EQ(work(Pattern::serpent, 2, "king"), "tiles 5481 5483");
  EXPECT_EQ(work(Pattern::rubble, 9, "knight"), "buckets 101 584");
  EXPECT_EQ(work(Pattern::hall, 2, "octile", {1, 2, 5}), "sweeps 10075 10786");
  EXPECT_EQ(work(Pattern::hall, 2, "orthogonal", {1, 1.0001, 1.0003}), "sweeps 10552 10926");
  EXPECT_EQ(work(Pattern::hall, 2, "knight", {1, 2, 5}), "waves 5488 8664");
  EXPECT_EQ(work(Pattern::serpent, 2, "octile", {1, 1000}), "waves 5474 5476");
}

TEST(Choice, FineCostsExpandEachSquareAboutOnce) {
  Random random(1);
  Grid grid(200, 200);
  scatter_costs(random, grid, {1, 1.0002, 1.0005, 1.001});
  const Route route = Solver(grid, Moves::orthogonal()).solve({0, 0}, {199, 199});
  EXPECT_EQ(route.engine, "sweeps");
  EXPECT_LT(route.expanded, 200 * 200 * 5 / 4);
}

TEST(Choice, AMostlyPlainMapIsCrossedDirectly) {
  Grid grid(200, 200);
  grid.set_cost({100, 100}, 1e6);
  for (const auto& [piece, moves] :
       {std::pair("orthogonal", 300), {"octile", 180}, {"knight", 100}}) {
    const Route route =
        Solver(grid, Moves::parse(piece).with(StepCost::mean)).solve({0, 0}, {180, 120});
    EXPECT_EQ(route.engine, "loop");
    EXPECT_EQ(route.moves, moves);
    EXPECT_LT(route.expanded, 2 * moves);
  }
}

TEST(Choice, SeveralGoalsShareOneSearch) {
  Grid grid = patterned(Pattern::rubble, 120, 120, 4);
  for (int y = 0; y < 120; ++y) grid.set_open({60, y}, false);
  std::vector<Square> goals;
  for (int y = 0; y < 120; y += 15) grid.set_open(goals.emplace_back(Square{100, y}), true);
  for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::jps}) {
    const Route route =
        Solver(grid, Moves::octile()).solve(Square{30, 60}, goals, {.algorithm = algorithm});
    EXPECT_EQ(route.status, Status::unreachable);
    EXPECT_GT(route.expanded, 500);
    EXPECT_LT(route.expanded, 60 * 120);
  }
}

TEST(Choice, ABudgetCoversEveryAttempt) {
  const Grid grid = patterned(Pattern::streets, 101, 101, 5);
  Solver solver(grid, Moves::octile());
  const Route whole = solver.solve({0, 0}, {100, 100});
  ASSERT_EQ(whole.engine, "jump");
  ASSERT_GT(whole.expanded,
            solver.solve({0, 0}, {100, 100}, {.algorithm = Algorithm::jps}).expanded);
  EXPECT_TRUE(solver.solve({0, 0}, {100, 100}, {.max_expanded = whole.expanded}).found());
  const Route cut = solver.solve({0, 0}, {100, 100}, {.max_expanded = whole.expanded - 1});
  EXPECT_EQ(cut.status, Status::limit_reached);
  EXPECT_EQ(cut.expanded, whole.expanded - 1);
}

TEST(Choice, TheWorkThatWasReportedIsBudgetEnough) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Grid grid = mixed_terrain(random, random.between(8, 30), random.between(8, 30));
    Solver solver(grid, Moves::parse(pick(random, std::array{"orthogonal", "octile", "king"})));
    const Square start = random_open_square(random, grid);
    const Square goal = random_open_square(random, grid);
    const Route whole = solver.solve(start, goal);
    if (!whole.found()) continue;
    ASSERT_EQ(solver.solve(start, goal, {.max_expanded = whole.expanded}).cost, whole.cost)
        << whole.engine;
  }
}

TEST(Choice, AWallMayKeepAnyCost) {
  Grid grid(3, 3);
  Random random(1);
  scatter_costs(random, grid, {0.01, 0.02});
  grid.set_cost({0, 0}, 1e9);
  grid.set_open({0, 0}, false);
  const std::array ends{Square{1, 1}, Square{2, 2}};
  const auto start = std::span(ends).first(1);
  const auto goal = std::span(ends).last(1);
  EXPECT_NEAR(Solver(grid, Moves::octile()).solve(start, goal).cost,
              oracle_cost(grid, Moves::octile(), start, goal), 1e-12);
}

TEST(JumpTables, AStoppedBuildIsNotBegunAgainAtOnce) {
  const Grid grid(300, 300);
  jump::SharedTables tables(grid);
  const Poll stop = [] { throw std::runtime_error("stopped"); };
  tables.request_now();
  EXPECT_THROW(tables.get(stop), std::runtime_error);
  EXPECT_EQ(tables.get(stop), nullptr);
}

TEST(JumpTables, ChangeNeitherRouteNorCounts) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const std::int64_t length = round % 6 == 0 ? 2500 : random.between(20, 140);
    const std::int64_t across = random.between(10, round % 6 == 0 ? 20 : 140);
    const Grid grid = round % 12 == 0 ? mixed_terrain(random, across, length)
                                      : mixed_terrain(random, length, across);
    Solver prepared(grid, Moves::octile());
    prepared.prepare();
    for (int query = 0; query < 6; ++query) {
      const Square start = random_open_square(random, grid);
      const Square goal = random_open_square(random, grid);
      const Route by_tables = prepared.solve(start, goal, {.algorithm = Algorithm::jps});
      const Route by_scans =
          Solver(grid, Moves::octile()).solve(start, goal, {.algorithm = Algorithm::jps});
      ASSERT_EQ(by_scans.path, by_tables.path);
      ASSERT_EQ(work_of(by_scans), work_of(by_tables));
    }
  }
}

TEST(JumpTables, WaitUntilScanningHasCostAsMuch) {
  Grid grid(300, 300);
  jump::SharedTables tables(grid);
  tables.count_work(1000);
  EXPECT_EQ(tables.get({}), nullptr);
  tables.count_work(1'000'000);
  const jump::JumpMap* const built = tables.get({});
  ASSERT_NE(built, nullptr);
  grid.set_open({5, 0}, false);
  EXPECT_EQ(tables.get({}), built);
  EXPECT_EQ(built->run({0, 0}, 0).steps, 5);
  grid = Grid(300, 300);
  EXPECT_EQ(tables.get({}), nullptr);

  const Grid thin(1 << 20, 1);
  jump::SharedTables never(thin);
  never.request_now();
  EXPECT_EQ(never.get({}), nullptr);
}

}  // namespace
}  // namespace leaper::test
