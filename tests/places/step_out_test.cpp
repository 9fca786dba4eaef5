#include <gmock/gmock.h>

#include <array>
#include <numbers>

#include "leaper/core.hpp"
#include "places/naive_unit.hpp"
#include "support/errors.hpp"
#include "support/sample.hpp"

namespace leaper::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Map with_radius(std::string_view rows, double radius, const Moves& moves = Moves::orthogonal()) {
  Map map(grid_of(rows), {}, {}, moves);
  keep_clear_of_walls(map, radius);
  return map;
}

TEST(StepOut, GivesTheOraclesRoutesThroughEdits) {
  int stepped_out = 0;
  int stuck = 0;
  for (int seed = 0; seed < sampled(150); ++seed) {
    SCOPED_TRACE(seed);
    UnitTrial trial(seed, true);
    if (seed % 2 == 0) trial.map.moves = trial.map.moves.with(Footprint{});
    const Map& map = trial.map;
    Solver solver{map};
    for (int round = 0; round < 4; ++round, trial.edit()) {
      const NaiveUnit naive(map, map.moves);
      std::vector<Square> starts(round == 0 ? 3 : 1);
      for (Square& start : starts) start = trial.square();
      const std::vector<Square> goals{trial.place(), trial.place()};
      const NaiveUnit::Costs beginnings = naive.beginnings(starts, true);
      const Route route = solver.solve(starts, goals, {.step_out = true});
      ASSERT_PRED2(is_same_cost, route.cost, naive.least_cost(beginnings, goals));
      ASSERT_EQ(route.status == Status::start_blocked, beginnings.empty());
      ASSERT_EQ(can_step_out(map, starts[0], 100), naive.exits(starts[0]).second > 0);
      stuck += beginnings.empty() ? 1 : 0;
      if (!route.found()) continue;
      ASSERT_THAT(starts, testing::Contains(route.path.front()));
      ASSERT_EQ(route.steps_out, naive.exits(route.path.front()).second);
      ASSERT_EQ(route.moves, route.path.size() - 1);
      ASSERT_PRED2(is_same_cost, naive.cost_of(route), route.cost);
      stepped_out += route.steps_out > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(stepped_out, sampled(100));
  EXPECT_GT(stuck, sampled(25));
}

// The exit on the right is the nearer to the goal, but the way to it is dear.
TEST(StepOut, WeighsTheWayOutWithTheRestOfTheRoute) {
  Map map = with_radius("......./......./......./...#.../......./......./.......", 1);
  Solver solver{map};
  const SearchOptions options{.step_out = true};
  EXPECT_THAT(solver.solve({3, 2}, {5, 2}, options).path.squares(),
              ElementsAre(Square{3, 2}, Square{4, 2}, Square{5, 2}));
  map.grid.set_cost({4, 2}, 3.5);
  const Route route = solver.solve({3, 2}, {5, 2}, options);
  EXPECT_EQ(route.cost, 4);
  EXPECT_EQ(route.path.squares()[1], (Square{3, 1}));
  EXPECT_EQ(route.steps_out, 1);
}

TEST(StepOut, NeverPassesThroughAWall) {
  // The open squares beyond the wall are nearer than those at the end of the corridor.
  const Map map = with_radius("......./......./####.../......./####...", 1);
  const Route route = Solver{map}.solve({0, 3}, {0, 0}, {.step_out = true});
  EXPECT_EQ(route.steps_out, 4);
  EXPECT_EQ(route.cost, 13);

  const Grid thick = grid_of("###../###../###..");
  EXPECT_EQ(Solver(thick, Moves::king()).solve({1, 1}, {4, 1}, {.step_out = true}).status,
            Status::start_blocked);
  EXPECT_EQ(Solver(thick, Moves::king()).solve({2, 1}, {4, 1}, {.step_out = true}).cost, 2);
}

TEST(StepOut, FreesALargeUnitThatADoorHasClosedOn) {
  Grid grid = grid_of("....#..../........./........./........./....#....");
  Solver solver(grid, Moves::octile().with(Footprint{3, 3}));
  for (const std::int64_t y : {1, 2, 3}) grid.set_open({4, y}, false);
  EXPECT_EQ(solver.solve({3, 1}, {6, 1}).status, Status::start_blocked);
  for (const Square goal : {Square{6, 1}, Square{0, 1}}) {
    const Route route = solver.solve({3, 1}, goal, {.step_out = true});
    EXPECT_EQ(route.cost, 3);
    EXPECT_EQ(route.steps_out, 2);
  }
  // With only its front in the door, it backs out, and the door is then in its way.
  EXPECT_EQ(solver.solve({2, 1}, {6, 1}, {.step_out = true}).status, Status::unreachable);
}

TEST(StepOut, GoesWithBatchesMetresAndOtherOptions) {
  Map map = with_radius("#...#../#...#../#...#..", 1);
  map.frame = Frame{.resolution = 0.1, .rows = 3};
  keep_clear_of_walls(map, 0.1);
  map.grid.set_cost({2, 0}, 2);
  const std::vector<Query> queries(6, {{1, 0}, {2, 2}});
  for (const Route& route : BatchSolver{map, 2}.solve(queries, {.path = false, .step_out = true})) {
    EXPECT_EQ(route.cost, 0.4);
    EXPECT_EQ(route.moves, 3);
    EXPECT_TRUE(route.path.empty());
  }
  Solver solver{map};
  const Route partial = solver.solve({0, 1}, {6, 2}, {.closest = true, .step_out = true});
  EXPECT_EQ(partial.status, Status::partial);
  EXPECT_EQ(partial.path.back(), (Square{2, 2}));
  EXPECT_EQ(partial.steps_out, 2);
  const SearchOptions greedy{
      .algorithm = Algorithm::greedy, .step_out = true, .check_cheapest = true};
  EXPECT_EQ(solver.solve({1, 0}, {2, 2}, greedy).least_cost, 0.4);
  EXPECT_EQ(solver.solve({1, 0}, {1, 0}, {.step_out = true}).status, Status::goal_blocked);
  EXPECT_EQ(solver.solve({1, 0}, {2, 2}, {.max_expanded = 0, .step_out = true}).status,
            Status::limit_reached);
}

TEST(StepOut, BeginsARouteOfStraightLegs) {
  Map map = with_radius("#......./#......./#......./#.......", 2, Moves::any());
  const Route any = Solver{map}.solve(Point{0.75, 0}, Point{7, 0}, {.step_out = true});
  EXPECT_THAT(any.line, ElementsAre(Point{0.75, 0}, Point{3, 0}, Point{7, 0}));
  EXPECT_DOUBLE_EQ(any.cost, 6.25);
  EXPECT_EQ(any.steps_out, 1);
  EXPECT_EQ(any.moves, 2);
  EXPECT_EQ(Solver{map}.solve(Point{2.5, 1}, Point{7, 1}, {.step_out = true}).steps_out, 0);
  const Route bent = Solver{map}.solve({1, 0}, {3, 3}, {.step_out = true});
  EXPECT_THAT(bent.line, ElementsAre(Point{1, 0}, Point{3, 2}, Point{3, 3}));
  EXPECT_DOUBLE_EQ(bent.cost, 2 * std::numbers::sqrt2 + 1);

  map.moves = Moves::orthogonal();
  const Route smooth = Solver{map}.solve({2, 0}, {7, 3}, {.smooth = true, .step_out = true});
  EXPECT_THAT(smooth.line, ElementsAre(Point{2, 0}, Point{3, 0}, Point{7, 3}));
  EXPECT_DOUBLE_EQ(smooth.cost, 6);
}

TEST(StepOut, IsRefusedByNameWhereItIsNotServed) {
  const SearchOptions options{.step_out = true};
  Map map(grid_of("#../..."), {{0, 0}}, {{2, 1}});
  const auto names = [](const char* other) {
    return AllOf(HasSubstr("step-out"), HasSubstr(other));
  };
  EXPECT_THAT(error_from([&] { SlicedSearch(map, {0, 0}, {2, 1}, options); }), names("slices"));
  EXPECT_THAT(error_from([&] {
                solve(Board(), Moves::knight(), {0, 0}, {1, 2}, options);
              }),
              names("map"));
  EXPECT_THAT(error_from([&] { solve(map, {.fewest_turns = true, .step_out = true}); }),
              names("--fewest-turns"));
  for (const Moves& moves : {Moves::rook(), Moves::sixteen()}) {
    EXPECT_THAT(error_from([&] { Solver({map, moves}).solve(options); }), names("--moves"));
    EXPECT_FALSE(can_step_out({map, moves}, {0, 0}, 9));
  }
  map.rules.slide = true;
  EXPECT_THAT(error_from([&] { solve(map, options); }), names("--slide"));
  map.rules = {.to_border = true};
  EXPECT_EQ(solve(map, options).cost, 1);
}

}  // namespace
}  // namespace leaper::test
