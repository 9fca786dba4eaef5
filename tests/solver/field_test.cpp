#include "leaper/field.hpp"

#include "leaper/error.hpp"
#include "solver/agreement.hpp"

namespace leaper::test {
namespace {

void expect_true_field(const Grid& grid, const Moves& moves, const Field& field,
                       std::span<const Square> starts) {
  const auto distances = oracle_distances(grid, moves, starts);
  for (int i = 0; i < grid.width() * grid.height(); ++i) {
    const Square square{i % grid.width(), i / grid.width()};
    const double expected = distances[square.y][square.x];
    ASSERT_NEAR(as_oracle(field.distance(square)), expected, 1e-11 * std::abs(expected))
        << to_string(moves);
    ASSERT_EQ(field.next(square).has_value(), expected > 0);
  }
}

void expect_cheapest_way_home(const Grid& grid, const Moves& moves, const Field& field,
                              std::span<const Square> starts, Square at) {
  const double expected = oracle_cost(grid, moves, std::array{at}, starts);
  double cost = 0;
  while (const auto next = field.next(at)) {
    const double step_cost = oracle_step_cost(grid, moves, at, *next);
    ASSERT_GT(step_cost, 0);
    cost += step_cost;
    at = *next;
  }
  ASSERT_NEAR(cost, std::max(expected, 0.0), 1e-11 * cost) << to_string(moves);
}

TEST(Field, AgreesWithTheOracleAndSteersByCheapestRoutes) {
  Random random(1);
  for (const Moves& piece : every_kind_of_piece()) {
    for (const auto& costs : kinds_of_costs()) {
      const Moves moves = piece.with(random.chance(0.3) ? StepCost::mean : StepCost::enter);
      const int width = costs.empty() ? pick(random, std::array{63, 64, 65, 129})
                                      : pick(random, std::array{1, 8, 9, 17});
      Grid grid = random_grid(random, width, pick(random, std::array{7, 8, 9, 24}), 0.25);
      scatter_costs(random, grid, costs);
      std::vector<Square> starts(random.between(1, 3));
      for (Square& start : starts) start = random_square(random, grid);
      const Field field(grid, moves, starts);
      ASSERT_NO_FATAL_FAILURE(expect_true_field(grid, moves, field, starts));
      for (int i = 0; i < 4; ++i)
        expect_cheapest_way_home(grid, moves, field, starts, random_square(random, grid));
    }
  }
}

/// The first start from which the square costs no more than from all of them.
std::int64_t true_nearest(std::span<const std::vector<std::vector<double>>> from_each, Square at,
                          double least) {
  const auto serves = [&](const auto& distances) {
    return distances[at.y][at.x] >= 0 && distances[at.y][at.x] <= least * (1 + 1e-12);
  };
  return least < 0 ? -1 : std::ranges::find_if(from_each, serves) - from_each.begin();
}

void expect_true_range(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                       double most) {
  const Field field(grid, moves, starts, {.max_cost = most, .nearest = true});
  const auto distances = oracle_distances(grid, moves, starts);
  std::vector<std::vector<std::vector<double>>> from_each;
  for (const Square start : starts) from_each.push_back(oracle_distances(grid, moves, {&start, 1}));

  std::vector<Square> in_range;
  std::vector<double> row(grid.width());
  for (Square at; at.y < grid.height(); ++at.y) {
    field.read_row(at.y, row);
    for (at.x = 0; at.x < grid.width(); ++at.x) {
      const double least = distances[at.y][at.x] <= most * (1 + 1e-12) ? distances[at.y][at.x] : -1;
      ASSERT_NEAR(as_oracle(row[at.x]), least, 1e-11 * std::abs(least));
      ASSERT_EQ(field.nearest(at), true_nearest(from_each, at, least));
      const Path path = field.path_to(at);
      ASSERT_EQ(path.empty(), least < 0);
      if (path.empty()) continue;
      in_range.push_back(at);
      ASSERT_EQ(path.front(), starts[field.nearest(at)]);
      ASSERT_TRUE(replays(grid, moves, {.cost = least, .moves = path.size() - 1, .path = path}));
    }
  }
  ASSERT_EQ(field.reached(), in_range);
}

// Each limit is some square's exact cost, and few kinds of cost make many ties between starts.
TEST(Field, KeepsToItsLimitAndTellsStartsApart) {
  Random random(2);
  for (const Moves& piece : every_kind_of_piece()) {
    for (const std::vector<double>& costs : {std::vector<double>{}, {1, 2}, {0.1, 0.2, 0.3}}) {
      const Moves moves = piece.with(pick(random, std::array{StepCost::enter, StepCost::mean}));
      Grid grid = random_grid(random, pick(random, std::array{9, 30, 140}), 12, 0.15);
      scatter_costs(random, grid, costs);
      std::vector<Square> starts(random.between(1, 5));
      for (Square& start : starts)
        start = random.chance(0.1) ? starts[0] : random_square(random, grid);
      const double most = Field(grid, moves, starts).distance(random_open_square(random, grid));
      ASSERT_NO_FATAL_FAILURE(expect_true_range(grid, moves, starts, most == no_route ? 0 : most));
    }
  }
}

TEST(Field, ReadsRowsAndRoutesWhereEveryMoveCostsTheSame) {
  Random random(3);
  const Grid grid = random_grid(random, 75, 66, 0.3);
  const std::array start{random_open_square(random, grid)};
  const Field field(grid, Moves::king(), start, {});
  const auto distances = oracle_distances(grid, Moves::king(), start);
  std::vector<double> row(75);
  for (int y = 0; y < 66; ++y) {
    field.read_row(y, row);
    std::ranges::transform(row, row.begin(), as_oracle);
    ASSERT_EQ(row, distances[y]);
  }
  const Square last = field.reached().back();
  EXPECT_EQ(field.path_to(last).size() - 1, distances[last.y][last.x]);
  EXPECT_THROW(field.read_row(66, row), Error);
  EXPECT_THROW(field.read_row(0, std::span(row).first(74)), Error);
  EXPECT_THROW(field.nearest({0, 0}), Error);
}

TEST(Field, RoundsALargeCostAsASolverDoes) {
  const Grid grid = Grid::from_costs(200, 1, std::vector<double>(200, 177961919.78839836));
  const Field plain(grid, Moves::orthogonal(), {0, 0});
  const Field bounded(grid, Moves::orthogonal(), {0, 0}, {.max_cost = plain.distance({199, 0})});
  Solver solver(grid, Moves::orthogonal());
  for (Square at; at.x < 200; ++at.x) {
    ASSERT_EQ(plain.distance(at), bounded.distance(at));
    ASSERT_EQ(plain.distance(at), solver.solve({0, 0}, at, {.algorithm = Algorithm::astar}).cost);
  }
}

TEST(Field, TakesAnyLimitFromZeroUp) {
  const auto reached = [](double most) {
    return Field(Grid(3, 2), Moves::octile(), {0, 0}, {.max_cost = most}).reached().size();
  };
  EXPECT_EQ(reached(0), 1U);
  EXPECT_EQ(reached(1.41421356), 3U);
  EXPECT_EQ(reached(1.41421357), 4U);
  EXPECT_EQ(reached(INFINITY), 6U);
  EXPECT_THROW(reached(-1e-9), Error);
  EXPECT_THROW(reached(NAN), Error);
}

TEST(Field, FindsItsWaysBackAfterTheGridHasChangedOrASearchWasStopped) {
  Random random(4);
  Grid grid(50, 50);
  scatter_costs(random, grid, {1, 4, 9});
  const Grid before = grid;
  const std::array starts{Square{3, 4}, Square{40, 9}};
  const Field field(grid, Moves::octile(), starts);
  grid = Grid(1, 1);
  EXPECT_THROW(field.prepare_next([] { throw std::runtime_error("stop"); }), std::runtime_error);
  for (int i = 0; i < 10; ++i)
    expect_cheapest_way_home(before, Moves::octile(), field, starts, random_square(random, before));
}

TEST(Field, OutlivesItsGridAndRefusesSquaresOffIt) {
  const Field field(grid_of("../#."), Moves::orthogonal(), Square{0, 0});
  EXPECT_EQ(field.next({1, 1}), (Square{1, 0}));
  EXPECT_THROW(field.distance({2, 0}), Error);
  EXPECT_THROW(field.next({0, -1}), Error);
}

}  // namespace
}  // namespace leaper::test
