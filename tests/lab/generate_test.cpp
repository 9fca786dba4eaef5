#include "leaper/generate.hpp"

#include <cmath>

#include "helpers.hpp"

namespace leaper::test {
namespace {

constexpr std::array all_kinds{MazeKind::perfect, MazeKind::braid, MazeKind::rooms,
                               MazeKind::random};

struct Census {
  int open = 0;
  int reached = 0;
  int adjacent_pairs = 0;
  int dead_ends = 0;
  int open_blocks = 0;  // of 2x2 squares
};

Census census_of(const Maze& maze) {
  const Grid& grid = maze.grid;
  const auto distances = oracle_distances(grid, Moves::orthogonal(), {&maze.start, 1});
  const auto open = [&](std::int64_t x, std::int64_t y) { return grid.is_open({x, y}) ? 1 : 0; };
  Census census;
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    for (std::int64_t x = 0; x < grid.width(); ++x) {
      if (!grid.is_open({x, y})) continue;
      const int onward = open(x + 1, y) + open(x, y + 1);
      ++census.open;
      census.reached += distances[y][x] >= 0 ? 1 : 0;
      census.adjacent_pairs += onward;
      census.dead_ends += onward + open(x - 1, y) + open(x, y - 1) == 1 ? 1 : 0;
      census.open_blocks += onward + open(x + 1, y + 1) == 3 ? 1 : 0;
    }
  }
  return census;
}

bool is_solvable(const Maze& maze) {
  return oracle_cost(maze.grid, Moves::orthogonal(), {&maze.start, 1}, {&maze.goal, 1}) > 0;
}

template <class Check>
void for_many_sizes(Check check) {
  for (const int width : {1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 64, 65}) {
    for (const int height : {1, 2, 3, 4, 5, 6, 13, 32}) {
      SCOPED_TRACE(testing::Message() << width << "x" << height);
      if (width * height > 1) check(width, height);
    }
  }
}

TEST(Generate, APerfectMazeIsATreeOfNarrowCorridors) {
  for_many_sizes([](int width, int height) {
    const Maze maze = generate_maze(MazeKind::perfect, width, height, 1);
    const Census census = census_of(maze);
    EXPECT_EQ(census.reached, census.open);
    EXPECT_EQ(census.adjacent_pairs, census.open - 1);
    EXPECT_EQ(census.open_blocks, 0);
  });
  // 32 by 16 junctions, and a passage to each but the first.
  EXPECT_EQ(census_of(generate_maze(MazeKind::perfect, 65, 33, 1)).open, 2 * 32 * 16 - 1);
}

TEST(Generate, ABraidHasNoDeadEnds) {
  for_many_sizes([](int width, int height) {
    const Census census = census_of(generate_maze(MazeKind::braid, width, height, 2));
    EXPECT_EQ(census.reached, census.open);
    EXPECT_EQ(census.open_blocks, 0);
    if (std::min(width, height) >= 3) {
      EXPECT_EQ(census.dead_ends, 0);
    }
  });
}

TEST(Generate, EndsAreJoinedAndNearOppositeCorners) {
  for_many_sizes([](int width, int height) {
    for (const MazeKind kind : {MazeKind::perfect, MazeKind::braid, MazeKind::rooms}) {
      const Maze maze = generate_maze(kind, width, height, 3);
      EXPECT_TRUE(is_solvable(maze));
      EXPECT_LE(std::max(maze.start.x, maze.start.y), 1);
      EXPECT_LE(std::max(width - maze.goal.x, height - maze.goal.y), 3);
    }
  });
}

TEST(Generate, RoomsHaveOneDoorInEachWall) {
  const Maze maze = generate_maze(MazeKind::rooms, 159, 159, 4);
  const Census census = census_of(maze);
  EXPECT_EQ(census.open, 5 * 5 * 31 * 31 + 2 * 5 * 4);
  EXPECT_EQ(census.reached, census.open);
}

TEST(Generate, RandomWallsHaveTheirDensityAndLeaveARoute) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    EXPECT_TRUE(is_solvable(generate_maze(MazeKind::random, 40, 25, seed, 0.35))) << seed;
  }
  const Maze maze = generate_maze(MazeKind::random, 1100, 120, 5, 0.35);
  const Census census = census_of(maze);
  EXPECT_NEAR(census.open / (1100.0 * 120), 0.65, 0.01);
  EXPECT_TRUE(is_solvable(maze));
  EXPECT_LT(maze.start.x + maze.start.y, 50);
  EXPECT_GT(maze.goal.x + maze.goal.y, 1220 - 50);
}

TEST(Generate, RandomEndsAreOpenAndDistinctAtAnyDensity) {
  for_many_sizes([](int width, int height) {
    for (const double density : {0.0, 0.5, 0.95, 1.0}) {
      const Maze maze = generate_maze(MazeKind::random, width, height, 6, density);
      EXPECT_NE(maze.start, maze.goal);
      EXPECT_TRUE(maze.grid.is_open(maze.start) && maze.grid.is_open(maze.goal));
    }
  });
}

TEST(Generate, TheSeedDecides) {
  for (const MazeKind kind : all_kinds) {
    EXPECT_EQ(generate_maze(kind, 41, 41, 7).grid, generate_maze(kind, 41, 41, 7).grid);
    EXPECT_NE(generate_maze(kind, 41, 41, 7).grid, generate_maze(kind, 41, 41, 8).grid);
  }
}

// The C++ standard gives the 10,000th number of mt19937_64 from its default seed: it is
// 9981545732273789042, or 0.54110 of 2^64.
TEST(Generate, RandomWallsFollowTheStandardEngine) {
  EXPECT_TRUE(generate_maze(MazeKind::random, 200, 100, 5489, 0.5410).grid.is_open({199, 49}));
  EXPECT_FALSE(generate_maze(MazeKind::random, 200, 100, 5489, 0.5412).grid.is_open({199, 49}));
}

TEST(Generate, RefusesWhatCannotBeMade) {
  EXPECT_THAT([] { generate_maze(MazeKind::perfect, 1, 1, 0); }, refuses("1x1"));
  EXPECT_THAT([] { generate_maze(MazeKind::perfect, 0, 5, 0); }, refuses());
  EXPECT_THAT([] { generate_maze(MazeKind::rooms, 100'000, 100'000, 0); }, refuses());
  for (const double density : {-0.1, 35.0, std::nan("")}) {
    EXPECT_THAT([&] { generate_maze(MazeKind::random, 9, 9, 0, density); }, refuses("density"));
  }
  EXPECT_EQ(parse_maze_kind("braid"), MazeKind::braid);
  EXPECT_THAT([] { parse_maze_kind("cave"); }, refuses("'cave'", "perfect"));
}

}  // namespace
}  // namespace leaper::test
