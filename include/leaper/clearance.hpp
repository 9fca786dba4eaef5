#pragma once

#include <functional>
#include <span>
#include <vector>

#include "leaper/grid.hpp"
#include "leaper/map.hpp"
#include "leaper/options.hpp"

// A square's clearance is the exact straight-line distance from its centre to the centre of the
// nearest blocked square: 0 on a wall, and infinity if there is none. The map's edge is no wall.
// Each call takes time in proportion to the map, whatever the distances.
//
// Lengths are in metres on a Map that has a frame, and otherwise in squares. Each level of a Map is
// measured by itself, and the squares that a radius closed do not count as walls. The calls throw
// for thin walls and for Rules::wrap, which would change what is near.

namespace leaper {

/// Returns the clearance of each square, row after row, in the order that Grid::set_costs() takes.
std::vector<double> clearance(const Grid& grid, const Poll& poll = {});
std::vector<double> clearance(const Map& map, const Poll& poll = {});
/// Passes the same values to `visit` a row at a time, from the top. It needs only one bit of memory
/// for each square.
void clearance_by_rows(const Map& map, const std::function<void(std::span<const double>)>& visit);

/// Turns each square whose clearance is `radius` or less into a wall. Throws unless the radius is a
/// finite number, 0 or more. If the poll throws, nothing has changed.
void keep_clear_of_walls(Grid& grid, double radius, const Poll& poll = {});
/// A map remembers its radius, and lists the squares that it closes in Map::near_wall. So a later
/// call replaces the radius, and 0 opens those squares again. The margin also follows each wall
/// that Grid::set_open() puts up or takes down, in time proportional to the radius squared.
///
/// If you assign another grid to the map, or change its levels or the size of its squares, searches
/// throw until you call this again. Every blocked square of an assigned grid then counts as a wall.
void keep_clear_of_walls(Map& map, double radius, const Poll& poll = {});

}  // namespace leaper
