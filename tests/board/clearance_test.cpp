#include "leaper/clearance.hpp"

#include <cmath>

#include "formats/reading.hpp"
#include "leaper/sliced_search.hpp"

namespace leaper::test {
namespace {

std::vector<double> clearance_by_trying_every_wall(const Grid& grid) {
  std::vector<double> lengths(grid.width() * grid.height(), INFINITY);
  for (Square wall; wall.y < grid.height(); ++wall.y) {
    for (wall.x = 0; wall.x < grid.width(); ++wall.x) {
      if (grid.is_open(wall)) continue;
      for (std::int64_t at = 0; double& length : lengths) {
        const std::int64_t dx = at % grid.width() - wall.x;
        const std::int64_t dy = at++ / grid.width() - wall.y;
        length = std::min(length, std::sqrt(static_cast<double>(dx * dx + dy * dy)));
      }
    }
  }
  return lengths;
}

TEST(Clearance, IsTheDistanceToTheNearestWall) {
  Random random(7);
  for (const auto& [width, height] : {std::pair{1, 1}, {1, 200}, {200, 1}, {64, 64}, {67, 140}}) {
    for (const double walls : {0, 1, 2, 5, 20, 100}) {
      const Grid grid = random_grid(random, width, height, walls / width / height);
      EXPECT_EQ(clearance(grid), clearance_by_trying_every_wall(grid)) << width << 'x' << height;
    }
  }
  for (int round = 0; round < 100; ++round) {
    const Grid grid =
        random_grid(random, random.between(1, 12), random.between(1, 12), round / 99.);
    EXPECT_EQ(clearance(grid), clearance_by_trying_every_wall(grid));
  }
}

TEST(Clearance, IsExactAlongTheLongestSide) {
  for (Grid grid : {Grid(Grid::max_side, 1), Grid(1, Grid::max_side)}) {
    grid.set_open({grid.width() - 1, grid.height() - 1}, false);
    EXPECT_EQ(clearance(grid).front(), Grid::max_side - 1);
  }
}

TEST(Clearance, OfAMapIsInMetresFromItsOwnWalls) {
  Map map = map_of("#.....", {.radius = 3});
  map.frame = Frame{.resolution = 0.5, .rows = 1};
  EXPECT_THAT(clearance(map), ElementsAre(0, 0.5, 1, 1.5, 2, 2.5));
  EXPECT_THAT(clearance(map.grid), ElementsAre(0, 0, 0, 0, 1, 2));

  keep_clear_of_walls(map, 1);
  EXPECT_EQ(picture_of(map), "#++...");
  map.near_wall.erase({2, 0});
  keep_clear_of_walls(map, 0);
  EXPECT_EQ(picture_of(map), "#.#...");
  keep_clear_of_walls(map.grid, 1);
  EXPECT_EQ(picture_of(map), "####..");
}

TEST(Clearance, NamesWhatItRefuses) {
  Map thin(Grid(2, 1));
  thin.grid.set_thin_wall({0, 0}, {1, 0}, true);
  EXPECT_THAT(error_from([&] { clearance(thin); }), HasSubstr("thin walls"));
  Map map = map_of("S#E\n...\n");
  const Grid before = map.grid;
  EXPECT_THAT(error_from([&] { keep_clear_of_walls(map.grid, -2); }), HasSubstr("radius -2"));
  int polls = 0;
  const Poll stop_late = [&] {
    if (++polls == 2 * before.height()) throw Error("stop");
  };
  EXPECT_EQ(error_from([&] { keep_clear_of_walls(map.grid, 1, stop_late); }), "stop");
  EXPECT_EQ(map.grid, before);
}

TEST(BulkEdits, ReachASearchThatHasFinished) {
  Grid grid = grid_of("..#../...../.....");
  SlicedSearch search(grid, Moves::orthogonal(), {0, 0}, {4, 0});
  const auto cost = [&] {
    search.advance(100);
    return search.route().cost;
  };
  EXPECT_EQ(cost(), 6);
  keep_clear_of_walls(grid, 1);
  EXPECT_EQ(cost(), 8);
  std::vector<double> costs(15, 2);
  grid.set_costs(costs);
  EXPECT_EQ(cost(), 16);
  costs[12] = 0;
  grid.set_costs(costs, Zero::wall);
  EXPECT_EQ(cost(), no_route);

  costs[12] = 1;
  costs[13] = -4;
  EXPECT_THAT(error_from([&] { grid.set_costs(costs); }), HasSubstr("at 3,2, the cost -4"));
}

}  // namespace
}  // namespace leaper::test
