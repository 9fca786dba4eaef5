#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/path.hpp"
#include "leaper/units.hpp"

namespace leaper {

/// The cost where there is no route. It loses every minimum and passes no limit.
constexpr double no_route = std::numeric_limits<double>::infinity();

enum class Status {
  found,
  unreachable,
  start_blocked,
  goal_blocked,
  partial,        ///< no route to the goal; this one ends as near it as can be
  limit_reached,  ///< the budget ran out, so a route may or may not exist
  searching,      ///< a SlicedSearch has more to do
};

/// The outcome of one query.
struct Route {
  Status status = Status::unreachable;
  /// The sum of each move's length times the cost of the square that it enters (but see StepCost),
  /// in the map's unit. It is infinity without a route.
  double cost = no_route;
  /// -1 without a route. Exact even where a double's 53 bits are too few for `cost`.
  std::int64_t moves = -1;
  /// Empty without a route, and when SearchOptions::path is off.
  Path path{};

  /// The method that answered: "formula", "flood", "corridors", "bfs", "dijkstra", "astar",
  /// "jps" or "index". A blocked end gives "none" on a map, and "formula" on a board.
  std::string_view algorithm{};
  /// Attempts that an engine abandoned are included. The goal is not counted as expanded.
  std::int64_t expanded = 0;
  std::int64_t generated = 0;
  /// The search and building the path, with any tables that it had to build: see Solver::prepare().
  double seconds = 0;
  /// The code that answered: "formula", "corridors", "layers", "tiles", "jump", "buckets",
  /// "sweeps", "waves", "loop" or "index"; under rules "race", "walk", "landmarks" or "states";
  /// "none" for a blocked end on a map. See docs/architecture.md.
  std::string_view engine{};
  /// Under rules, where squares alone may not tell: U, D, L or R for each move of the path. Only
  /// for orthogonal moves without portals or levels.
  std::string directions{};
  /// How the map measures squares, for waypoints() and length().
  Units units{};

  bool found() const { return status == Status::found; }
  /// The squares of `path` in the map's unit: their centres in metres if it has a frame, and
  /// otherwise their columns, rows and levels.
  std::vector<Point> waypoints() const;
  /// The length of the line through the squares' centres, in the map's unit, whatever they cost.
  /// It is infinity without a route. Throws if SearchOptions::path was off.
  double length() const;
};

/// "found", "start-blocked" and so on.
std::string_view to_string(Status status);

/// A whole cost as an integer, any other with six decimals.
std::string format_cost(double cost);
/// The same for a route's cost, exact for any number of unit moves.
std::string format_cost(const Route& route);

}  // namespace leaper
