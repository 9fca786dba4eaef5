#pragma once

// How a piece leaves a start on which it does not fit, under SearchOptions::step_out.
//
// It makes its own moves. Each square that a move newly covers must be open or in the margin of the
// radius, so the piece meets no wall that it does not already stand on. Only real walls count for
// the corner rule. The way ends on the first place where the piece fits, which is its exit.

#include <cstdint>
#include <vector>

#include "board/cost.hpp"
#include "board/place_map.hpp"
#include "leaper/map_view.hpp"
#include "leaper/options.hpp"
#include "search/grid_graph.hpp"

namespace leaper::solver {

/// The unit of the costs below. The factor 2 keeps means whole.
constexpr CostUnit way_out_unit{1, 2 * unit_weight* straight_length};

/// The centre of a square, as Route::line counts it.
constexpr Point point_at(Square square) {
  return {static_cast<double>(square.x), static_cast<double>(square.y)};
}

/// What a move between two places of these weights costs.
WideCost cost_of_move(const Moves& moves, Step step, Weight left, Weight entered);

struct WayOut {
  /// The places from the start to the exit, counted in squares as in Route::line.
  std::vector<Point> stops;
  WideCost cost = 0;
};

/// Throws unless the piece can step out on this kind of map.
void check_step_out(const MapView& map);

/// The cheapest way to each exit that the fewest moves reach. The start is counted in squares, and
/// is the centre of one unless the piece is Moves::any(), which steps out by octile moves from
/// centre to centre.
std::vector<WayOut> ways_out(const PlaceMap& map, Point start, const Poll& poll);

}  // namespace leaper::solver
