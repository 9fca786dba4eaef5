#pragma once

// What the solver and the index share in serving Moves::any(). Their engines see only walls and
// positions, so these functions stand between them and the rest of the map.

#include <span>
#include <string_view>
#include <vector>

#include "engines/any_angle/geometry.hpp"
#include "leaper/map_view.hpp"

namespace leaper::solver {

/// Throws, naming the cause, unless a route at any angle can obey all of the map. An edit can add a
/// cost or a thin wall, so check before every query. It takes constant time.
void check_any_angle_map(const MapView& map);

/// The position of an end. A square stands for its centre, and a point is in the map's coordinates.
/// Throws for an end off the map. `role` is "start" or "goal".
any_angle::Position position_on_map(const MapView& map, Square end, std::string_view role);
any_angle::Position position_on_map(const MapView& map, Point end, std::string_view role);

template <class End>
std::vector<any_angle::Position> positions_on_map(const MapView& map, std::span<const End> ends,
                                                  std::string_view role) {
  std::vector<any_angle::Position> positions;
  positions.reserve(ends.size());
  for (const End end : ends) positions.push_back(position_on_map(map, end, role));
  return positions;
}

/// The square that stands for a position on the map in a picture or a message. It is open if a
/// route may begin there.
Square square_under(const Grid& grid, any_angle::Position position);

/// Multiplies a length in squares by the cost that all open squares share, which may be 0. Infinity
/// stays infinity. The result is still in squares: see convert_to_units().
double cost_of_length(const Grid& grid, double length);

}  // namespace leaper::solver
