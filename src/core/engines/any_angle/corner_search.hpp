#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engines/any_angle/geometry.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper::any_angle {

/// Finds shortest routes at any angle, by A* over the corners of the walls. It sees only the grid's
/// walls, and follows their edits. Every end must be on the map.
///
/// Why it is exact. A bend that touches no wall, or that turns away from the wall it touches, can
/// be cut short. So a shortest route is one straight line, or a chain of lines that bend toward the
/// walls at corners and are tangent to them (Lozano-Pérez and Wesley, 1979). Count a corner that it
/// merely grazes as a bend. The Scanner then finds every line of that chain: the first from the
/// start, the last from the goal, and the others from the corner that they leave.
///
/// A corner keeps only its best arrival, and is left only by the lines that are taut after it (Oh
/// and Leong, 2017). That loses nothing. If a shortest route goes on from the corner by some line,
/// then any shortest way to the corner, followed by that line, is a shortest route too, and so it
/// is taut. allowance_for() covers arrivals that are shortest only by rounding. The straight-line
/// estimate is never too high, so A* stops only when no route can be shorter than the best so far.
/// Only lengths are rounded, each by a LengthUnit, so two routes can change places only if they
/// differ by less than that for each leg.
///
/// Neither a route nor its counts depend on what earlier queries have scanned.
class CornerSearch {
 public:
  explicit CornerSearch(const Grid& grid);
  ~CornerSearch();

  /// The shortest route from any start to any goal, with its length in squares as its cost. Blocked
  /// ends are skipped as long as free ones remain. Of the options it reads `path`, `max_expanded`,
  /// `poll`, and whether the algorithm is Dijkstra's.
  Route solve(std::span<const Position> starts, std::span<const Position> goals,
              const SearchOptions& options);
  /// The length in squares of the shortest route to each goal, or infinity.
  std::vector<double> row(Position start, std::span<const Position> goals, const Poll& poll);

 private:
  class State;
  /// Returns the state for the grid as it now is.
  State& state();

  const Grid& grid_;
  std::unique_ptr<State> state_;
};

/// Makes the route a found one through these points, without those at which it goes straight on.
void record_line(std::span<const Position> points, bool with_line, Route& route);

}  // namespace leaper::any_angle
