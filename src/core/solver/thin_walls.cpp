#include "leaper/thin_walls.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "leaper/error.hpp"

namespace leaper {

Map map_of_cells(const Map& lattice) {
  Map map{Grid(lattice.grid.width() / 2, lattice.grid.height() / 2)};
  for (Square cell; cell.y < map.grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < map.grid.width(); ++cell.x) {
      if (!lattice.grid.is_open(square_of_cell(cell))) map.grid.set_open(cell, false);
    }
  }
  for (const Square start : lattice.starts) map.starts.push_back(cell_of_square(start));
  for (const Square goal : lattice.goals) map.goals.push_back(cell_of_square(goal));
  map.notes = lattice.notes;
  map.files = lattice.files;
  return map;
}

void check_cell_moves(const Moves& moves) {
  if (moves.with(CornerCutting::none).with(StepCost::enter) == Moves::orthogonal()) return;
  throw Error(fmt::format("a drawing with thin walls takes orthogonal moves only, not {}",
                          to_string(moves)));
}

SearchOptions options_on_lattice(SearchOptions options) {
  if (options.heuristic && options.heuristic->kind() == Heuristic::Kind::custom) {
    // A passage takes the lesser estimate of the two cells that it joins.
    const auto estimate = [in_cells = options.heuristic->function()](std::int64_t dx,
                                                                     std::int64_t dy) {
      const double nearer = in_cells(dx / 2, dy / 2);
      return (dx + dy) % 2 == 0 ? nearer : std::min(nearer, in_cells((dx + 1) / 2, (dy + 1) / 2));
    };
    options.heuristic = Heuristic(estimate, options.heuristic->name());
  }
  if (options.observer) {
    options.observer = [observe = std::move(options.observer)](const SearchEvent& event) {
      if (const auto in_cells = event_in_cells(event)) observe(*in_cells);
    };
  }
  return options;
}

std::optional<SearchEvent> event_in_cells(SearchEvent event) {
  if (!is_cell(event.square)) return std::nullopt;
  const Square passage = event.parent;
  event.parent = cell_of_square({2 * passage.x - event.square.x, 2 * passage.y - event.square.y});
  event.square = cell_of_square(event.square);
  return event;
}

Route route_in_cells(Route route) {
  if (route.moves > 0) route.moves /= 2;
  if (route.path.empty()) return route;
  Path path(cell_of_square(route.path.front()));
  for (const auto [step, count] : route.path.legs()) path.append(step, count / 2);
  route.path = std::move(path);
  return route;
}

Route route_on_lattice(Route route) {
  if (route.moves > 0) route.moves *= 2;
  if (route.path.empty()) return route;
  Path path(square_of_cell(route.path.front()));
  for (const auto [step, count] : route.path.legs()) path.append(step, 2 * count);
  route.path = std::move(path);
  return route;
}

}  // namespace leaper
