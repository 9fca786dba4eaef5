// Smoothed routes, against a measure that clips each leg to every square of the map.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <tuple>
#include <utility>
#include <vector>

#include "engines/any_angle/geometry.hpp"
#include "leaper/batch.hpp"
#include "leaper/board.hpp"
#include "leaper/sliced_search.hpp"
#include "leaper/solver.hpp"
#include "solver/agreement.hpp"
#include "solver/centre_lines.hpp"
#include "solver/smoothing.hpp"
#include "support/errors.hpp"
#include "support/free_and_thin.hpp"
#include "support/sample.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

/// The share of a line that lies within `reach` of each of some centres, along both axes.
double share_near_all(std::initializer_list<Square> centres, double reach, Square from, Square to) {
  double enters = 0;
  double leaves = 1;
  for (const Square centre : centres) {
    for (const auto axis : {&Square::x, &Square::y}) {
      const auto offset = static_cast<double>(centre.*axis - from.*axis);
      const auto span = static_cast<double>(to.*axis - from.*axis);
      if (span == 0 && std::abs(offset) > reach) return 0;
      if (span == 0) continue;
      enters = std::max(enters, std::min((offset - reach) / span, (offset + reach) / span));
      leaves = std::min(leaves, std::max((offset - reach) / span, (offset + reach) / span));
    }
  }
  return std::max(leaves - enters, 0.0);
}

double share_near(Square centre, double reach, Square from, Square to) {
  return share_near_all({centre}, reach, from, to);
}

double sum_over_squares(Square from, Square to, auto value) {
  double sum = 0;
  for (std::int64_t y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
    for (std::int64_t x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x)
      sum += value(Square{x, y});
  }
  return sum;
}

double clipped_cost(const Grid& grid, const std::vector<Square>& waypoints) {
  double total = 0;
  for (std::size_t i = 1; i < waypoints.size(); ++i) {
    const Square from = waypoints[i - 1];
    const Square to = waypoints[i];
    total += std::hypot(static_cast<double>(to.x - from.x) * grid.cell_size(),
                        static_cast<double>(to.y - from.y) * grid.cell_size_y()) *
             sum_over_squares(from, to, [&](Square square) {
               return grid.cost(square) * share_near(square, 0.5, from, to);
             });
  }
  return total;
}

bool sees_centre(const Grid& grid, Square from, Square to) {
  return any_angle::in_sight(grid, any_angle::centre_of(from), any_angle::centre_of(to));
}

/// Whether the line spends some length in each of two squares that a thin wall parts.
bool crosses_thin_wall(const Grid& grid, Square from, Square to) {
  return sum_over_squares(from, to, [&](Square square) {
           const auto crosses_to = [&](Square beside) {
             return grid.has_thin_wall(square, beside) && share_near(square, 0.5, from, to) > 0 &&
                    share_near(beside, 0.5, from, to) > 0;
           };
           return crosses_to(square + Step{1, 0}) || crosses_to(square + Step{0, 1});
         }) > 0;
}

void expect_smoothed(const Grid& grid, const Route& plain, const Route& smoothed) {
  ASSERT_EQ(smoothed.status, plain.status);
  if (plain.moves < 0) {
    EXPECT_TRUE(smoothed.line.empty() && smoothed.cost == no_route && smoothed.moves == -1);
    return;
  }
  const std::vector<Square> squares = plain.path.squares();
  const std::vector<Square> kept = smoothed.path.squares();
  ASSERT_EQ(std::ssize(kept), smoothed.moves + 1);
  ASSERT_EQ(smoothed.line.size(), kept.size());
  EXPECT_EQ(std::pair(kept.front(), kept.back()), std::pair(squares.front(), squares.back()));
  auto at = squares.begin();
  for (std::size_t i = 1; i < kept.size(); ++i) {
    const auto next = std::find(at + 1, squares.end(), kept[i]);
    ASSERT_NE(next, squares.end());
    EXPECT_EQ(smoothed.line[i], Units{}.place(kept[i]));
    EXPECT_TRUE(next == at + 1 || sees_centre(grid, *at, *next)) << *at << " to " << *next;
    EXPECT_FALSE(crosses_thin_wall(grid, *at, *next)) << *at << " to " << *next;
    at = next;
  }
  EXPECT_NEAR(smoothed.cost, clipped_cost(grid, kept), 1e-11 * smoothed.cost);
  EXPECT_LE(smoothed.cost, clipped_cost(grid, squares) * (1 + 1e-11));
}

TEST(Smoothing, IsLegalAndNeverDearerByAnIndependentMeasure) {
  Random random(26);
  std::int64_t moves_before = 0;
  std::int64_t moves_after = 0;
  for (int trial = 0; trial < sampled(600) && !HasFailure(); ++trial) {
    const std::int64_t width = random.between(1, 30);
    const std::int64_t height = random.between(1, 30);
    Grid grid = trial % 2 == 0 ? mixed_terrain(random, width, height)
                               : random_grid(random, width, height, 0.05 * (trial % 7));
    scatter_costs(random, grid,
                  random.chance(0.2) ? std::vector{0.0, 0.0, 1.0} : pick(random, kinds_of_costs()));
    const bool is_thin = random.chance(0.2);
    if (is_thin) scatter_thin_walls(random, grid, 0.1);
    const Moves piece =
        Moves::parse(is_thin ? "orthogonal"
                             : pick(random, std::array{"orthogonal", "octile", "king", "sixteen"}))
            .with(static_cast<CornerCutting>(random.below(3)))
            .with(random.chance(0.5) ? StepCost::mean : StepCost::enter);
    const bool is_oblong = !is_thin && to_string(piece) != "king" && random.chance(0.2);
    grid.set_cell_size(0.5, is_oblong ? 1.75 : 0.5);
    SCOPED_TRACE(testing::Message() << "trial " << trial);

    Solver solver(grid, piece);
    const Square start = random_open_square(random, grid);
    const Square goal = random_open_square(random, grid);
    SearchOptions options{.closest = !is_oblong && random.chance(0.5)};
    // Depth-first search gives routes that wind about and touch themselves.
    if (!is_oblong && !piece.is_sixteen() && random.chance(0.2)) options.algorithm = Algorithm::dfs;
    const Route plain = solver.solve(start, goal, options);
    options.smooth = true;
    const Route smoothed = solver.solve(start, goal, options);
    expect_smoothed(grid, plain, smoothed);
    moves_before += plain.moves + 1;
    moves_after += smoothed.moves + 1;

    options.path = false;
    const Route bare = solver.solve(start, goal, options);
    EXPECT_EQ(std::tie(bare.cost, bare.moves), std::tie(smoothed.cost, smoothed.moves));
    EXPECT_TRUE(bare.path.empty() && bare.line.empty());
  }
  EXPECT_LT(2 * moves_after, moves_before);
}

TEST(Smoothing, LinesAreClearExactlyWhereTheGeometrySays) {
  Random random(27);
  for (int trial = 0; trial < sampled(4000); ++trial) {
    Grid grid = random_grid(random, 7, 7, trial % 2 == 0 ? 0.05 : 0.25);
    const Square from = random_square(random, grid);
    const Square to = random_square(random, grid);
    grid.set_open(from, true);
    ASSERT_EQ(solver::is_clear_for_point(grid, from, to), sees_centre(grid, from, to)) << trial;
    const double overlap = sum_over_squares(from, to, [&](Square place) {
      return grid.is_open(place) ? 0 : share_near(place, 1 - 1e-9, from, to);
    });
    ASSERT_EQ(solver::is_clear_for_box(grid, from, to), overlap == 0) << trial;
  }
}

TEST(Smoothing, ALinePassesTheEndOfAThinWallButNotItsMiddle) {
  Grid grid(2, 2);
  grid.set_thin_wall({0, 0}, {1, 0}, true);
  EXPECT_TRUE(solver::is_clear_for_point(grid, {0, 0}, {1, 1}));
  grid.set_thin_wall({0, 1}, {1, 1}, true);
  EXPECT_FALSE(solver::is_clear_for_point(grid, {0, 0}, {1, 1}));
}

TEST(Smoothing, AnOpenFloorTakesOneLeg) {
  const Grid grid(61, 26);
  const Route route = Solver(grid, Moves::octile()).solve({0, 0}, {60, 25}, {.smooth = true});
  EXPECT_EQ(route.line, (std::vector<Point>{{0, 0}, {60, 25}}));
  EXPECT_EQ(std::tuple(route.cost, route.length(), route.moves), std::tuple(65, 65, 1));
  EXPECT_FALSE(route.cheapest());
}

TEST(Smoothing, ALongRunOfInexactCostsIsOneLeg) {
  Grid grid(20'000, 1);
  grid.set_costs(std::vector(20'000, 0.1));
  grid.set_cost({7, 0}, 1e9);
  EXPECT_EQ(Solver(grid, Moves::king()).solve({0, 0}, {19'999, 0}, {.smooth = true}).moves, 1);
}

TEST(Smoothing, ABendSlidesToTheCorner) {
  Grid grid(41, 11);
  for (std::int64_t y = 1; y < 11; ++y) grid.set_open({20, y}, false);
  // The route runs along the top row, and its start sees that row as far as 26,0.
  Route route{.path = Path({0, 2})};
  for (const Leg leg : {Leg{{0, -1}, 2}, Leg{{1, 0}, 40}, Leg{{0, 1}, 10}})
    route.path.append(leg.step, leg.count);
  solver::smooth(route, grid, solver::Shape::point, {});
  EXPECT_EQ(route.line, (std::vector<Point>{{0, 2}, {20, 0}, {40, 10}}));
}

TEST(Smoothing, AStepBetweenTwoWallsStaysAStep) {
  const Grid pinch = grid_of("..##/..##/##../##..");
  EXPECT_EQ(Solver(pinch, Moves::king()).solve({0, 0}, {3, 3}, {.smooth = true}).moves, 3);
  EXPECT_FALSE(Solver(pinch, Moves::octile()).solve({0, 0}, {3, 3}, {.smooth = true}).found());
}

TEST(Smoothing, ABoxOverlapsNoWallAlongALine) {
  Random random(29);
  int long_legs = 0;
  for (int trial = 0; trial < sampled(200); ++trial) {
    Grid grid = random_grid(random, 20, 20, 0.03);
    if (trial % 2 == 0) scatter_thin_walls(random, grid, 0.02);
    const Footprint box = pick(random, std::array<Footprint, 4>{{{2, 1}, {1, 2}, {2, 2}, {3, 1}}});
    const Moves piece = trial % 2 == 0 ? Moves::orthogonal() : Moves::octile();
    const auto waypoints = Solver(grid, piece.with(box))
                               .solve({0, 0}, {17, random.below(18)}, {.smooth = true})
                               .path.squares();
    for (std::size_t i = 1; i < waypoints.size(); ++i) {
      long_legs += waypoints[i].x - waypoints[i - 1].x > 2 ? 1 : 0;
      // Each square of the box sweeps a line of its own.
      for (int part = 0; part < box.width * box.height; ++part) {
        const Step offset{part % static_cast<int>(box.width), part / static_cast<int>(box.width)};
        const Square from = waypoints[i - 1] + offset;
        const Square to = waypoints[i] + offset;
        const auto overlap = [&](Square square) {
          const auto cuts = [&](Square beside) {
            return grid.has_thin_wall(square, beside) &&
                   share_near_all({square, beside}, 1 - 1e-9, from, to) > 0;
          };
          if (cuts(square + Step{1, 0}) || cuts(square + Step{0, 1})) return 1.0;
          return grid.is_open(square) ? 0 : share_near(square, 1 - 1e-9, from, to);
        };
        ASSERT_EQ(sum_over_squares(from, to, overlap), 0) << trial;
      }
    }
  }
  EXPECT_GT(long_legs, sampled(50));
}

TEST(Smoothing, ABatchGivesWhatASolverDoes) {
  Random random(28);
  Grid grid = random_grid(random, 20, 20, 0.1);
  scatter_costs(random, grid, {1, 1, 1, 2});
  const Square start = random_open_square(random, grid);
  std::vector<Query> queries(60);
  for (Query& query : queries) query = {start, random_square(random, grid)};
  const auto routes = BatchSolver(grid, Moves::octile(), 2).solve(queries, {.smooth = true});
  Solver solver(grid, Moves::octile());
  for (std::size_t i = 0; i < queries.size(); ++i)
    EXPECT_EQ(routes[i].line, solver.solve(start, queries[i].to, {.smooth = true}).line);
}

TEST(Smoothing, RefusesWhereALineHasNoMeaning) {
  using testing::HasSubstr;
  Map map(Grid(4, 4), {{0, 0}}, {{3, 3}});
  const auto refusal = [&] { return error_from([&] { solve(map, {.smooth = true}); }); };
  map.rules.to_border = true;
  EXPECT_EQ(refusal(), "no error");
  map.rules = {.wrap = true};
  EXPECT_THAT(refusal(), HasSubstr("--smooth does not go with --wrap"));
  map.rules = {};
  map.levels = 2;
  EXPECT_THAT(refusal(), HasSubstr("--smooth does not go with a maze with levels"));
  map.levels = 1;
  for (const char* piece : {"knight", "rook", "hex", "steps 1,0 0,1"}) {
    map.moves = Moves::parse(piece);
    EXPECT_THAT(refusal(), HasSubstr("--smooth does not go with " + to_string(map.moves)));
  }
  map.moves = Moves::octile();
  EXPECT_THAT(error_from([&] { SlicedSearch(map, map.starts, map.goals, {.smooth = true}); }),
              HasSubstr("--smooth cannot run in slices"));
  EXPECT_THAT(error_from([] {
                solve(Board(), Moves::king(), {0, 0}, {3, 1}, {.smooth = true});
              }),
              HasSubstr("--smooth needs a map"));
  map.grid.set_heights(std::vector(16, 0.0));
  map.grid.set_slopes({.climb = 1});
  EXPECT_THAT(refusal(), HasSubstr("--smooth does not go with --climb"));
  map.grid.set_slopes({.hike = true});
  EXPECT_THAT(refusal(), HasSubstr("--smooth does not go with --hike"));
}

TEST(Headings, FollowTheWaypoints) {
  using std::numbers::pi;
  const auto are = [](const std::vector<double>& angles) {
    return testing::Pointwise(testing::DoubleNear(1e-12), angles);
  };
  Map map(grid_of("../#./.."), {{0, 0}}, {{0, 2}});
  EXPECT_THAT(solve(map).headings(), are({0, pi / 2, pi / 2, pi, pi}));
  map.frame = Frame{.resolution = 0.05, .rows = 3};
  EXPECT_THAT(solve(map).headings(), are({0, -pi / 2, -pi / 2, pi, pi}));
  map.frame->yaw = 1;
  EXPECT_THAT(solve(map).headings(), are({1, 1 - pi / 2, 1 - pi / 2, 1 - pi, 1 - pi}));
  map.frame.reset();
  map.rules.wrap = true;
  EXPECT_THAT(solve(map).headings(), are({-pi / 2, -pi / 2}));

  const Grid open(5, 4);
  EXPECT_THAT(Solver(open, Moves::octile()).solve({4, 0}, {0, 3}, {.smooth = true}).headings(),
              are({std::atan2(3, -4), std::atan2(3, -4)}));
  EXPECT_THAT(Solver(open, Moves::hex()).solve({0, 0}, {1, 2}).headings(),
              are({pi / 3, pi / 3, pi / 3}));
  EXPECT_THAT(Solver(open, Moves::king()).solve({1, 1}, {1, 1}).headings(), are({0}));
  EXPECT_THAT(Route{}.headings(), are({}));
  constexpr std::int64_t far = 900'000'000'000'000'000;
  EXPECT_THAT(solve(Board(), Moves::knight(), {far, far}, {far + 2, far + 1}).headings(),
              are({std::atan2(1, 2), std::atan2(1, 2)}));
}

}  // namespace
}  // namespace leaper::test
