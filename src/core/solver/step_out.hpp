#pragma once

// SearchOptions::step_out: the cheapest route that begins with one of the ways out.
//
// The ways differ in cost, and an engine's starts all cost nothing. So it searches from all their
// exits at once, which gives the exit with the cheapest rest of a route. No way that costs as much
// as that exit's can give a cheaper whole, so the search is repeated from the cheaper ways alone,
// until none is left. An open start is a way of no moves.

#include <functional>
#include <span>

#include "board/place_map.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper::solver {

/// Searches from these starts to the query's goals, and gives the cost in squares.
using SolveFrom = std::function<Route(std::span<const Point> starts, const SearchOptions& options)>;

/// The starts lie on the map, and are counted in squares as in Route::line. `goals` is needed only
/// with SearchOptions::closest. The route's cost is in squares. Throws for a map or an option that
/// does not go with stepping out.
Route solve_stepping_out(const PlaceMap& map, std::span<const Point> starts,
                         std::span<const Square> goals, const SearchOptions& options,
                         const SolveFrom& solve_from);

/// The square whose centre is this point.
constexpr Square square_centred_on(Point point) {
  return {static_cast<std::int64_t>(point.x), static_cast<std::int64_t>(point.y)};
}

}  // namespace leaper::solver
