#pragma once

// Maps and ends that are awkward for lines of sight.

#include <cstdint>

#include "board/random.hpp"
#include "engines/any_angle/geometry.hpp"
#include "leaper/grid.hpp"

namespace leaper::test {

/// A map with corners in rows and on diagonals, walls that touch by their corners, checkerboards,
/// staircases, sealed rooms or rubble.
Grid awkward_grid(Random& random, std::int64_t width, std::int64_t height);

/// A position on the map, open or not. Most are on a corner, an edge or a centre, or one grain from
/// one.
any_angle::Position awkward_position(Random& random, const Grid& grid);
/// The same within one square of `near`.
any_angle::Position awkward_position(Random& random, const Grid& grid, Square near);

}  // namespace leaper::test
