#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "formats/images/border_gaps.hpp"

// What the walls of a picture show of it as a whole.

namespace leaper::formats {

std::int64_t count_open(const Grid& grid, const Bounds& bounds);
/// The grid with its walls open and its open squares closed.
Grid opposite_of(Grid grid);
/// Opens each square that is open in another grid of the same size.
void open_also(Grid& grid, const Grid& other);
/// Closes the squares of each row y that are not within kept_in_row(y).
void close_outside(Grid& grid, const std::function<Bounds(std::int64_t)>& kept_in_row);
inline void close_outside(Grid& grid, const Bounds& bounds) {
  close_outside(grid, [&](std::int64_t /*y*/) { return bounds; });
}

/// Nothing if there are no walls.
std::optional<Bounds> bounds_of_walls(const Grid& grid);

/// The outer wall, if these bounds are those of a maze: closed but for two narrow gaps.
std::optional<Bounds> outer_wall(const Grid& grid, const Bounds& walls);
/// Scanning and JPEG leave so many of the outermost pixels of a wall ragged, if it is large.
inline int ragged_pixels(const Bounds& walls) {
  return std::min(walls.width(), walls.height()) < 32 ? 0 : 3;
}
/// Whether all the rows within the bounds are alike, or all the columns.
bool is_row_of_blocks(const Grid& grid, const Bounds& bounds);

/// The greatest N for which the walls are made of N by N blocks, counted from their top left.
std::int64_t block_size(const Grid& grid, const Bounds& walls);

}  // namespace leaper::formats
