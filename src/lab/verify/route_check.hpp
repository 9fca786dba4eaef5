#pragma once

#include "board/cost.hpp"
#include "leaper/check.hpp"
#include "leaper/map.hpp"

namespace leaper::lab {

/// From the unit of Replay::exact_cost().
double in_squares(WideCost cost);
RouteReport report_on_legal(WideCost cost, std::optional<WideCost> least);

/// verify_route(), given what least_cost() found.
RouteReport judge_route(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                        std::span<const Square> goals, std::span<const Square> route,
                        std::optional<WideCost> least);

/// For a map with rules, or a piece that is no union of leapers.
RouteReport referee_route(const Map& map, std::span<const Square> route, const Poll& poll);
RouteReport referee_directions(const Map& map, std::span<const Step> directions, const Poll& poll);

}  // namespace leaper::lab
