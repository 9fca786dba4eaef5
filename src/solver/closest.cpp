#include "solver/closest.hpp"

#include <algorithm>
#include <limits>

#include "leaper/field.hpp"

namespace leaper {
namespace {

/// Calls consider(dx, dy) around a square ring, but not along sides that miss the grid.
void consider_ring(const Grid& grid, Square centre, std::int64_t ring, auto consider) {
  const auto side = [&](std::int64_t middle, std::int64_t length, auto along) {
    for (auto i = -std::min(ring, middle); i <= std::min(ring, length - 1 - middle); ++i) along(i);
  };
  for (const std::int64_t out : {-ring, ring}) {
    if (grid.contains({centre.x, centre.y + out}))
      side(centre.x, grid.width(), [&](auto dx) { consider(dx, out); });
    if (grid.contains({centre.x + out, centre.y}))
      side(centre.y, grid.height(), [&](auto dy) { consider(out, dy); });
  }
}

/// Of the grid's squares that `accept` takes, all that are nearest to a goal in a straight line.
/// It looks in growing rings, so it costs the square of the distance found.
template <class Accept>
std::vector<Square> nearest_squares(const Grid& grid, std::span<const Square> goals,
                                    Accept accept) {
  std::vector<Square> nearest;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();  // squared
  for (std::int64_t ring = 0; ring * ring <= least && ring < std::max(grid.width(), grid.height());
       ++ring) {
    for (const Square goal : goals) {
      const auto consider = [&](std::int64_t dx, std::int64_t dy) {
        const Square square{goal.x + dx, goal.y + dy};
        const std::int64_t squared = dx * dx + dy * dy;
        if (squared > least || !accept(square)) return;
        if (squared < least) nearest.clear();
        least = squared;
        nearest.push_back(square);
      };
      consider_ring(grid, goal, ring, consider);
    }
  }
  return nearest;
}

}  // namespace

Route route_to_closest(MapEngines& engines, std::span<const Square> starts,
                       std::span<const Square> goals, SearchOptions options) {
  const Grid& grid = engines.rules().grid();
  const Moves& moves = engines.rules().moves();
  options.observer = nullptr;  // it has heard the search for the goal itself
  const auto solve_to_nearest = [&](auto accept) {
    Route route = engines.solve(starts, nearest_squares(grid, goals, accept), options);
    if (route.found()) route.status = Status::partial;
    return route;
  };

  // Most often the goal is on a wall, and the open squares beside it can be reached.
  Route route = solve_to_nearest([&](Square square) { return grid.is_open(square); });
  if (route.status != Status::unreachable) return route;

  if (options.max_expanded && engines.reaches_more_than(*options.max_expanded)) {
    return {.status = Status::limit_reached, .algorithm = "bfs", .expanded = *options.max_expanded};
  }
  // A king reaches the same squares as octile moves, and its field is quicker.
  const Field field(grid, moves.is_octile() ? Moves::king().with(moves.corner_cutting()) : moves,
                    starts);
  return solve_to_nearest([&](Square square) { return field.distance(square) >= 0; });
}

}  // namespace leaper
