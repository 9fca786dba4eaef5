#pragma once

// Checks a route that anyone found: whether it is legal, and whether any route is cheaper.
//
// The check obeys all of the map. It shares no search with a Solver, and is far slower. If it would
// need more than 2 GiB, or more than 12 million states plus 32 for each square, it throws an Error
// whose code() is std::errc::not_enough_memory.

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "leaper/lists.hpp"
#include "leaper/map_view.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper {

/// The verdict on a route. Costs are in the map's unit.
struct RouteReport {
  /// What is wrong: the first bad step, or a number that is misstated. It is empty for a legal
  /// route.
  std::string fault{};
  /// The number of that step or leg, counted from 1, or 0 for a wrong start. It is empty if no step
  /// is bad.
  std::optional<std::int64_t> bad_step{};
  /// What the route costs; no_route if it breaks a rule, or if none was given.
  double cost = no_route;
  /// The least cost from any start to any goal; no_route if there is no route.
  double least_cost = no_route;
  /// Whether there is no fault and no cheaper route. Routes are compared in exact arithmetic,
  /// except that routes at any angle are compared to one part in 10^9.
  bool cheapest = false;
  /// Whether the route is legal and cheaper than `least_cost`, which would be a fault in leaper.
  /// Such a route is not passed as `cheapest`.
  bool beats_leaper = false;
  /// Whether the fault is a wrong number: the cost or the count that the answer states.
  bool misstated = false;
  /// False for an answer that states a cost, or -1, and gives no route.
  bool has_route = true;
  /// False for a smoothed route, which is compared with no other. Then `cheapest` is false, and
  /// `least_cost` is no_route.
  bool claims_cheapest = true;

  bool legal() const { return fault.empty(); }
  /// Whether all that the answer claims is right.
  bool passes() const { return claims_cheapest ? cheapest : legal(); }
};

/// Returns the verdict in words, as one line that ends in a newline.
std::string to_string(const RouteReport& report);

/// Checks a route that is given as the squares on which the piece stops, with the start first.
/// If the same squares can be walked in several ways, the cheapest way counts.
RouteReport verify_route(const MapView& map, std::span<const Square> starts,
                         std::span<const Square> goals, std::span<const Square> route,
                         const Poll& poll = {});
/// Checks a route that is given as one step for each move, from the start that suits it best.
/// Throws for riders and hexagons, whose moves a step does not tell.
RouteReport verify_directions(const MapView& map, std::span<const Square> starts,
                              std::span<const Square> goals, std::span<const Step> directions,
                              const Poll& poll = {});
/// Checks all of a written answer, as read_route() gives it: its route, the cost that it states,
/// and its count of cheapest routes, which is compared with count_routes(). An answer without a
/// route passes if it states the least cost, or -1 where there is no route.
RouteReport verify_answer(const MapView& map, std::span<const Square> starts,
                          std::span<const Square> goals, const WrittenRoute& answer,
                          const Poll& poll = {});
/// The same for a knight on the unbounded board, however far the goal is.
RouteReport verify_knight(Square from, Square to, const WrittenRoute& answer,
                          const Poll& poll = {});

/// Checks an answer for Moves::any(), whose ends may be any points. They are in the map's
/// coordinates, as Route::waypoints() are, and all are rounded to 1/10,000 of a square. The calls
/// above take that piece too, and a square then stands for its centre.
RouteReport verify_line(const MapView& map, std::span<const Point> starts,
                        std::span<const Point> goals, const WrittenRoute& answer,
                        const Poll& poll = {});
/// Checks an answer that SearchOptions::smooth gave: that each leg is a clear line or one move of
/// the piece, and that the stated cost is right. Throws for a waypoint that is not the centre of a
/// square, and for a cost other than -1 without a route.
RouteReport verify_smoothed(const MapView& map, std::span<const Square> starts,
                            std::span<const Square> goals, const WrittenRoute& answer,
                            const Poll& poll = {});

// The same checks between the map's own ends.

inline RouteReport verify_route(const Map& map, std::span<const Square> route,
                                const Poll& poll = {}) {
  return verify_route(map, map.starts, map.goals_in_force(), route, poll);
}
inline RouteReport verify_directions(const Map& map, std::span<const Step> directions,
                                     const Poll& poll = {}) {
  return verify_directions(map, map.starts, map.goals_in_force(), directions, poll);
}
inline RouteReport verify_answer(const Map& map, const WrittenRoute& answer,
                                 const Poll& poll = {}) {
  return verify_answer(map, map.starts, map.goals_in_force(), answer, poll);
}

// The same checks on a bare grid.

inline RouteReport verify_route(const Grid& grid, const Moves& moves,
                                std::span<const Square> starts, std::span<const Square> goals,
                                std::span<const Square> route, const Poll& poll = {}) {
  return verify_route({grid, moves}, starts, goals, route, poll);
}
inline RouteReport verify_directions(const Grid& grid, const Moves& moves,
                                     std::span<const Square> starts, std::span<const Square> goals,
                                     std::span<const Step> directions, const Poll& poll = {}) {
  return verify_directions({grid, moves}, starts, goals, directions, poll);
}

}  // namespace leaper
