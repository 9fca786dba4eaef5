#include "leaper/grid.hpp"

#include <gmock/gmock.h>

#include <cmath>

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

TEST(Grid, RefusesCostsThatAreNotPositiveOrTooLarge) {
  Grid grid(2, 1);
  for (const double cost : {0.0, -1.0, 1e-10, 2e9, std::nan(""), HUGE_VAL})
    EXPECT_THROW(grid.set_cost({0, 0}, cost), Error) << cost;
  EXPECT_THAT(
      [] {
        Grid::from_costs(2, 1, std::array{1.0, -3.0});
      },
      ThrowsMessage<Error>(HasSubstr("at 1,0, the cost -3")));
}

TEST(Grid, TakesZeroInATableOfCostsForAWall) {
  EXPECT_EQ(Grid::from_costs(2, 2, std::array{1.0, 0.0, 1.0, 1.0}), grid_of(".#/.."));
  EXPECT_NE(Grid::from_costs(2, 2, std::array{1.0, 0.0, 2.0, 1.0}), grid_of(".#/.."));
}

}  // namespace
}  // namespace leaper::test
