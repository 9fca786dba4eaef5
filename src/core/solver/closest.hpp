#pragma once

#include "solver/engines.hpp"

namespace leaper::solver {

/// The cheapest route to a reachable square nearest a goal in a straight line, with status partial.
/// `failed` is what the search for the goals themselves has just given.
Route route_to_closest(MapEngines& engines, std::span<const Square> starts,
                       std::span<const Square> goals, SearchOptions options, Route failed);

}  // namespace leaper::solver
