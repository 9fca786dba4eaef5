#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/path.hpp"
#include "leaper/units.hpp"

namespace leaper {

/// The cost where there is no route. It is greater than every real cost and every limit.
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
  /// The number of moves, or -1 without a route. It is exact even where a double's 53 bits are too
  /// few for `cost`.
  std::int64_t moves = -1;
  /// It is empty without a route, and when SearchOptions::path is off.
  Path path{};
  /// The ends and bends of a route of straight legs, as Moves::any() and SearchOptions::smooth
  /// give. They are counted in squares, from the centre of square 0,0. It is empty for other
  /// routes, and when SearchOptions::path is off.
  std::vector<Point> line{};
  /// How many of the first moves SearchOptions::step_out added.
  std::int64_t steps_out = 0;
  /// Whether the method could miss the cheapest route: dfs, greedy, a weight above 1, or a
  /// heuristic that is not known to be admissible.
  bool may_miss = false;
  /// The cost of a cheapest route. It is set if this route may miss that, and
  /// SearchOptions::check_cheapest is on.
  std::optional<double> least_cost{};

  /// The method that answered: "formula", "flood", "corridors", "index", or the name of an
  /// Algorithm. A blocked end gives "none" on a map, and "formula" on a board.
  std::string_view algorithm{};
  /// The weight that SearchOptions gave.
  double weight = 1;
  /// The counts include the work of any engine that gave up. The goal does not count as expanded.
  std::int64_t expanded = 0;
  std::int64_t generated = 0;
  /// With a chosen algorithm, the most nodes that waited at once. The fast paths may leave it 0.
  std::int64_t peak_frontier = 0;
  /// The time for the search and the path, with any tables that it had to build: see
  /// Solver::prepare().
  double seconds = 0;
  /// The code that answered: "formula", "corridors", "layers", "tiles", "jump", "buckets",
  /// "sweeps", "waves", "loop", "methods" or "index"; under rules "reachability", "magma", "walk",
  /// "squares", "tour" or "states"; "none" for a blocked end on a map. See docs/architecture.md.
  std::string_view engine{};
  /// Under rules, the squares alone may not tell the moves, so this has U, D, L or R for each move
  /// of the path. It is filled only for orthogonal moves without portals or levels.
  std::string directions{};
  /// How the map measures squares, for waypoints() and length().
  Units units{};

  bool found() const { return status == Status::found; }
  /// Whether there is a route, and the method or `least_cost` shows that none is cheaper.
  bool cheapest() const;
  /// The effective branching factor b, where 1 + b + ... + b^moves = generated. There is none
  /// without a move or without a search.
  std::optional<double> branching() const;
  /// The points of `line`, or else the centres of the squares of `path`. They are in metres if the
  /// map has a frame, and are otherwise columns, rows and levels.
  std::vector<Point> waypoints() const;
  /// For each waypoint, the direction of the leg that leaves it, in radians from the x axis toward
  /// the y axis. The last keeps the heading before it.
  std::vector<double> headings() const;
  /// The length of the line through the waypoints, in the map's unit, whatever they cost.
  /// It is infinity without a route. Throws if SearchOptions::path was off, and under Rules::wrap
  /// for a rider, a slide or a leap of more than half the map: see Units::has_ambiguous_moves.
  double length() const;
};

/// "found", "start-blocked" and so on.
std::string_view to_string(Status status);

/// Writes a whole cost as an integer, one under 0.1 with six significant digits, and any other with
/// six decimals. From 10^21 it writes an exponent, and it writes no_route as -1.
std::string format_cost(double cost);
/// The same for a route's cost, exact for any number of unit moves.
std::string format_cost(const Route& route);

}  // namespace leaper
