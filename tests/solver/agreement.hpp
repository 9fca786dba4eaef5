#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "support/oracle.hpp"

namespace leaper::test {

auto pick(Random& random, const auto& choices) {
  return choices[random.below(std::ssize(choices))];
}

inline Square random_open_square(Random& random, const Grid& grid) {
  Square square = random_square(random, grid);
  for (int tries = 0; tries < 20 && !grid.is_open(square); ++tries)
    square = random_square(random, grid);
  return square;
}

inline std::vector<Moves> every_kind_of_piece() {
  std::vector<Moves> pieces;
  for (const char* name : {"orthogonal", "knight", "camel", "zebra", "giraffe", "knight+0,1",
                           "0,1+0,2", "7,8", "2,9"}) {
    pieces.push_back(Moves::parse(name));
  }
  for (const char* name : {"octile", "king", "1,1", "1,1+knight"}) {
    for (const auto rule : {CornerCutting::none, CornerCutting::one, CornerCutting::both}) {
      pieces.push_back(Moves::parse(name).with(rule));
    }
  }
  return pieces;
}

inline std::vector<std::vector<double>> kinds_of_costs() {
  return {{}, {2.5}, {1, 2, 5}, {0.1, 0.2, 0.3, 1}, {0.000001, 1, 1e9}};
}

/// Gives every open square one of the costs.
inline void scatter_costs(Random& random, Grid& grid, const std::vector<double>& costs) {
  if (costs.empty()) return;
  std::vector<double> all;
  all.reserve(grid.width() * grid.height());
  for (std::int64_t i = 0; i < grid.width() * grid.height(); ++i) {
    all.push_back(grid.is_open({i % grid.width(), i / grid.width()}) ? pick(random, costs)
                                                                     : HUGE_VAL);
  }
  grid = Grid::from_costs(grid.width(), grid.height(), all, Zero::free);
}

/// Whether the route has the expected cost (-1 for none), the right ends and only legal steps.
inline testing::AssertionResult agrees(const Grid& grid, const Moves& moves,
                                       std::span<const Square> starts,
                                       std::span<const Square> goals, const Route& route,
                                       double expected) {
  const auto has = [](std::span<const Square> ends, Square square) {
    return std::count(ends.begin(), ends.end(), square) > 0;
  };
  testing::AssertionResult result = testing::AssertionSuccess();
  if (!(std::abs(as_oracle(route.cost) - expected) <= 1e-11 * std::abs(expected)) ||
      route.found() != (expected >= 0)) {
    result = testing::AssertionFailure() << "cost " << route.cost << ", not " << expected;
  } else if (route.found() && !(has(starts, route.path.front()) && has(goals, route.path.back()))) {
    result = testing::AssertionFailure() << "wrong ends";
  } else if (route.found()) {
    result = replays(grid, moves, route);
  }
  if (result) return result;
  return result << " by " << route.algorithm << " (" << route.engine << ")"
                << " with " << to_string(moves) << " from " << to_string(starts[0]) << " to "
                << to_string(goals[0]) << " on " << grid.width() << 'x' << grid.height();
}

}  // namespace leaper::test
