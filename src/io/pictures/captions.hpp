#pragma once

// The parts of a picture's caption.

#include <string>

#include "leaper/picture.hpp"

namespace leaper::pictures {

/// A raster's frame may be in another unit, such as feet.
inline bool is_in_metres(const Units& units) { return units.frame && !units.frame->resolution_y; }

/// Gives "8x5 map", "3 levels of 8x5", or for a map with thin walls "8x5 cells".
std::string describe_size(const MapView& map);
/// Gives "14 moves", "14 moves, cost 20" or "no route", for example.
std::string describe_outcome(const Route& route);
/// Gives "; 6 cheapest routes", or nothing if the routes were not counted.
std::string describe_count(const Routes* routes);
/// Gives the textbook name of the route's method, such as "A*".
std::string method_name(const Route& route);

}  // namespace leaper::pictures
