// The search over corners, its geometry and its index, against the naive visibility graph.

#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <optional>

#include "engines/any_angle/corner_search.hpp"
#include "engines/trial.hpp"
#include "leaper/index.hpp"
#include "support/awkward_sight.hpp"
#include "support/naive_sight.hpp"
#include "support/sample.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

using any_angle::CornerSearch;
using Positions = std::vector<Position>;

/// A position in squares from the map's top left corner.
Position from_top_left(double x, double y) {
  return {std::llround(x * any_angle::grain), std::llround(y * any_angle::grain)};
}

Positions awkward_positions(Random& random, const Grid& grid, std::int64_t count) {
  Positions positions;
  for (; count > 0; --count) positions.push_back(awkward_position(random, grid));
  return positions;
}

/// Checks is_free(), in_sight(), row() and solve() from one start to each goal, and counts how the
/// queries ended.
testing::AssertionResult agrees_from(const Grid& grid, CornerSearch& search, NaiveSight& oracle,
                                     Position start, std::span<const Position> goals,
                                     Tally& outcomes) {
  const std::vector<double> lengths = oracle.lengths({&start, 1}, goals);
  const std::vector<double> row = search.row(start, goals, {});
  for (std::size_t i = 0; i < goals.size(); ++i) {
    const std::span<const Position> goal = goals.subspan(i, 1);
    const auto failure = [&] {
      return testing::AssertionFailure()
             << "from " << text_of({&start, 1}) << " to " << text_of(goal) << ": ";
    };
    if (any_angle::is_free(grid, goals[i]) != oracle.is_free(goals[i]))
      return failure() << "is_free() is wrong about the goal";
    if (any_angle::in_sight(grid, start, goals[i]) != oracle.is_legal(start, goals[i]))
      return failure() << "in_sight() is wrong";
    if (!is_same_length(row.at(i), lengths[i]))
      return failure() << "row() gives " << row[i] << ", not " << lengths[i];
    const Route route = search.solve({&start, 1}, goal, {});
    const std::string fault = oracle.fault_of(route, {&start, 1}, goal, lengths[i]);
    if (!fault.empty()) return testing::AssertionFailure() << fault;
    ++outcomes[std::string(route.moves > 1 ? "bent" : to_string(route.status))];
  }
  return testing::AssertionSuccess();
}

/// Checks solve(), cost() and matrix() of an index, from one start to each goal.
testing::AssertionResult index_agrees_from(const Index& index, NaiveSight& oracle, Position start,
                                           std::span<const Position> goals) {
  const std::vector<double> lengths = oracle.lengths({&start, 1}, goals);
  const Point from = as_point(start);
  std::vector<Point> points;
  for (const Position goal : goals) points.push_back(as_point(goal));
  const std::vector<double> row = index.matrix({&from, 1}, points, 1);
  for (std::size_t i = 0; i < goals.size(); ++i) {
    const std::string fault =
        oracle.fault_of(index.solve(from, points[i]), {&start, 1}, goals.subspan(i, 1), lengths[i]);
    if (!fault.empty()) return testing::AssertionFailure() << "in the index " << fault;
    if (!is_same_length(row[i], lengths[i]) || row[i] != index.cost(from, points[i])) {
      return testing::AssertionFailure()
             << "the index gives " << row[i] << ", not " << lengths[i] << ", from "
             << text_of({&start, 1}) << " to " << text_of(goals.subspan(i, 1));
    }
  }
  return testing::AssertionSuccess();
}

auto happened(const char* outcome, int more_than) {
  return testing::Contains(testing::Pair(outcome, testing::Gt(sampled(more_than))));
}

TEST(NaiveSight, FollowsTheRules) {
  const Grid grid = grid_of(".#../#.../..##");
  NaiveSight oracle(grid);
  const auto is_legal = [&](double x1, double y1, double x2, double y2) {
    return oracle.is_legal(from_top_left(x1, y1), from_top_left(x2, y2));
  };
  EXPECT_TRUE(is_legal(1.5, 2.5, 2.5, 1.5)) << "touches a corner";
  EXPECT_FALSE(is_legal(1.5, 2.5, 2.5, 1.5001)) << "clips it";
  EXPECT_TRUE(is_legal(2, 0, 2, 3)) << "runs along two walls";
  EXPECT_FALSE(is_legal(3, 1, 3, 2.5)) << "runs between two";
  EXPECT_FALSE(is_legal(0, 0, 4, 0)) << "runs between a wall and the outside";
  EXPECT_FALSE(is_legal(0.5, 0.5, 1.5, 1.5)) << "passes between two corners";
  EXPECT_FALSE(is_legal(0.5, 1, 1.5, 1)) << "does so along their sides";
  EXPECT_TRUE(is_legal(1, 1, 4, 1)) << "leaves that point to the right";
  EXPECT_FALSE(is_legal(1, 1, 0.5, 0.5)) << "leaves it to the top left";
  EXPECT_FALSE(is_legal(3, 1, 4.0001, 1)) << "leaves the map";

  const Positions goals{from_top_left(3, 0), from_top_left(0, 0), from_top_left(3, 2.5)};
  EXPECT_THAT(
      oracle.lengths(Positions{from_top_left(0, 2)}, goals),
      testing::ElementsAre(testing::DoubleEq(1 + 2 * std::numbers::sqrt2), no_route, no_route));
}

/// The ends lie on corners, edges and centres. The smallest maps get every pair, and others a few.
void check_every_map(int width, int height, Tally& outcomes) {
  Random random(1);
  Grid grid(width, height);
  CornerSearch search(grid);
  Positions ends;
  for (int y = 0; y <= 2 * height; ++y) {
    for (int x = 0; x <= 2 * width; ++x) ends.push_back(from_top_left(x / 2.0, y / 2.0));
  }
  const int area = width * height;
  const auto starts = std::span(ends).last(area <= 6 ? ends.size() : 1);
  const auto goals = std::span(ends).first(area <= 9 ? ends.size() : 4);
  const int step = sampled(5) == 5 ? 1 : 61;
  for (int walls = 0; walls < 1 << area; walls += step) {
    for (int i = 0; i < area; ++i) grid.set_open({i % width, i / width}, (walls >> i & 1) == 0);
    NaiveSight oracle(grid);
    for (Position& goal : goals) std::swap(goal, ends[random.below(std::ssize(ends))]);
    std::swap(ends.back(), ends[random.below(std::ssize(ends))]);
    for (const Position start : starts)
      ASSERT_TRUE(agrees_from(grid, search, oracle, start, goals, outcomes)) << rows_of(grid);
    if (area == 16 && random.chance(0.8)) continue;
    const Index index(grid, Moves::any(), {.threads = 1});
    for (const Position start : starts)
      ASSERT_TRUE(index_agrees_from(index, oracle, start, goals)) << rows_of(grid);
  }
}

TEST(AnyAngle, EveryMapUpTo4x4) {
  Tally outcomes;
  for (int size = 0; size < 16; ++size) check_every_map(size % 4 + 1, size / 4 + 1, outcomes);
  EXPECT_THAT(outcomes, testing::AllOf(happened("bent", 1000), happened("unreachable", 1000)));
}

TEST(AnyAngle, AwkwardMaps) {
  Tally outcomes;
  for (int seed = 0; seed < sampled(240); ++seed) {
    Random random(seed);
    // A third of the maps are about one or two words wide, and a third as tall.
    const std::int64_t thin = random.between(1, 7);
    const std::int64_t words = 64 * random.between(1, 2) + random.between(-2, 3);
    const std::int64_t width = std::array{random.between(5, 20), words, thin}[seed % 3];
    const std::int64_t height = std::array{random.between(5, 20), thin, words}[seed % 3];
    const Grid grid = awkward_grid(random, width, height);
    CornerSearch search(grid);
    NaiveSight oracle(grid);
    const Index built(grid, Moves::any(), {.threads = 1});
    const Index index = Index::open(Source::memory(built.bytes()), grid, Moves::any());
    for (const Position start : awkward_positions(random, grid, 4)) {
      const Positions goals = awkward_positions(random, grid, 12);
      ASSERT_TRUE(index_agrees_from(index, oracle, start, goals)) << rows_of(grid);
      ASSERT_TRUE(agrees_from(grid, search, oracle, start, goals, outcomes)) << rows_of(grid);
    }
  }
  EXPECT_THAT(outcomes, testing::AllOf(happened("bent", 2000), happened("found", 600),
                                       happened("unreachable", 300), happened("goal-blocked", 300),
                                       happened("start-blocked", 300)));
}

TEST(AnyAngle, SeveralEndsAndEachOption) {
  for (int seed = 0; seed < sampled(300); ++seed) {
    Random random(seed);
    const std::int64_t width = random.between(3, 24);
    const Grid grid = awkward_grid(random, width, random.between(3, 16));
    CornerSearch search(grid);
    NaiveSight oracle(grid);
    for (int query = 0; query < 4; ++query) {
      const Positions starts = awkward_positions(random, grid, random.between(1, 4));
      const Positions goals = awkward_positions(random, grid, random.between(1, query * 4 + 1));
      const Route route = search.solve(starts, goals, {});
      ASSERT_EQ(oracle.fault_of(route, starts, goals), "") << rows_of(grid);

      SearchOptions options;
      options.path = false;
      const Route bare = search.solve(starts, goals, options);
      ASSERT_EQ(bare.cost, route.cost);
      ASSERT_EQ(bare.moves, route.moves);
      ASSERT_TRUE(bare.line.empty());

      options = {};
      options.algorithm = Algorithm::dijkstra;
      ASSERT_EQ(oracle.fault_of(search.solve(starts, goals, options), starts, goals, route.cost),
                "")
          << rows_of(grid);

      options = {};
      options.max_expanded = route.expanded;
      ASSERT_EQ(search.solve(starts, goals, options).line, route.line);
      if (route.expanded == 0 || !route.found()) continue;
      options.max_expanded = route.expanded - 1;
      ASSERT_EQ(search.solve(starts, goals, options).status, Status::limit_reached);
    }
  }
}

/// The ends are near a few walls far apart, so a product that overflows, or a slope that is
/// rounded, misjudges a corner.
void check_nearly_empty(std::int64_t width, std::int64_t height, int starts, bool with_index) {
  Random random(width + height);
  Grid grid(width, height);
  std::vector<Square> spots{{1, 1}, {width / 2, height / 2}, {width - 2, height - 2}};
  spots.push_back({random.below(width), random.below(height)});
  for (const Square spot : spots) {
    const Square near{spot.x + random.between(-1, 1), spot.y + random.between(-1, 1)};
    for (const Square wall : {spot, near}) {
      if (grid.contains(wall)) grid.set_open(wall, false);
    }
  }
  CornerSearch search(grid);
  NaiveSight oracle(grid);
  std::optional<Index> index;
  if (with_index) index.emplace(grid, Moves::any(), IndexOptions{.threads = 1});
  Tally outcomes;
  for (int i = 0; i < starts; ++i) {
    Positions goals;
    for (const Square spot : spots) goals.push_back(awkward_position(random, grid, spot));
    const Position start = awkward_position(random, grid, spots[i % spots.size()]);
    ASSERT_TRUE(agrees_from(grid, search, oracle, start, goals, outcomes));
    if (index) {
      ASSERT_TRUE(index_agrees_from(*index, oracle, start, goals));
    }
  }
  EXPECT_GT(outcomes["bent"], 0);
}

TEST(AnyAngle, LongThinMaps) {
  check_nearly_empty(Grid::max_side, 5, sampled(15), false);
  check_nearly_empty(sampled(50'000), 5, 15, true);
  check_nearly_empty(5, Grid::max_side / 16, sampled(15), true);
}

TEST(AnyAngle, TheLargestMap) {
  if (sampled(5) != 5) GTEST_SKIP() << "it takes too long here";
  check_nearly_empty(Grid::max_side, Grid::max_squares / Grid::max_side, 1, false);
}

/// These maps are too large for the oracle. Their rectangles of open squares are many, and whole.
TEST(AnyAngle, TheIndexAgreesWithTheSearchOnLargerMaps) {
  for (int seed = 0; seed < sampled(15); ++seed) {
    Random random(seed);
    Grid grid(random.between(60, 90), 60);
    for (int patch = 0; patch < 6; ++patch) {
      const Grid part = awkward_grid(random, 14, 14);
      const Square corner = random_square(random, grid);
      for (int i = 0; i < 14 * 14; ++i) {
        const Square square = corner + Step{i % 14, i / 14};
        if (grid.contains(square)) grid.set_open(square, part.is_open({i % 14, i / 14}));
      }
    }
    const Index index(grid, Moves::any(), {.threads = 1});
    CornerSearch search(grid);
    const NaiveSight oracle(grid);
    const Positions goals = awkward_positions(random, grid, 30);
    for (const Position start : awkward_positions(random, grid, 10)) {
      const std::vector<double> row = search.row(start, goals, {});
      for (std::size_t i = 0; i < goals.size(); ++i) {
        const Route route = index.solve(as_point(start), as_point(goals[i]));
        ASSERT_EQ(oracle.fault_of(route, {&start, 1}, {&goals[i], 1}, row[i]), "") << seed;
      }
    }
  }
}

TEST(AnyAngle, NoticesAGoalInASealedRoomAndItsDoor) {
  Grid grid = patterned(Pattern::rubble, 150, 150, 8);
  for (int dx = -3; dx <= 3; ++dx) {
    for (int dy = -3; dy <= 3; ++dy)
      grid.set_open({140 + dx, 140 + dy}, std::abs(dx) + std::abs(dy) != 2);
  }
  grid.set_open({2, 2}, true);
  const Positions start{any_angle::centre_of({2, 2})};
  // The second is a point where two of the room's walls meet, and belongs to the room.
  const Positions goals{any_angle::centre_of({140, 140}), any_angle::top_left_of({140, 139})};
  CornerSearch search(grid);
  for (int round = 0; round < 2; ++round) {
    const Route sealed = search.solve(start, goals, {.algorithm = Algorithm::dijkstra});
    EXPECT_EQ(sealed.status, Status::unreachable);
    EXPECT_LE(sealed.expanded, 1024);
    grid.set_open({141, 141}, true);
    const Route route = search.solve(start, goals, {.algorithm = Algorithm::dijkstra});
    EXPECT_TRUE(route.found());
    EXPECT_GT(route.expanded, 2048);
    grid.set_open({141, 141}, false);
  }
}

/// Routes to every square use most of the lines that a search has kept, so a stale one shows.
TEST(AnyAngle, FollowsEachSingleEdit) {
  for (int seed = 0; seed < sampled(15); ++seed) {
    Random random(seed);
    Grid grid = random_grid(random, 12, 10, 0.2);
    Positions goals;
    for (int i = 0; i < 120; i += 3)
      goals.push_back(any_angle::top_left_of({i % 12 + i % 2, i / 12}));
    CornerSearch warm(grid);
    for (int edit = 0; edit < 60; ++edit) {
      grid.set_open(random_square(random, grid), random.chance(0.8));
      CornerSearch fresh(grid);
      for (const Position start : awkward_positions(random, grid, 4))
        ASSERT_EQ(warm.row(start, goals, {}), fresh.row(start, goals, {})) << seed << ", " << edit;
    }
  }
}

void flip_some(Grid& grid, Random& random, bool fills_the_log) {
  const auto flip = [&](Square square) { grid.set_open(square, !grid.is_open(square)); };
  for (auto edits = random.between(1, 3); edits > 0; --edits) flip(random_square(random, grid));
  if (!fills_the_log) return;
  // These push the edits above out of the grid's log, or nearly so.
  const Square door = random_square(random, grid);
  for (auto edits = random.between(4090, 4100); edits > 0; --edits) flip(door);
}

void check_as_fresh(const Grid& grid, CornerSearch& warm, NaiveSight& oracle,
                    const Positions& starts, const Positions& goals) {
  const Route route = warm.solve(starts, goals, {});
  ASSERT_EQ(oracle.fault_of(route, starts, goals), "");
  const Route fresh = CornerSearch(grid).solve(starts, goals, {});
  ASSERT_EQ(route.line, fresh.line);
  ASSERT_EQ(route.cost, fresh.cost);
  ASSERT_EQ(route.expanded, fresh.expanded);
  ASSERT_EQ(route.generated, fresh.generated);
}

TEST(AnyAngle, AnswersAfterEditsAsAFreshSearchDoes) {
  for (int seed = 0; seed < sampled(60); ++seed) {
    Random random(seed);
    const std::int64_t width = seed % 4 == 0 ? random.between(62, 70) : random.between(4, 18);
    const std::int64_t height = random.between(3, seed % 4 == 0 ? 6 : 14);
    Grid grid = awkward_grid(random, width, height);
    CornerSearch warm(grid);
    Positions goals;
    for (int round = 0; round < 12; ++round) {
      flip_some(grid, random, round == 5);
      if (round == 9) grid = awkward_grid(random, width + seed % 2, height);

      NaiveSight oracle(grid);
      SCOPED_TRACE(fmt::format("seed {}, round {}\n{}", seed, round, rows_of(grid)));
      for (int query = 0; query < 3; ++query) {
        const Positions starts = awkward_positions(random, grid, 1);
        // A round begins with the goals of the one before, whose lines the search may have kept.
        if (query > 0 || round % 9 == 0) goals = awkward_positions(random, grid, 1 + query / 2);
        ASSERT_NO_FATAL_FAILURE(check_as_fresh(grid, warm, oracle, starts, goals));
      }
    }
  }
}

}  // namespace
}  // namespace leaper::test
