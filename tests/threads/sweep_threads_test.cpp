// The threads within one search.

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <stdexcept>
#include <thread>

#include "engines/sweeps/sweep_search.hpp"
#include "engines/sweeps/swept_tree.hpp"
#include "leaper/solver.hpp"
#include "solver/agreement.hpp"

namespace leaper::test {
namespace {

/// It has enough tiles, and enough starts on it make rounds large enough, for several threads.
Grid map_for_threads(const std::vector<double>& costs) {
  Random random(1);
  Grid grid = random_grid(random, 400, 340, 0.02);
  scatter_costs(random, grid, costs);
  return grid;
}

/// Counts the windows that other threads fill. The caller's thread waits for them now and then, so
/// that they get their share on a busy machine too.
class WatchedCosts final : public sweeps::StepCosts {
 public:
  explicit WatchedCosts(const GridGraph& graph) : costs_(graph) {}

  Summary summary() const override { return costs_.summary(); }
  void fill(Cell corner, sweeps::CostTable& table) const override {
    if (std::this_thread::get_id() != caller_) {
      ++filled_by_helpers;
    } else if (filled_by_helpers == 0 && ++filled_by_caller_ > 64) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    costs_.fill(corner, table);
  }

  mutable std::atomic<int> filled_by_helpers = 0;

 private:
  sweeps::GridCosts costs_;
  std::thread::id caller_ = std::this_thread::get_id();
  mutable int filled_by_caller_ = 0;
};

TEST(SweepThreads, AFieldIsTheSameForAnyNumber) {
  for (const bool nearest : {false, true}) {
    const Grid grid = map_for_threads({nearest ? 0 : 1.0 / 3, 1, 2.7, 9});
    const GridGraph graph(grid, Moves::octile());
    std::vector<Cell> starts;
    collect_open_cells(grid, std::array<Square, 4>{{{50, 50}, {350, 60}, {70, 290}, {300, 280}}},
                       "start", starts);
    const auto alone =
        *sweeps::SweptTree::grow(sweeps::GridCosts(graph), starts, {.nearest = nearest}, false);
    const WatchedCosts costs(graph);
    const auto shared =
        *sweeps::SweptTree::grow(costs, starts, {.nearest = nearest, .threads = 3}, false);
    EXPECT_GT(costs.filled_by_helpers, 0);
    int differences = 0;
    for (Cell cell; cell.y < grid.height(); ++cell.y) {
      for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
        const bool is_same = alone.distance(cell) == shared.distance(cell) &&
                             alone.parent(cell) == shared.parent(cell) &&
                             (!nearest || alone.nearest(cell) == shared.nearest(cell));
        differences += is_same ? 0 : 1;
      }
    }
    EXPECT_EQ(differences, 0);
  }
}

TEST(SweepThreads, ARouteAndItsCountsAreTheSameAndAPollStopsThem) {
  const Grid grid = map_for_threads({1.0 / 3, 1, 2.7, 9});
  Solver solver(grid, Moves::orthogonal());
  const std::array<Square, 3> starts{{{50, 50}, {120, 180}, {70, 290}}};
  const std::array goal{Square{399, 339}};
  int polls = 0;
  const Route alone = solver.solve(starts, goal, {.poll = [&] { ++polls; }});
  ASSERT_EQ(alone.engine, "sweeps");

  const Poll stop_late = [&] {
    if (--polls == 2) throw std::runtime_error("stopped");
  };
  EXPECT_THROW(solver.solve(starts, goal, {.threads = 0, .poll = stop_late}), std::runtime_error);
  const Route shared = solver.solve(starts, goal, {.threads = 0});
  EXPECT_EQ(std::tie(alone.cost, alone.path, alone.expanded, alone.generated),
            std::tie(shared.cost, shared.path, shared.expanded, shared.generated));
}

TEST(SweepThreads, ATeamDoesEachItemOnceAndPassesOnAFailure) {
  sweeps::ThreadTeam team(3);
  std::vector<int> times_done(40);
  for (int round = 0; round < 50; ++round)
    team.run(40, [&](int /*thread*/, int item) { ++times_done[item]; });
  EXPECT_EQ(team.size(), 3);
  EXPECT_EQ(times_done, std::vector(40, 50));
  EXPECT_THROW(team.run(40, [](int /*thread*/, int /*item*/) { throw std::bad_alloc(); }),
               std::bad_alloc);
  EXPECT_NO_THROW(team.run(40, [](int /*thread*/, int /*item*/) {}));
}

}  // namespace
}  // namespace leaper::test
