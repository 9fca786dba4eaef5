#include "solver/closest.hpp"

#include "leaper/field.hpp"
#include "solver/nearest.hpp"

namespace leaper::solver {
namespace {

/// Listing a room of this share of the map costs less than a field over all of it.
constexpr std::int64_t squares_per_small_room_square = 64;

/// Only which squares it reaches is wanted, and counting moves is quicker than adding up costs.
Field field_of_moves(const GridGraph& graph, std::span<const Square> starts, const Poll& poll) {
  const Moves& moves = graph.moves();
  return {GridInternals::walls_of(graph.grid()),
          moves.is_octile() ? Moves::king().with(moves.corner_cutting()) : moves,
          starts,
          {.poll = poll}};
}

}  // namespace

Route route_to_closest(MapEngines& engines, std::span<const Square> starts,
                       std::span<const Square> goals, SearchOptions options, Route failed) {
  const Grid& grid = engines.graph().grid();
  options.observer = nullptr;  // it has seen the search for the goal itself
  Route route = std::move(failed);
  const auto go_on_with = [&](Route next) {
    if (next.found()) next.status = Status::partial;
    route = with_work_of(route, std::move(next));
  };
  const auto go_to_nearest = [&](const std::function<bool(Square)>& accept) {
    go_on_with(engines.solve(starts, nearest_squares(grid, goals, accept, options.poll), options));
  };

  // Most often the goal is on a wall, and the open squares beside it can be reached.
  if (route.status == Status::goal_blocked)
    go_to_nearest([&](Square square) { return grid.is_open(square); });
  if (route.status != Status::unreachable) return route;

  if (options.max_expanded && engines.reaches_more_than(*options.max_expanded, options.poll)) {
    go_on_with({.status = Status::limit_reached,
                .algorithm = "bfs",
                .expanded = *options.max_expanded,
                .engine = MapSearch::name});
    return route;
  }
  const std::int64_t small_room =
      grid.width() * grid.height() / squares_per_small_room_square / std::ssize(goals);
  if (!engines.reaches_more_than(small_room, options.poll)) {
    go_on_with(
        engines.solve(starts, nearest_squares(engines.reached(options.poll), goals), options));
    return route;
  }
  const Field field = field_of_moves(engines.graph(), starts, options.poll);
  go_to_nearest([&](Square square) { return field.distance(square) != no_route; });
  return route;
}

}  // namespace leaper::solver
