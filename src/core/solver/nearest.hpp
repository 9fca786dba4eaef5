#pragma once

#include <functional>
#include <span>
#include <vector>

#include "leaper/grid.hpp"
#include "leaper/options.hpp"

namespace leaper::solver {

/// Among the squares that `accept` takes, returns all that are nearest to a goal in a straight
/// line; some may be listed twice. Its time is the square of that distance for each goal, or one
/// pass over the grid if that is less.
std::vector<Square> nearest_squares(const Grid& grid, std::span<const Square> goals,
                                    const std::function<bool(Square)>& accept, const Poll& poll);

/// The same among a few candidates, each measured against each goal.
std::vector<Square> nearest_squares(std::span<const Square> candidates,
                                    std::span<const Square> goals);

}  // namespace leaper::solver
