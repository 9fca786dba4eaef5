// Every kind of query on maps with free squares and thin walls, against the naive search.

#include "support/free_and_thin.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "leaper/batch.hpp"
#include "leaper/field.hpp"
#include "leaper/index.hpp"
#include "leaper/sliced_search.hpp"
#include "leaper/solver.hpp"
#include "solver/agreement.hpp"
#include "support/errors.hpp"
#include "support/sample.hpp"

namespace leaper::test {
namespace {

std::vector<Square> some_squares(Random& random, const Grid& grid, std::int64_t most) {
  std::vector<Square> squares(random.between(1, most));
  for (Square& square : squares) square = random_open_square(random, grid);
  return squares;
}

std::vector<Square> all_squares_of(const Grid& grid) {
  std::vector<Square> squares;
  for (Square at; at.y < grid.height(); ++at.y) {
    for (at.x = 0; at.x < grid.width(); ++at.x) squares.push_back(at);
  }
  return squares;
}

bool is_about(double cost, double expected) {
  return std::abs(as_oracle(cost) - expected) <= 1e-11 * std::abs(expected);
}

bool repeats_a_square(const Path& path) {
  const std::vector<Square> squares = path.squares();
  return std::set(squares.begin(), squares.end()).size() < squares.size();
}

Grid free_all_over(std::int64_t width, std::int64_t height) {
  return Grid::from_costs(width, height, std::vector<double>(width * height, 0), Zero::free);
}

TEST(FreeAndThin, ASolverAgreesUnderEveryOption) {
  const std::vector<SearchOptions> choices{{},
                                           {.algorithm = Algorithm::dijkstra},
                                           {.algorithm = Algorithm::astar},
                                           {.heuristic = Heuristic::parse("0 * dx")},
                                           {.ties = Ties::oldest},
                                           {.fewest_turns = true}};
  std::set<std::string_view> engines;
  for (int seed = 0; seed < sampled(600); ++seed) {
    Random random(seed);
    const auto [grid, moves] = random_free_or_thin(random, seed % 20 == 0 ? 70 : 12);
    const auto starts = some_squares(random, grid, 2);
    const auto goals = some_squares(random, grid, 2);
    const double least = oracle_cost(grid, moves, starts, goals);
    Solver solver(grid, moves);
    for (const SearchOptions& options : choices) {
      const Route route = solver.solve(starts, goals, options);
      ASSERT_TRUE(agrees(grid, moves, starts, goals, route, least)) << "seed " << seed;
      ASSERT_FALSE(repeats_a_square(route.path)) << "seed " << seed;
      engines.insert(route.engine);
    }
  }
  EXPECT_THAT(engines, testing::IsSupersetOf({"buckets", "loop"}));
}

TEST(FreeAndThin, TheTilesObeyThinWallsAcrossTheirEdges) {
  int by_tiles = 0;
  for (int seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Grid grid = random_grid(random, random.between(20, 80), random.between(20, 80), 0.03);
    scatter_thin_walls(random, grid, 0.4);
    const Moves moves = Moves::orthogonal();
    const auto starts = some_squares(random, grid, 2);
    const auto goals = some_squares(random, grid, 2);
    const auto distances = oracle_distances(grid, moves, starts);
    const Route route = Solver(grid, moves).solve(starts, goals);
    ASSERT_TRUE(agrees(grid, moves, starts, goals, route, least_among(distances, goals)));
    by_tiles += route.engine == "tiles" ? 1 : 0;
    const Field field(grid, moves, starts);
    for (const Square at : all_squares_of(grid))
      ASSERT_EQ(as_oracle(field.distance(at)), distances[at.y][at.x]);
  }
  EXPECT_GT(by_tiles, 5);
}

TEST(FreeAndThin, AFreeRegionIsCrossedInTheFewestMoves) {
  const Grid grid = free_all_over(9, 8);
  const Moves moves = Moves::orthogonal();
  const Square from{4, 4};
  const Square to{1, 2};
  for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::bfs, Algorithm::dijkstra}) {
    const Route route = Solver(grid, moves).solve(from, to, {.algorithm = algorithm});
    EXPECT_EQ(std::pair(route.cost, route.moves), std::pair(0.0, std::int64_t{5}));
  }
  SlicedSearch search(grid, moves, from, to);
  search.advance(100);
  EXPECT_EQ(search.route().moves, 5);
  EXPECT_EQ(Field(grid, moves, from).path_to(to).size(), 6);
  EXPECT_EQ(Index(grid, moves).solve(from, to).moves, 5);
}

TEST(FreeAndThin, ClosestStopsBehindAThinWall) {
  Grid grid(200, 1);
  grid.set_thin_wall({150, 0}, {151, 0}, true);
  const Route route = Solver(grid, Moves::orthogonal()).solve({0, 0}, {199, 0}, {.closest = true});
  EXPECT_EQ(route.status, Status::partial);
  EXPECT_EQ(route.cost, 150);
}

TEST(FreeAndThin, SlicesFollowEdits) {
  for (int seed = 0; seed < sampled(300); ++seed) {
    Random random(seed);
    auto [grid, moves] = random_free_or_thin(random, 10);
    const auto starts = some_squares(random, grid, 2);
    const auto goals = some_squares(random, grid, 2);
    SlicedSearch search(grid, moves, starts, goals);
    for (int edit = 0; edit < 6; ++edit) {
      search.advance(random.below(60));
      const Square square = random_square(random, grid);
      const Square beside = square + pick(random, Moves::orthogonal().steps());
      if (grid.has_thin_walls() && grid.contains(beside)) {
        grid.set_thin_wall(square, beside, !grid.has_thin_wall(square, beside));
      } else {
        grid.set_cost(square, static_cast<double>(random.below(2)));
      }
    }
    search.advance(1000);
    const double least = oracle_cost(grid, moves, starts, goals);
    ASSERT_TRUE(agrees(grid, moves, starts, goals, search.route(), least)) << "seed " << seed;
  }
}

TEST(FreeAndThin, BfsIsRefusedOnceAFreeMapGainsACost) {
  Grid grid = free_all_over(30, 2);
  SlicedSearch search(grid, Moves::orthogonal(), {0, 0}, {29, 0}, {.algorithm = Algorithm::bfs});
  grid.set_cost({15, 0}, 1);
  EXPECT_THAT(error_from([&] { search.advance(100); }), testing::HasSubstr("bfs"));
}

TEST(FreeAndThin, ThinWallsRefuseOtherPiecesEvenAfterAnEdit) {
  Grid grid(30, 3);
  const Moves king = Moves::king();
  Solver solver(grid, king);
  BatchSolver batch(grid, king, 1);
  SlicedSearch search(grid, king, {0, 0}, {1, 1});
  grid.set_thin_wall({28, 0}, {29, 0}, true);

  const auto refusal = testing::HasSubstr("orthogonal moves only");
  const std::vector<Square> ends = all_squares_of(grid);
  EXPECT_THAT(error_from([&] { solver.solve({0, 0}, {1, 1}); }), refusal);
  EXPECT_THAT(error_from([&] { batch.matrix(ends, ends); }), refusal);
  EXPECT_THAT(error_from([&] { search.advance(10); }), refusal);
  for (const char* name : {"octile", "knight", "rook", "hex", "steps 1,0"}) {
    const Moves moves = Moves::parse(name);
    EXPECT_THAT(error_from([&] { Solver(grid, moves).solve({0, 0}, {1, 1}); }), refusal) << name;
    EXPECT_THAT(error_from([&] { return Field(grid, moves, ends); }), refusal) << name;
    EXPECT_THAT(error_from([&] { return Index(grid, moves); }), refusal) << name;
  }
  grid.set_thin_wall({28, 0}, {29, 0}, false);
  EXPECT_EQ(solver.solve({0, 0}, {1, 1}).cost, 1);
}

TEST(FreeAndThin, ABatchGivesASolversRoutes) {
  int shared = 0;
  for (int seed = 0; seed < sampled(150); ++seed) {
    Random random(seed);
    const auto [grid, moves] = random_free_or_thin(random, 12);
    const std::array start{random_open_square(random, grid)};
    const auto goals = some_squares(random, grid, 12);
    const auto distances = oracle_distances(grid, moves, start);
    std::vector<Query> queries;
    queries.reserve(goals.size());
    for (const Square goal : goals) queries.push_back({start[0], goal});

    BatchSolver batch(grid, moves, 1);
    const SearchOptions options{.path = seed % 2 == 0};
    const std::vector<Route> routes = batch.solve(queries, options);
    const std::vector<double> costs = batch.matrix(start, goals);
    for (std::size_t i = 0; i < goals.size(); ++i) {
      const Route alone = Solver(grid, moves).solve(start[0], goals[i], options);
      ASSERT_TRUE(is_about(costs[i], distances[goals[i].y][goals[i].x])) << "seed " << seed;
      ASSERT_EQ(std::tie(routes[i].status, routes[i].cost, routes[i].moves),
                std::tie(alone.status, alone.cost, alone.moves))
          << "seed " << seed;
      ASSERT_TRUE(routes[i].path == alone.path) << "seed " << seed;
      shared += routes[i].algorithm == "dijkstra" ? 1 : 0;
    }
  }
  EXPECT_GT(shared, sampled(200));
}

/// The cost of following next() to a start, or -1 if it goes astray or round in circles.
double cost_of_following(const Field& field, const FreeOrThin& map, std::span<const Square> starts,
                         Square at) {
  double cost = 0;
  for (auto left = map.grid.width() * map.grid.height(); left > 0; --left) {
    const std::optional<Square> next = field.next(at);
    const bool is_start = std::count(starts.begin(), starts.end(), at) > 0;
    if (!next || is_start) return !next && is_start ? cost : -1;
    const double step = oracle_step_cost(map.grid, map.moves, at, *next);
    if (step < 0) break;
    cost += step;
    at = *next;
  }
  return -1;
}

TEST(FreeAndThin, AFieldAgreesOnEverySquare) {
  for (int seed = 0; seed < sampled(300); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const FreeOrThin map = random_free_or_thin(random, 7);
    const auto& [grid, moves] = map;
    const auto starts = some_squares(random, grid, 3);
    const auto distances = oracle_distances(grid, moves, starts);
    FieldOptions options{.nearest = seed % 2 == 0};
    if (seed % 3 == 0) options.max_cost = pick(random, std::array{0.0, 0.25, 3.0});
    const Field field(grid, moves, starts, options);

    std::vector<Square> in_range;
    for (const Square at : all_squares_of(grid)) {
      const double least = distances[at.y][at.x];
      if (least < 0 || least > options.max_cost.value_or(least) * (1 + 1e-12)) {
        ASSERT_EQ(field.distance(at), no_route);
        ASSERT_FALSE(field.next(at));
        ASSERT_TRUE(!options.nearest || field.nearest(at) == -1);
        continue;
      }
      in_range.push_back(at);
      Route route{.status = Status::found, .cost = field.distance(at)};
      route.path = field.path_to(at);
      route.moves = route.path.size() - 1;
      ASSERT_TRUE(agrees(grid, moves, starts, {&at, 1}, route, least));

      const double way_back = cost_of_following(field, map, starts, at);
      ASSERT_GE(way_back, 0);
      ASSERT_TRUE(options.max_cost ||
                  is_about(way_back, oracle_cost(grid, moves, {&at, 1}, starts)));

      if (!options.nearest) continue;
      const auto first = std::find_if(starts.begin(), starts.end(), [&](const Square& start) {
        return is_about(route.cost, oracle_cost(map.grid, map.moves, {&start, 1}, {&at, 1}));
      });
      ASSERT_EQ(field.nearest(at), first - starts.begin());
      ASSERT_EQ(route.path.front(), *first);
    }
    ASSERT_EQ(field.reached(), in_range);
  }
}

TEST(FreeAndThin, AnIndexAgreesOnEveryPair) {
  for (int seed = 0; seed < sampled(100); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto [grid, moves] = random_free_or_thin(random, 6);
    const Index built(grid, moves, {.threads = 1});
    const Index index = Index::open(Source::memory(built.bytes(), "index"), grid, moves);
    const std::vector<Square> squares = all_squares_of(grid);
    const std::vector<double> matrix = index.matrix(squares, squares, 1);
    auto entry = matrix.begin();
    for (const Square from : squares) {
      const auto distances = oracle_distances(grid, moves, {&from, 1});
      for (const Square to : squares) {
        const Route route = index.solve(from, to);
        ASSERT_TRUE(agrees(grid, moves, {&from, 1}, {&to, 1}, route, distances[to.y][to.x]));
        ASSERT_FALSE(repeats_a_square(route.path));
        ASSERT_EQ(*entry++, route.cost);
      }
    }
  }
}

}  // namespace
}  // namespace leaper::test
