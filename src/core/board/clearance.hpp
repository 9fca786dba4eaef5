#pragma once

#include "leaper/map.hpp"

namespace leaper::inline board {

/// Throws unless the radius is a finite number, 0 or more.
void check_radius(double radius);

/// Grid::set_open() for the grid of a map with a radius. It puts up or takes down a real wall, and
/// brings the margin around it up to date.
void set_open_with_margin(Map& map, Square square, bool open);

}  // namespace leaper::inline board
