#pragma once

// A route's cost counts the squares that it enters. Some judges count the start square too.

#include <span>

#include "leaper/map_view.hpp"

namespace leaper {

/// The cost of a route from one of these starts, plus what the start square itself costs, in the
/// map's unit. No route stays no_route. Throws if the open starts differ in cost, because the
/// cheapest route could then begin at another of them.
double include_start(double cost, const MapView& map, std::span<const Square> starts);

}  // namespace leaper
