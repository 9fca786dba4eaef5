#pragma once

#include "leaper/map.hpp"

namespace leaper::inline board {

/// Throws unless the radius is a finite number, 0 or more.
void check_radius(double radius);

/// Throws if the map has a radius, and something that its margin depends on has been replaced
/// since. It takes constant time.
void check_margin(const Map& map);

/// Whether the map has a radius, and still has the grid in which that closed squares.
bool has_margin_in_grid(const Map& map);

/// Grid::set_open() for a grid that holds its map's margin. It puts up or takes down a real wall,
/// and brings the margin around it up to date.
void set_open_with_margin(Map& map, Square square, bool open);

}  // namespace leaper::inline board
