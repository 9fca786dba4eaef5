#pragma once

#include <span>

#include "verify/budget.hpp"
#include "verify/straight_legs.hpp"

namespace leaper::checker {

/// The length in squares of a shortest route at any angle, or infinity. `limit` is the length of
/// some legal route, or infinity if none is known; longer routes are not explored.
double least_length(const Grid& grid, std::span<const Position> starts,
                    std::span<const Position> goals, double limit, Budget& budget);

}  // namespace leaper::checker
