#pragma once

// Slow and obvious answers that share no code with the engines.

#include <gtest/gtest.h>

#include <ostream>
#include <span>
#include <string_view>
#include <vector>

#include "board/random.hpp"
#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "leaper/route.hpp"

namespace leaper {

inline void PrintTo(Square square, std::ostream* out) { *out << to_string(square); }
inline void PrintTo(Status status, std::ostream* out) { *out << to_string(status); }

}  // namespace leaper

namespace leaper::test {

/// What one step costs, or -1 if the piece may not take it.
double oracle_step_cost(const Grid& grid, const Moves& moves, Square from, Square to);

/// The cost from the nearest start to each square, indexed [y][x]; -1 where there is no route.
std::vector<std::vector<double>> oracle_distances(const Grid& grid, const Moves& moves,
                                                  std::span<const Square> starts);

/// The cost of the cheapest route from any start to any goal, or -1.
double oracle_cost(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                   std::span<const Square> goals);

/// Whether every step of the path is legal, and the steps add up to the route's moves and cost.
testing::AssertionResult replays(const Grid& grid, const Moves& moves, const Route& route);

/// From rows such as "..#/...", where '#' is a wall.
Grid grid_of(std::string_view rows);
Grid random_grid(Random& random, std::int64_t width, std::int64_t height, double wall_density);
Square random_square(Random& random, const Grid& grid);

}  // namespace leaper::test
