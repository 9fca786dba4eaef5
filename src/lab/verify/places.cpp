#include "verify/places.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

#include "board/grid_internals.hpp"

namespace leaper::checker {
namespace {

constexpr Step rightward{1, 0};
constexpr Step downward{0, 1};

/// For each square, row after row, the greatest value in the rectangle of this size whose top left
/// it is. The rectangle stops at the edges of the square's level.
template <class T>
std::vector<T> greatest_over(const MapView& map, Footprint size, auto value_of) {
  const std::int64_t width = map.grid().width();
  const std::int64_t rows = map.units().rows;
  std::vector<T> values(static_cast<std::size_t>(width * map.grid().height()));
  if (size.width == 0 || size.height == 0) return values;
  for (std::int64_t i = 0; i < std::ssize(values); ++i)
    values[i] = value_of(Square{i % width, i / width});

  // Each pass joins two rectangles that touch or overlap, so the side at most doubles.
  const auto grow = [&](std::int64_t side, std::int64_t stride, std::int64_t room) {
    for (std::int64_t done = 1; done < side;) {
      const std::int64_t more = std::min(done, side - done);
      for (std::int64_t i = 0; i < std::ssize(values); ++i) {
        if (i / stride % room + more < room)
          values[i] = std::max(values[i], values[i + more * stride]);
      }
      done += more;
    }
  };
  grow(size.width, 1, width);
  grow(size.height, width, rows);
  return values;
}

std::set<Square> squares_under(Footprint footprint, Square place) {
  std::set<Square> squares;
  for (std::int64_t x = 0; x < footprint.width; ++x) {
    for (std::int64_t y = 0; y < footprint.height; ++y) squares.insert({place.x + x, place.y + y});
  }
  return squares;
}

/// Whether a step brings the piece against no wall but those that it already stands on.
bool meets_no_new_wall(const MapView& map, Square from, Step step) {
  const Grid& grid = map.grid();
  const std::set<Square> before = squares_under(map.moves().footprint(), from);
  const std::set<Square> after = squares_under(map.moves().footprint(), from + step);
  return std::all_of(after.begin(), after.end(), [&](Square square) {
    if (before.contains(square)) return true;
    for (const Step side : {rightward, downward, -rightward, -downward}) {
      if ((side == -step || after.contains(square + side)) &&
          grid.has_thin_wall(square, square + side))
        return false;
    }
    return grid.is_open(square) || (map.map() && map.map()->terrain(square) == Terrain::near_wall);
  });
}

bool may_step_out(const MapView& map, Square from, Step step) {
  if (!map.grid().contains(from + step) || !meets_no_new_wall(map, from, step)) return false;
  const CornerCutting rule = map.moves().corner_cutting();
  if (!is_unit_diagonal(step) || rule == CornerCutting::both) return true;
  const bool across = meets_no_new_wall(map, from, {step.dx, 0});
  const bool along = meets_no_new_wall(map, from, {0, step.dy});
  return rule == CornerCutting::one ? across || along : across && along;
}

/// Searches outward in layers until one has an exit, and then keeps the moves that lead to one.
void add_moves_out_of(const MapView& map, const Grid& places, Square start, const Poll& poll,
                      MovesOut& kept) {
  std::vector<std::pair<Square, Square>> moves;
  std::set<Square> seen{start};
  std::set<Square> useful;
  for (std::set<Square> layer{start}; !layer.empty() && useful.empty();) {
    std::set<Square> next;
    for (const Square from : layer) {
      if (poll) poll();
      for (const Step step : map.moves().steps_from(from)) {
        if (seen.contains(from + step) || !may_step_out(map, from, step)) continue;
        moves.emplace_back(from, from + step);
        next.insert(from + step);
        if (places.is_open(from + step)) useful.insert(from + step);
      }
    }
    seen.insert(next.begin(), next.end());
    layer = std::move(next);
  }
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    if (!useful.contains(move->second)) continue;
    useful.insert(move->first);
    std::vector<Square>& onward = kept[move->first];
    if (std::find(onward.begin(), onward.end(), move->second) == onward.end())
      onward.push_back(move->second);
  }
}

}  // namespace

Grid places_of_piece(const MapView& map) {
  const Grid& grid = map.grid();
  const auto [width, height] = map.moves().footprint();
  const std::int64_t rows = map.units().rows;
  const auto thin_walls = [&](Footprint size, Step side) {
    return greatest_over<char>(map, grid.has_thin_walls() ? size : Footprint{0, 0},
                               [&](Square at) { return grid.has_thin_wall(at, at + side); });
  };
  const auto walls =
      greatest_over<char>(map, {width, height}, [&](Square at) { return !grid.is_open(at); });
  const auto upright_inside = thin_walls({width - 1, height}, rightward);
  const auto across_inside = thin_walls({width, height - 1}, downward);
  const auto upright_sides = thin_walls({1, height}, rightward);
  const auto across_sides = thin_walls({width, 1}, downward);

  Grid places(grid.width(), grid.height());
  places.set_cell_size(grid.cell_size(), grid.cell_size_y());
  for (std::int64_t i = 0; i < std::ssize(walls); ++i) {
    const Square place{i % grid.width(), i / grid.width()};
    if (place.x + width > grid.width() || place.y % rows + height > rows || walls[i] != 0 ||
        upright_inside[i] != 0 || across_inside[i] != 0) {
      places.set_open(place, false);
      continue;
    }
    // A step crosses the thin walls along the side of the piece that leads.
    if (upright_sides[i + width - 1] != 0) places.set_thin_wall(place, place + rightward, true);
    if (across_sides[i + (height - 1) * grid.width()] != 0)
      places.set_thin_wall(place, place + downward, true);
  }
  if (grid.stores_costs()) {
    const auto weight = [&](Square at) { return GridInternals::weight(grid, at); };
    GridInternals::store_weights(places, greatest_over<Weight>(map, {width, height}, weight));
  }
  return places;
}

MovesOut moves_out_of(const MapView& map, const Grid& places, std::span<const Square> starts,
                      const Poll& poll) {
  MovesOut moves;
  const auto [width, height] = map.moves().footprint();
  if (width > places.width() || height > places.height()) return moves;
  for (const Square start : starts) {
    if (!places.is_open(start)) add_moves_out_of(map, places, start, poll, moves);
  }
  return moves;
}

}  // namespace leaper::checker
