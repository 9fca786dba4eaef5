#pragma once

#include <optional>

#include "formats/images/border_gaps.hpp"

// What the walls of a picture show of it as a whole.

namespace leaper::formats {

std::int64_t count_walls(const Grid& grid);
/// Nothing if there are no walls.
std::optional<Bounds> bounds_of_walls(const Grid& grid);
/// The same, between the first and the last row that are mostly wall. That leaves out a caption.
std::optional<Bounds> bounds_of_long_walls(const Grid& grid);

/// The outer wall, if these bounds are those of a maze: closed but for two narrow gaps.
std::optional<Bounds> outer_wall(const Grid& grid, const Bounds& walls);

/// The greatest N for which the walls are made of N by N blocks, counted from their top left.
std::int64_t block_size(const Grid& grid, const Bounds& walls);

}  // namespace leaper::formats
