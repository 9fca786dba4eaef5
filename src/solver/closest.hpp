#pragma once

#include "solver/engines.hpp"

namespace leaper {

/// The cheapest route to a reachable square nearest a goal in a straight line, with status partial.
Route route_to_closest(MapEngines& engines, std::span<const Square> starts,
                       std::span<const Square> goals, SearchOptions options);

}  // namespace leaper
