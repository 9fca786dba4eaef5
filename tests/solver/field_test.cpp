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
    ASSERT_NEAR(field.distance(square), expected, 1e-11 * std::abs(expected)) << to_string(moves);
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
  for (const Moves& moves : every_kind_of_piece()) {
    for (const auto& costs : kinds_of_costs()) {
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

TEST(Field, OutlivesItsGridAndRefusesSquaresOffIt) {
  const Field field(grid_of("../#."), Moves::orthogonal(), Square{0, 0});
  EXPECT_EQ(field.next({1, 1}), (Square{1, 0}));
  EXPECT_THROW(field.distance({2, 0}), Error);
  EXPECT_THROW(field.next({0, -1}), Error);
}

}  // namespace
}  // namespace leaper::test
