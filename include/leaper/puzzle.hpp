#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "leaper/check.hpp"
#include "leaper/field.hpp"
#include "leaper/map.hpp"
#include "leaper/routes.hpp"
#include "leaper/solver.hpp"

namespace leaper {

/// Replays a route between the map's ends, and searches for a cheaper one. Neither shares code
/// with solve(). Where the same squares can be walked in several ways, the cheapest counts.
RouteReport verify_route(const Map& map, std::span<const Square> route, const Poll& poll = {});
/// The same for a route given as one heading for each move.
RouteReport verify_directions(const Map& map, std::span<const Step> directions,
                              const Poll& poll = {});

}  // namespace leaper
