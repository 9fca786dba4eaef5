#pragma once

#include <optional>

#include "formats/images/border_gaps.hpp"

// What the walls of a picture show of it as a whole.

namespace leaper::formats {

std::int64_t count_walls(const Grid& grid);
std::int64_t count_open(const Grid& grid, const Bounds& bounds);
/// The grid with its walls open and its open squares closed.
Grid opposite_of(Grid grid);
/// Opens each square that is open in another grid of the same size.
void open_also(Grid& grid, const Grid& other);
void close_outside(Grid& grid, const Bounds& bounds);

/// Nothing if there are no walls.
std::optional<Bounds> bounds_of_walls(const Grid& grid);

/// The outer wall, if these bounds are those of a maze: closed but for two narrow gaps.
std::optional<Bounds> outer_wall(const Grid& grid, const Bounds& walls);
/// The same, but a caption or labels may lie outside the maze.
std::optional<Bounds> find_maze(const Grid& grid, const Bounds& walls);

/// The greatest N for which the walls are made of N by N blocks, counted from their top left.
std::int64_t block_size(const Grid& grid, const Bounds& walls);

}  // namespace leaper::formats
