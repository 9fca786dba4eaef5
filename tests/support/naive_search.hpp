#pragma once

// Slow and obvious answers that share no code with the engines.

#include <span>
#include <vector>

#include "leaper/grid.hpp"
#include "leaper/moves.hpp"

namespace leaper::test {

/// What one step costs, or -1 if the piece may not take it.
double oracle_step_cost(const Grid& grid, const Moves& moves, Square from, Square to);

/// The cost from the nearest start to each square, indexed [y][x]; -1 where there is no route.
/// A route may end on one of `dead_ends`, but not go on from there.
std::vector<std::vector<double>> oracle_distances(const Grid& grid, const Moves& moves,
                                                  std::span<const Square> starts,
                                                  std::span<const Square> dead_ends = {});

/// The least of those distances among the goals, or -1.
double least_among(const std::vector<std::vector<double>>& distances,
                   std::span<const Square> goals);

/// The cost of the cheapest route from any start to any goal, or -1.
double oracle_cost(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                   std::span<const Square> goals);

}  // namespace leaper::test
