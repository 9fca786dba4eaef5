#include "leaper/grid.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "board/grid_internals.hpp"
#include "leaper/error.hpp"
#include "support/oracle.hpp"

namespace leaper::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Grid, RefusesSizesPastTheLimits) {
  EXPECT_THROW(Grid(0, 5), Error);
  EXPECT_THROW(Grid(5, -1), Error);
  EXPECT_THROW(Grid(Grid::max_side + 1, 1), Error);
  EXPECT_THROW(Grid(32769, 32768), Error);
  EXPECT_THROW(Grid(std::int64_t{1} << 62, 4), Error);
  EXPECT_EQ(Grid(Grid::max_side, 1).width(), Grid::max_side);
}

TEST(Grid, IsClosedBeyondItsEdges) {
  const Grid grid = Grid::from_bits(3, 1, {~std::uint64_t{0}});
  EXPECT_EQ(grid.row(0)[0], 0b111);
  EXPECT_TRUE(grid.is_open({2, 0}));
  for (const Square off : {Square{3, 0}, Square{-1, 0}, Square{0, 1}})
    EXPECT_FALSE(grid.is_open(off));
  EXPECT_THROW(Grid::from_bits(65, 1, {0}), Error);
  EXPECT_THAT(
      [] {
        Grid(3, 2).set_open({1, 2}, false);
      },
      ThrowsMessage<Error>(HasSubstr("1,2 is off the map")));
}

TEST(Grid, KeepsCostsToNineDecimals) {
  Grid grid(2, 1);
  for (const double cost : {0.1, 0.000000001, 123456789.0, 1e9, 2.000000001}) {
    grid.set_cost({1, 0}, cost);
    EXPECT_EQ(grid.cost({1, 0}), cost);
  }
  EXPECT_EQ(grid.cost({0, 0}), 1);
}

TEST(Grid, RefusesCostsThatAreNegativeOrOutOfRange) {
  Grid grid(2, 1);
  for (const double cost : {-1.0, 1e-10, 2e9, std::nan(""), HUGE_VAL})
    EXPECT_THROW(grid.set_cost({0, 0}, cost), Error) << cost;
  EXPECT_THAT(
      [] {
        Grid::from_costs(2, 1, std::array{1.0, -3.0});
      },
      ThrowsMessage<Error>(HasSubstr("at 1,0, the cost -3")));
}

TEST(Grid, TakesInfinityAndNanInATableOfCostsForWalls) {
  EXPECT_EQ(Grid::from_costs(2, 2, std::array{1.0, HUGE_VAL, std::nan(""), 1.0}), grid_of(".#/#."));
  EXPECT_NE(Grid::from_costs(2, 2, std::array{1.0, HUGE_VAL, 2.0, 1.0}), grid_of(".#/.."));
  EXPECT_THROW(Grid::from_costs(1, 1, std::array{-HUGE_VAL}), Error);
}

TEST(Grid, RefusesZeroInATableOfCostsUntilToldWhatItMeans) {
  const std::array costs{1.0, 0.0};
  Grid grid(2, 1);
  EXPECT_THAT([&] { grid.set_costs(costs); },
              ThrowsMessage<Error>(HasSubstr("at 1,0, the cost 0")));
  EXPECT_EQ(Grid::from_costs(2, 1, costs, parse_zero("wall")), grid_of(".#"));
  grid.set_cost({1, 0}, 0);
  EXPECT_TRUE(grid.is_open({1, 0}));
  EXPECT_EQ(Grid::from_costs(2, 1, costs, parse_zero("free")), grid);
  EXPECT_EQ(to_string(Zero::free), "free");
}

TEST(Grid, MayBeFreeAllOver) {
  const Grid grid = Grid::from_costs(2, 1, std::array{0.0, -0.0}, Zero::free);
  EXPECT_TRUE(grid.has_costs());
  EXPECT_EQ(grid.cost({1, 0}), 0);
  EXPECT_EQ(GridInternals::greatest_weight(grid), 0);
  EXPECT_NE(grid, Grid(2, 1));
}

TEST(Grid, AThinWallBlocksOneSideBothWays) {
  for (const Square b : {Square{65, 1}, Square{64, 2}, Square{63, 1}, Square{64, 0}}) {
    const Square a{64, 1};
    Grid grid(66, 3);
    grid.set_thin_wall(a, b, true);
    for (Square from; from.y < 3; ++from.y) {
      for (from.x = 0; from.x < 66; ++from.x) {
        unsigned side = 0;
        for (const Step step : {Step{1, 0}, Step{0, 1}, Step{-1, 0}, Step{0, -1}}) {
          const Square to = from + step;
          const bool is_there = (from == a && to == b) || (from == b && to == a);
          ASSERT_EQ(grid.has_thin_wall(from, to), is_there);
          ASSERT_EQ(can_step(grid, CornerCutting::none, from, step),
                    grid.contains(to) && !is_there);
          ASSERT_EQ((GridInternals::thin_walls_around(grid, from) >> side++ & 1) != 0, is_there);
        }
      }
    }
  }
}

TEST(Grid, KeepsThinWallsThroughOtherEditsAndForgetsThoseTakenDown) {
  Grid grid(2, 2);
  Grid other = grid;
  grid.set_thin_wall({0, 0}, {1, 0}, true);
  grid.set_thin_wall({1, 0}, {0, 0}, true);
  other.set_thin_wall({0, 0}, {0, 1}, true);
  EXPECT_NE(grid, other);
  EXPECT_EQ(GridInternals::walls_of(grid), grid);
  grid.set_costs(std::vector(4, 1.0));
  EXPECT_TRUE(grid.has_thin_wall({0, 0}, {1, 0}));
  grid.set_thin_wall({1, 0}, {0, 0}, false);
  EXPECT_FALSE(grid.has_thin_walls());
  EXPECT_EQ(grid, Grid(2, 2));

  for (const Square far : {Square{0, 0}, Square{1, 1}, Square{-1, 0}}) {
    EXPECT_THROW(other.set_thin_wall({0, 0}, far, true), Error);
    EXPECT_FALSE(other.has_thin_wall({0, 0}, far));
  }
}

}  // namespace
}  // namespace leaper::test
