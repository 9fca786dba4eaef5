#pragma once

// The naive search, with what GoogleTest needs around it.

#include <gtest/gtest.h>

#include <limits>
#include <ostream>
#include <span>
#include <string_view>
#include <vector>

#include "board/random.hpp"
#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "leaper/route.hpp"
#include "support/naive_search.hpp"

namespace leaper {

inline void PrintTo(Status status, std::ostream* out) { *out << to_string(status); }

}  // namespace leaper

namespace leaper::test {

/// A cost of the library's as the oracles give it, with -1 for no route. A negative cost is a
/// fault, so it becomes a value that equals nothing.
inline double as_oracle(double cost) {
  if (cost < 0) return std::numeric_limits<double>::quiet_NaN();
  return cost == no_route ? -1 : cost;
}

/// Whether every step of the path is legal, and the steps add up to the route's moves and cost.
testing::AssertionResult replays(const Grid& grid, const Moves& moves, const Route& route);

/// From rows such as "..#/...", where '#' is a wall.
Grid grid_of(std::string_view rows);
Grid random_grid(Random& random, std::int64_t width, std::int64_t height, double wall_density);
Square random_square(Random& random, const Grid& grid);

}  // namespace leaper::test
