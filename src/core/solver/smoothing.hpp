#pragma once

// Smoothing keeps some of a route's squares as waypoints, and joins them by straight lines.
//
// Every leg is measured by line_cost(). At first each square is a waypoint, so the legs add up to
// the route's own cost by that measure. Two kinds of change follow: one line replaces several legs,
// or a waypoint slides along the route between its neighbours. Either is made only if the new legs
// are clear and cost no more than those that they replace. So the total never rises, beyond the
// allowance for rounding of one part in 10^12 in each of a few rounds, and each leg is either a
// clear line or one of the route's own moves. Such a move need not be a clear line, as a corner
// rule may let it pass between two walls.
//
// A line takes time in proportion to the moves that it replaces, at most. Both searches double or
// halve their stride, so a route of n moves takes O(n log² n) at worst, and O(n) if its legs are
// short.

#include "leaper/map_view.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper::solver {

/// Throws unless straight lines have a meaning for this piece on this map.
void check_smoothing(const MapView& map);

/// What must stay clear of the walls along a line. A box is a piece with a footprint, and its grid
/// holds the places where it fits.
enum class Shape { point, box };

/// Replaces a route that has its path by straight legs, and gives its cost in squares. The path
/// then holds the waypoints. The first Route::steps_out moves stay as they are.
void smooth(Route& route, const Grid& grid, Shape shape, const Poll& poll);

}  // namespace leaper::solver
