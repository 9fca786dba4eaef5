// Works out the lines that show how a piece got from each stop of its route to the next.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "leaper/error.hpp"
#include "pictures/chart.hpp"
#include "solver/any_angle_map.hpp"

namespace leaper::pictures {
namespace {

bool is_long(std::int64_t dx, std::int64_t dy) { return std::max(std::abs(dx), std::abs(dy)) > 1; }

/// Adds a square's cell to a list, unless it is out of view or is the last one there already.
void append_cell(std::vector<Place>& places, Square square, const View& view) {
  if (!view.region().contains(square)) return;
  const Place place = view.place_of(square);
  if (places.empty() || places.back() != place) places.push_back(place);
}

/// Retraces moves on a map on which a piece may slide, wrap round or jump.
class MoveTracer {
 public:
  MoveTracer(Chart& chart, const MapView& map, const Rules& rules)
      : chart_(chart),
        route_(chart.route),
        grid_(map.grid()),
        moves_(map.moves()),
        rows_(map.units().rows),
        may_wrap_(rules.wrap),
        slides_(rules.slide || moves_.rides()) {}

  void add_move(Square from, Square to) {
    std::optional<std::size_t> direction = direction_between(from, to, false);
    if (!direction && may_wrap_) direction = direction_between(from, to, true);
    if (!direction) return add_jump(from, to);

    for (Square square = from; square != to;) {
      const Step step = moves_.steps_from(on_its_level(square))[*direction];
      const Square next = wrapped(square, step);
      if (next != square + step) {
        add_exit(square, step);
        add_exit(next, {-step.dx, -step.dy});
        route_.lines.emplace_back();
      }
      append_cell(route_.lines.back(), next, chart_.view);
      route_.has_long_moves |= square != from || is_long(step.dx, step.dy);
      square = next;
    }
  }

 private:
  Square on_its_level(Square square) const { return {square.x, square.y % rows_}; }

  /// Takes a step, and comes in at the opposite edge of the level if that goes off it.
  Square wrapped(Square square, Step step) const {
    const auto modulo = [](std::int64_t n, std::int64_t size) { return (n % size + size) % size; };
    const std::int64_t top = square.y - square.y % rows_;
    return {modulo(square.x + step.dx, grid_.width()), top + modulo(square.y + step.dy, rows_)};
  }

  /// Finds which of the piece's steps leads from one stop to the next, if any does.
  std::optional<std::size_t> direction_between(Square from, Square to, bool wraps) const {
    for (std::size_t direction = 0; direction < moves_.steps().size(); ++direction) {
      Square square = from;
      do {
        const Step step = moves_.steps_from(on_its_level(square))[direction];
        const Square next = wrapped(square, step);
        if ((!wraps && next != square + step) || grid_.has_thin_wall(square, square + step)) break;
        if (next == to) return direction;
        square = next;
      } while (slides_ && square != from && grid_.is_open(square));
    }
    return std::nullopt;
  }

  void add_jump(Square from, Square to) {
    const View& view = chart_.view;
    if (view.region().contains(from) && view.region().contains(to)) {
      route_.jumps.emplace_back(view.place_of(from), view.place_of(to));
    }
    append_cell(route_.lines.emplace_back(), to, view);
  }

  /// Adds the part of a step that lies between the middle of a square and the edge of its level.
  void add_exit(Square square, Step step) {
    const View& view = chart_.view;
    if (!view.region().contains(square)) return;
    const auto share_inside = [](std::int64_t at, int change, std::int64_t size) {
      const auto room = static_cast<double>(change < 0 ? at : size - 1 - at) + 0.5;
      return change == 0 ? 1 : std::min(room / std::abs(change), 1.0);
    };
    const Square local = on_its_level(square);
    const double share = std::min(share_inside(local.x, step.dx, grid_.width()),
                                  share_inside(local.y, step.dy, rows_)) /
                         static_cast<double>(view.scale());
    // A step to the next row of hexagons also goes half a cell sideways.
    const double sideways = local.y % 2 == 0 ? 0.5 : -0.5;
    const double dx = step.dx + (chart_.shows_hexagons() && step.dy != 0 ? sideways : 0);
    route_.exits.push_back({view.place_of(square), share * dx, share * step.dy});
  }

  const Chart& chart_;
  RouteLines& route_;
  const Grid& grid_;
  const Moves& moves_;
  std::int64_t rows_;
  bool may_wrap_;
  bool slides_;
};

}  // namespace

void show_route(Chart& chart, const Path& path) {
  if (path.size() < 2) return;
  Square previous = path.front();
  for (const Square square : path) {
    append_cell(chart.route.stops, square, chart.view);
    chart.route.has_long_moves |= is_long(square.x - previous.x, square.y - previous.y);
    previous = square;
  }
  chart.route.lines = {chart.route.stops};
  chart.legend.push_back({"route", {route_look}});
}

void show_route(Chart& chart, const Path& path, const MapView& map) {
  show_route(chart, path);
  if (path.size() < 2 || (!map.has_rules() && !map.moves().rides())) return;

  chart.route.lines = {{}};
  chart.route.has_long_moves = false;
  append_cell(chart.route.lines.back(), path.front(), chart.view);
  MoveTracer tracer(chart, map, map.map() ? map.map()->rules : Rules{});
  Square previous = path.front();
  for (const Square square : path) {
    if (square != previous) tracer.add_move(previous, square);
    previous = square;
  }
}

Path squares_along(const Grid& grid, std::span<const Point> line) {
  for (const Point point : line) {
    if (!any_angle::is_on_map(grid, any_angle::position_of(point)))
      throw Error("the route's line leaves the map; draw it on the map that it was found on");
  }
  const auto square_under = [&](Point point) {
    return solver::square_under(grid, any_angle::position_of(point));
  };
  Path path(square_under(line.front()));
  const auto go_to = [&](Square square) {
    const Square last = path.back();
    if (square != last)
      path.append({static_cast<int>(square.x - last.x), static_cast<int>(square.y - last.y)});
  };
  // A leg gets one square in each column whose middle it crosses, or in each row if it is steep.
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Point from = line[i - 1];
    const double dx = line[i].x - from.x;
    const double dy = line[i].y - from.y;
    const bool is_steep = std::abs(dy) > std::abs(dx);
    const double length = std::abs(is_steep ? dy : dx);
    const double begin = ((is_steep ? dy : dx) < 0 ? -1 : 1) * (is_steep ? from.y : from.x);
    const auto end = static_cast<std::int64_t>(std::ceil(begin + length));
    for (auto middle = static_cast<std::int64_t>(std::ceil(begin)); middle < end; ++middle) {
      const double share = (static_cast<double>(middle) - begin) / length;
      const Square square = square_under({from.x + share * dx, from.y + share * dy});
      if (grid.is_open(square)) go_to(square);
    }
  }
  go_to(square_under(line.back()));
  return path;
}

void show_straight_route(Chart& chart, std::span<const Point> line, const Path& squares) {
  const View& view = chart.view;
  const auto in_cells = [&](double coordinate, std::int64_t first) {
    return (coordinate + 0.5 - static_cast<double>(first)) / static_cast<double>(view.scale());
  };
  const Square first = view.region().first;
  RouteLines& route = chart.route;
  for (const Point point : line)
    route.waypoints.push_back({in_cells(point.x, first.x), in_cells(point.y, first.y)});
  for (const Square square : squares) append_cell(route.stops, square, view);
  route.lines = {route.stops};
  chart.exact_ends = {{{route.stops.front(), start_look}, route.waypoints.front()},
                      {{route.stops.back(), goal_look}, route.waypoints.back()}};
  if (line.size() > 1) chart.legend.push_back({"route", {route_look}});
}

}  // namespace leaper::pictures
