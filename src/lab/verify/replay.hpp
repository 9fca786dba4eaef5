#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "verify/problem.hpp"

namespace leaper::checker {

/// What following a route move by move shows, without any search.
struct Replay {
  /// As in RouteReport.
  std::string fault{};
  std::optional<std::int64_t> bad_step{};
  /// `unreachable` unless the route is legal.
  WideCost cost = unreachable;
  /// How far rounding may have raised it above a route that costs the same.
  WideCost rounding = 0;
};

/// A step and a portal may join the same two squares, and directions may suit several starts.
/// Where a route can be followed in several ways, the cheapest legal one counts.
Replay replay_squares(const Problem& problem, std::span<const Square> route);
Replay replay_directions(const Problem& problem, std::span<const Step> directions);

/// A cost of the checker in the map's unit; no_route for `unreachable`.
double in_map_units(WideCost cost, const MapView& map);

}  // namespace leaper::checker
