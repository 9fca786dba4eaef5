#include "leaper/index.hpp"

#include <gmock/gmock.h>

#include <set>

#include "engines/trial.hpp"
#include "support/errors.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

#ifdef LEAPER_SANITIZED
constexpr int index_trials = 10;
#else
constexpr int index_trials = 120;
#endif

/// As docs/index.md lays out the header.
int distance_bytes(const Index& index) { return index.bytes()[32]; }

/// Routes, costs and the matrix, between some squares that are mostly open.
testing::AssertionResult index_agrees(const Index& index, const Grid& grid, const Moves& moves,
                                      Random& random, std::size_t goal_count = 70) {
  std::vector<Square> starts(8);
  std::vector<Square> goals(goal_count);
  for (std::vector<Square>* ends : {&starts, &goals}) {
    for (Square& end : *ends) end = random_open_square(random, grid);
    ends->back() = random_square(random, grid);
  }
  goals.front() = starts.front();
  const std::vector<double> matrix = index.matrix(starts, goals, 1);
  auto entry = matrix.begin();
  for (const Square start : starts) {
    const auto distances = oracle_distances(grid, moves, {&start, 1});
    for (const Square goal : goals) {
      const Route route = index.solve(start, goal);
      auto result = agrees(grid, moves, {&start, 1}, {&goal, 1}, route, distances[goal.y][goal.x]);
      if (!result) return result;
      if (route.cost != index.cost(start, goal) || route.cost != *entry++)
        return testing::AssertionFailure() << "costs differ from " << start << " to " << goal;
    }
  }
  return testing::AssertionSuccess();
}

TEST(Index, OverCornersAgreesWithTheOracle) {
  Random random(1);
  for (int trial = 0; trial < index_trials; ++trial) {
    // Legs of over 56 steps take a second load, and a tall map numbers its diagonals the other way.
    const std::int64_t width = random.between(1, trial % 4 == 0 ? 130 : 24);
    const std::int64_t height = random.between(1, trial % 8 < 2 ? 130 : 24);
    const double density = trial % 4 == 0 ? 0.002 : pick(random, std::array{0.02, 0.1, 0.25, 0.4});
    Grid grid = trial % 3 == 1 ? mixed_terrain(random, width, height)
                               : random_grid(random, width, height, density);
    if (trial % 5 == 0) scatter_costs(random, grid, {2.5});
    for (const Moves& moves : {Moves::orthogonal(), Moves::octile().with(StepCost::mean)}) {
      const Index index(grid, moves);
      ASSERT_EQ(distance_bytes(index), 4);
      ASSERT_TRUE(index_agrees(index, grid, moves, random)) << '\n' << rows_of(grid);
    }
  }
}

TEST(Index, AmongScatteredWallsKeepsOnlyTheLinksThatItNeeds) {
  Random random(3);
  // A dropped link is lost if a wall stands between it and the link that should replace it.
  for (int trial = 0; trial < 2 + index_trials / 4; ++trial) {
    const Grid grid = random_grid(random, 30, 30, 0.02 + 0.01 * (trial % 8));
    ASSERT_TRUE(index_agrees(Index(grid, Moves::octile()), grid, Moves::octile(), random, 200))
        << '\n'
        << rows_of(grid);
  }
  // Here a square has over 30 jump points, and a link takes 4 bytes.
  const Grid grid = random_grid(random, 100, 100, 0.01);
  EXPECT_LT(Index(grid, Moves::octile()).bytes().size(), 100 * 100 * 125);
}

TEST(Index, OverSquaresAgreesWithTheOracle) {
  Random random(2);
  std::set<int> widths;
  for (const Moves& piece : every_kind_of_piece()) {
    for (const std::vector<double>& costs : kinds_of_costs()) {
      Grid grid = random_grid(random, random.between(3, 11), random.between(3, 11), 0.2);
      scatter_costs(random, grid, costs);
      const Moves moves = piece.with(random.chance(0.3) ? StepCost::mean : StepCost::enter);
      const Index index(grid, moves, {.threads = 1});
      widths.insert(distance_bytes(index));
      ASSERT_TRUE(index_agrees(index, grid, moves, random, 12)) << '\n' << rows_of(grid);
    }
  }
  EXPECT_THAT(widths, testing::ElementsAre(4, 8, 16));
}

/// From the rules of docs/rules.md, without the piece's own list of steps.
bool is_one_move(std::string_view piece, const Grid& grid, Square from, Square to) {
  const auto dx = static_cast<int>(to.x - from.x);
  const auto dy = static_cast<int>(to.y - from.y);
  if (from == to || !grid.is_open(from) || !grid.is_open(to)) return false;
  if (piece == "hex")
    return dy == 0 ? std::abs(dx) == 1
                   : std::abs(dy) == 1 && (dx == 0 || dx == (from.y % 2 == 0 ? -1 : 1));
  if (piece != "queen") return Step{dx, dy} == Step{1, 0} || Step{dx, dy} == Step{-2, 1};
  if (dx != 0 && dy != 0 && std::abs(dx) != std::abs(dy)) return false;
  while (from != to && grid.is_open(from))
    from = from + Step{std::clamp(dx, -1, 1), std::clamp(dy, -1, 1)};
  return from == to;
}

std::vector<std::vector<double>> floyd_warshall(std::string_view piece, const Grid& grid,
                                                const std::vector<Square>& all) {
  std::vector least(all.size(), std::vector(all.size(), no_route));
  for (std::size_t a = 0; a < all.size(); ++a) {
    if (grid.is_open(all[a])) least[a][a] = 0;
    for (std::size_t b = 0; b < all.size(); ++b)
      least[a][b] = is_one_move(piece, grid, all[a], all[b]) ? grid.cost(all[b]) : least[a][b];
  }
  for (std::size_t by = 0; by < all.size(); ++by) {
    for (std::vector<double>& from : least) {
      for (std::size_t b = 0; b < all.size(); ++b)
        from[b] = std::min(from[b], from[by] + least[by][b]);
    }
  }
  return least;
}

TEST(Index, ServesRidersHexagonsAndOneWaySteps) {
  Random random(3);
  constexpr int side = 7;
  std::vector<Square> all(std::size_t{side} * side);
  for (int i = 0; i < side * side; ++i) all[i] = {i % side, i / side};
  for (const char* piece : {"hex", "queen", "steps 1,0 -2,1"}) {
    Grid grid = random_grid(random, side, side, 0.2);
    scatter_costs(random, grid, {1, 2, 7});
    const auto least = floyd_warshall(piece, grid, all);
    const Index index(grid, Moves::parse(piece));
    const std::vector<double> matrix = index.matrix(all, all);
    for (std::size_t i = 0; i < matrix.size(); ++i) {
      const double expected = least[i / all.size()][i % all.size()];
      ASSERT_EQ(matrix[i], expected) << piece;
      const auto squares = index.solve(all[i / all.size()], all[i % all.size()]).path.squares();
      double cost = squares.empty() ? no_route : 0;
      for (std::size_t move = 1; move < squares.size(); ++move) {
        ASSERT_TRUE(is_one_move(piece, grid, squares[move - 1], squares[move])) << piece;
        cost += grid.cost(squares[move]);
      }
      ASSERT_EQ(cost, expected) << piece;
    }
  }
}

TEST(Index, WidensItsDistancesForLongRoutesAndLongMaps) {
  Random random(4);
  const Moves moves = Moves::octile();
  for (const auto& [grid, bytes] : {std::pair{patterned(Pattern::serpent, 2000, 26, 3), 4},
                                    {patterned(Pattern::serpent, 2000, 78, 3), 8},
                                    {random_grid(random, 3100, 4, 0.01), 8}}) {
    const Index index(grid, moves);
    EXPECT_EQ(distance_bytes(index), bytes);
    EXPECT_TRUE(index_agrees(index, grid, moves, random, 8));
  }
}

TEST(Index, SaysWhyThereIsNoRoute) {
  const Grid grid = grid_of(".#./.#.");
  const Index index(grid, Moves::octile());
  EXPECT_EQ(index.solve({0, 0}, {2, 0}).status, Status::unreachable);
  EXPECT_EQ(index.solve({1, 0}, {1, 1}).status, Status::start_blocked);
  EXPECT_EQ(index.solve({0, 0}, {1, 1}).status, Status::goal_blocked);
  EXPECT_EQ(index.solve({0, 0}, {2, 0}).moves, -1);
  EXPECT_THAT(error_from([&] { index.cost({0, 0}, {3, 0}); }), testing::HasSubstr("goal 3,0"));
  const std::vector<Square> ends{{0, 0}, {0, 1}, {2, 1}};
  EXPECT_THAT(index.matrix(std::span(ends).first(2), ends),
              testing::ElementsAre(0, 1, no_route, 1, 0, no_route));

  const Grid rock = grid_of("##");
  EXPECT_EQ(Index(rock, Moves::knight()).cost({0, 0}, {0, 0}), no_route);
}

TEST(Index, NoticesAnEditUntilItIsTakenBack) {
  Grid grid = grid_of(".../.#./...");
  const Index index(grid, Moves::orthogonal());
  const auto ask = [&] { return error_from([&] { EXPECT_EQ(index.cost({0, 1}, {2, 1}), 4); }); };
  grid.set_open({1, 1}, true);
  EXPECT_THAT(ask(), testing::HasSubstr("has changed"));
  grid.set_open({1, 1}, false);
  EXPECT_EQ(ask(), "no error");
  grid.set_cost({1, 0}, 2);
  EXPECT_THAT(ask(), testing::HasSubstr("has changed"));
  grid.set_cost({1, 0}, 1);
  EXPECT_EQ(ask(), "no error");
  grid = Grid(9, 9);
  EXPECT_THAT(ask(), testing::HasSubstr("has changed"));
}

TEST(Index, ReportsProgressAndCanBeStopped) {
  const Grid grid = patterned(Pattern::rubble, 30, 30, 8);
  std::vector<std::int64_t> left;
  const auto record = [&](std::int64_t done, std::int64_t total) { left.push_back(total - done); };
  const Index index(grid, Moves::octile(), {.progress = record});
  ASSERT_GT(left.size(), 5);
  EXPECT_TRUE(std::ranges::is_sorted(left, std::greater<>()) && left.back() == 0);

  for (const int polls : {1, 70, 300}) {
    int count = 0;
    const Poll stop = [&] {
      if (++count == polls) throw Error("enough");
    };
    EXPECT_EQ(error_from([&] { Index(grid, Moves::octile(), {.poll = stop}); }), "enough");
  }
}

TEST(Index, StopsAtItsMemoryLimit) {
  const Grid grid = patterned(Pattern::rubble, 60, 60, 8);
  // One limit is less than the map's tables, and the other only less than the labels.
  for (const std::int64_t limit : {10'000, 2'600'000}) {
    try {
      const Index index(grid, Moves::king(), {.threads = 1, .max_memory = limit});
      ADD_FAILURE() << "built within " << limit;
    } catch (const Error& error) {
      EXPECT_EQ(error.code(), std::errc::not_enough_memory);
      EXPECT_THAT(error.what(), testing::HasSubstr("raise --max-memory"));
    }
  }
}

}  // namespace
}  // namespace leaper::test
