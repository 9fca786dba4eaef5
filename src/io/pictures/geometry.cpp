// The shape of a map: its levels, hexagons and thin walls.

#include <algorithm>
#include <tuple>
#include <utility>

#include "pictures/chart.hpp"

namespace leaper::pictures {
namespace {

/// In a chart whose walls are cells, the other cells lie in the odd columns and rows.
Place doubled(Place place) { return {2 * place.column + 1, 2 * place.row + 1}; }

/// The passage between two cells takes their shading if both have the same kind.
Look passage_between(Look a, Look b) {
  const bool are_numbers =
      std::min(a.symbol, b.symbol) >= '0' && std::max(a.symbol, b.symbol) <= '9';
  if (a.symbol != b.symbol && !are_numbers) return floor_look;
  return {mix(a.colour, b.colour, 0.5), std::min(a.symbol, b.symbol)};
}

void copy_cells_and_walls(const Chart& chart, Chart& fine) {
  const Look wall = faded(wall_look, fine.view);
  const auto add_wall = [&](Place middle, int dx, int dy) {
    for (const int side : {-1, 0, 1})
      fine.at({middle.column + side * dx, middle.row + side * dy}) = wall;
  };
  chart.view.for_each_place([&](Place place) {
    const auto [column, row] = doubled(place);
    const Look cell = chart.at(place);
    fine.at({column, row}) = cell;
    if (place.column > 0)
      fine.at({column - 1, row}) = passage_between(chart.at({place.column - 1, place.row}), cell);
    if (place.row > 0)
      fine.at({column, row - 1}) = passage_between(chart.at({place.column, place.row - 1}), cell);
    if (place.column > 0 && place.row > 0) {
      fine.at({column - 1, row - 1}) =
          passage_between(fine.at({column - 2, row - 1}), fine.at({column, row - 1}));
    }
  });
  chart.view.for_each_place([&](Place place) {
    const auto [column, row] = doubled(place);
    const WallSides sides = chart.thin_walls[chart.view.index_of(place)];
    if (sides.left) add_wall({column - 1, row}, 0, 1);
    if (sides.right) add_wall({column + 1, row}, 0, 1);
    if (sides.top) add_wall({column, row - 1}, 1, 0);
    if (sides.bottom) add_wall({column, row + 1}, 1, 0);
  });
}

RouteLines doubled(RouteLines route) {
  for (Place& stop : route.stops) stop = doubled(stop);
  for (auto& [from, to] : route.jumps) std::tie(from, to) = std::pair(doubled(from), doubled(to));
  for (RouteLines::Exit& exit : route.exits) exit = {doubled(exit.place), 3 * exit.dx, 3 * exit.dy};
  for (auto& [across, down] : route.waypoints)
    std::tie(across, down) = std::pair(2 * across + 0.5, 2 * down + 0.5);
  for (std::vector<Place>& line : route.lines) {
    std::vector<Place> through_passages;
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (i > 0)
        through_passages.push_back(
            {line[i - 1].column + line[i].column + 1, line[i - 1].row + line[i].row + 1});
      through_passages.push_back(doubled(line[i]));
    }
    line = std::move(through_passages);
  }
  return route;
}

}  // namespace

void show_geometry(Chart& chart, const MapView& map) {
  const Grid& grid = map.grid();
  const Units units = map.units();
  chart.hexagons = units.hexagons && !grid.has_thin_walls();
  chart.level_rows = units.rows;
  chart.levels = grid.height() / units.rows;
  if (!grid.has_thin_walls() || chart.view.scale() > 1) return;

  chart.thin_walls.reserve(chart.view.size());
  chart.view.for_each_place([&](Place place) {
    const Square square = chart.view.squares_of(place).first;
    // The map's edge is a wall too, unless moves wrap round it.
    const auto has_wall = [&](Step step) {
      return grid.contains(square + step) ? grid.has_thin_wall(square, square + step)
                                          : !units.wraps;
    };
    chart.thin_walls.push_back(
        {has_wall({-1, 0}), has_wall({0, -1}), has_wall({1, 0}), has_wall({0, 1})});
  });
}

Chart with_walls_as_cells(const Chart& chart) {
  const auto [first, last] = chart.view.region();
  const Region region{{2 * first.x, 2 * first.y}, {2 * last.x + 2, 2 * last.y + 2}};
  Chart fine(View(region, YAxis::down, {region.width(), region.height()}));
  copy_cells_and_walls(chart, fine);
  if (!chart.numbers.empty()) {
    // A passage gets a blank, so that its symbol is not read as a number.
    fine.numbers.resize(fine.cells.size());
    for (std::size_t i = 0; i < fine.cells.size(); ++i) {
      if (fine.cells[i].symbol != wall_look.symbol) fine.numbers[i] = " ";
    }
    chart.view.for_each_place([&](Place place) {
      fine.numbers[fine.view.index_of(doubled(place))] = chart.numbers[chart.view.index_of(place)];
    });
  }
  fine.route = doubled(chart.route);
  for (const auto& [place, look] : chart.ends) fine.ends.push_back({doubled(place), look});
  for (const auto& [place, look] : chart.signs) fine.signs.push_back({doubled(place), look});
  fine.levels = chart.levels;
  fine.level_rows = 2 * chart.level_rows;
  fine.caption = chart.caption;
  fine.method = chart.method;
  fine.legend = chart.legend;
  const auto is_wall = [](const LegendEntry& entry) { return entry.name == "wall"; };
  if (std::none_of(fine.legend.begin(), fine.legend.end(), is_wall)) {
    fine.legend.push_back({"wall", {faded(wall_look, fine.view)}});
  }
  return fine;
}

}  // namespace leaper::pictures
