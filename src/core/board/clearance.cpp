#include "leaper/clearance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "board/clearance.hpp"
#include "board/distance_transform.hpp"
#include "board/grid_internals.hpp"
#include "leaper/map_view.hpp"

namespace leaper {

/// What a map remembers of its margin.
struct MapInternals {
  static void record_margin(Map& map, double radius) {
    map.margin_ = margin_now(map, radius);
    map.grid.margin_stamp_ = map.margin_.stamp;
  }
  static bool has_same_grid(const Map& map) { return map.grid.margin_stamp_ == map.margin_.stamp; }
  static bool has_current_margin(const Map& map) {
    return has_same_grid(map) && map.grid.has_square_cells() &&
           map.margin_ == margin_now(map, map.radius());
  }

 private:
  static Map::Margin margin_now(const Map& map, double radius) {
    return {radius, map.frame ? map.frame->resolution : 1, map.levels, map.near_wall.stamp()};
  }
};

namespace {

/// The blocked squares of a grid, except those that a radius closed.
struct RealWalls {
  explicit RealWalls(const MapView& view)
      : grid(view.grid()), rows(view.map() ? view.map()->units().rows : grid.height()) {
    if (grid.has_thin_walls())
      throw Error("a map with thin walls has no clearance, as its walls lie between the squares");
    if (!grid.has_square_cells()) {
      throw Error(
          "cells that are not square have no clearance, and take no --radius; resample the raster "
          "with gdalwarp -tr")
          .naming({"radius"});
    }
    const Map* const map = view.map();
    if (map == nullptr) return;
    if (map->rules.wrap) {
      throw Error("a map with --wrap has no clearance, and takes no --radius; leave one out")
          .naming({"wrap", "radius"});
    }
    // Saved maps before version 4 have a margin and no radius.
    if (map->radius() == 0 || has_margin_in_grid(*map)) margin = &map->near_wall;
    if (map->frame) square_side = map->frame->resolution;
  }

  /// Of the 64 squares from this one on, those that are open or in the margin.
  std::uint64_t floor_from(Square first) const {
    const std::uint64_t open = grid.row(first.y)[static_cast<std::size_t>(first.x / 64)];
    return (open | (margin ? margin->word_at(first) : 0)) & on_the_grid(first.x);
  }
  std::uint64_t on_the_grid(std::int64_t first_x) const {
    return ~0ULL >> std::max<std::int64_t>(first_x + 64 - grid.width(), 0);
  }
  bool contains(Square square) const {
    return (floor_from({square.x / 64 * 64, square.y}) >> (square.x & 63) & 1) == 0;
  }

  /// Calls visit(y, squared distances in squares) for each row.
  void measure(const Poll& poll, auto visit) const {
    for (std::int64_t top = 0; top < grid.height(); top += rows) {
      DistanceTransform transform(grid.width(), rows);
      for (std::int64_t y = 0; y < rows; ++y) {
        if (poll) poll();
        for (std::int64_t x = 0; x < grid.width(); x += 64) {
          for (auto walls = floor_from({x, top + y}) ^ on_the_grid(x); walls != 0;
               walls &= walls - 1)
            transform.add({x + std::countr_zero(walls), y});
        }
      }
      for (std::int64_t y = 0; y < rows; ++y) {
        if (poll) poll();
        visit(top + y, transform.next_row());
      }
    }
  }

  double length_of(std::int64_t squared) const {
    if (squared == DistanceTransform::none) return std::numeric_limits<double>::infinity();
    return std::sqrt(static_cast<double>(squared)) * square_side;
  }

  /// The greatest squared distance, in squares, that a radius covers.
  std::int64_t squared_reach(double radius) const {
    // 0.15 m at 0.05 m a square is three squares, though the division gives a hair less.
    const double reach = std::min(2.0 * Grid::max_side, radius / square_side * (1 + 1e-14));
    return static_cast<std::int64_t>(reach * reach);
  }

  const Grid& grid;
  std::int64_t rows;  // of one level
  const SquareSet* margin = nullptr;
  double square_side = 1;
};

RealWalls walls_of_bare(const Grid& grid) { return RealWalls({grid, Moves::orthogonal()}); }

std::vector<double> clearance_of(const RealWalls& walls, const Poll& poll) {
  std::vector<double> lengths;
  lengths.reserve(static_cast<std::size_t>(walls.grid.width() * walls.grid.height()));
  walls.measure(poll, [&](std::int64_t /*y*/, std::span<const std::int64_t> row) {
    for (const std::int64_t squared : row) lengths.push_back(walls.length_of(squared));
  });
  return lengths;
}

/// Opens the old margin, closes the new one, and returns that.
SquareSet set_margin(Grid& grid, const RealWalls& walls, double radius, const Poll& poll) {
  check_radius(radius);
  const std::int64_t farthest = walls.squared_reach(radius);
  const std::size_t row_size = grid.row(0).size();
  std::vector<std::uint64_t> near(row_size * static_cast<std::size_t>(grid.height()));
  walls.measure(poll, [&](std::int64_t y, std::span<const std::int64_t> row) {
    std::uint64_t* const words = &near[static_cast<std::size_t>(y) * row_size];
    for (std::size_t x = 0; x < row.size(); ++x)
      words[x / 64] |= static_cast<std::uint64_t>(row[x] <= farthest) << x % 64;
  });

  const std::span<std::uint64_t> open = GridInternals::bits_to_edit(grid);
  std::size_t word = 0;
  for (Square first; first.y < grid.height(); ++first.y) {
    for (first.x = 0; first.x < grid.width(); first.x += 64, ++word) {
      const std::uint64_t floor = walls.floor_from(first);
      near[word] &= floor;
      open[word] = floor ^ near[word];
    }
  }
  GridInternals::finish_editing(grid);
  return SquareSet(grid.width(), std::move(near));
}

/// The squares of one level that lie within so many columns and rows of a centre.
struct Window {
  Window(const RealWalls& walls, Square centre, std::int64_t reach) {
    const std::int64_t top = centre.y / walls.rows * walls.rows;
    first = {std::max<std::int64_t>(centre.x - reach, 0), std::max(centre.y - reach, top)};
    end = {std::min(centre.x + reach + 1, walls.grid.width()),
           std::min(centre.y + reach + 1, top + walls.rows)};
  }

  bool contains(Square square) const {
    return square.x >= first.x && square.x < end.x && square.y >= first.y && square.y < end.y;
  }

  Square first;
  Square end;
};

}  // namespace

void board::check_radius(double radius) {
  if (radius >= 0 && !std::isinf(radius)) return;
  throw Error(fmt::format("the radius {} must be a finite number, 0 or more", radius));
}

void board::check_margin(const Map& map) {
  if (map.radius() == 0 || MapInternals::has_current_margin(map)) return;
  throw Error(
      "this map's grid, levels or size of squares changed after its radius was set, so the margin "
      "is out of date; call keep_clear_of_walls(map, radius) again");
}

bool board::has_margin_in_grid(const Map& map) {
  return map.radius() > 0 && MapInternals::has_same_grid(map);
}

// Only squares within the radius of the edit can change, and only walls within the radius of those
// can matter to them. So a window of twice the radius decides everything.
void board::set_open_with_margin(Map& map, Square square, bool open) {
  if (!MapInternals::has_current_margin(map)) keep_clear_of_walls(map, map.radius());
  const RealWalls walls(map);
  if (walls.contains(square) != open) return;
  const std::int64_t farthest = walls.squared_reach(map.radius());
  const auto reach = static_cast<std::int64_t>(std::sqrt(static_cast<double>(farthest)));
  const Window changed(walls, square, reach);
  const Window seen(walls, square, 2 * reach);
  const auto is_wall = [&](Square at) { return at == square ? !open : walls.contains(at); };

  DistanceTransform transform(seen.end.x - seen.first.x, seen.end.y - seen.first.y);
  for (Square at = seen.first; at.y < seen.end.y; ++at.y) {
    for (at.x = seen.first.x; at.x < seen.end.x; ++at.x) {
      if (is_wall(at)) transform.add({at.x - seen.first.x, at.y - seen.first.y});
    }
  }
  for (Square at = seen.first; at.y < changed.end.y; ++at.y) {
    const std::span<const std::int64_t> row = transform.next_row();
    for (at.x = changed.first.x; at.x < changed.end.x && changed.contains(at); ++at.x) {
      const std::int64_t squared = row[static_cast<std::size_t>(at.x - seen.first.x)];
      squared > 0 && squared <= farthest ? map.near_wall.insert(at) : map.near_wall.erase(at);
      GridInternals::set_open(map.grid, at, squared > farthest);
    }
  }
  MapInternals::record_margin(map, map.radius());
}

std::vector<double> clearance(const Grid& grid, const Poll& poll) {
  return clearance_of(walls_of_bare(grid), poll);
}

std::vector<double> clearance(const Map& map, const Poll& poll) {
  return clearance_of(RealWalls(map), poll);
}

void clearance_by_rows(const Map& map, const std::function<void(std::span<const double>)>& visit) {
  const RealWalls walls(map);
  std::vector<double> lengths;
  walls.measure({}, [&](std::int64_t /*y*/, std::span<const std::int64_t> row) {
    lengths.clear();
    for (const std::int64_t squared : row) lengths.push_back(walls.length_of(squared));
    visit(lengths);
  });
}

void keep_clear_of_walls(Grid& grid, double radius, const Poll& poll) {
  set_margin(grid, walls_of_bare(grid), radius, poll);
}

void keep_clear_of_walls(Map& map, double radius, const Poll& poll) {
  if (radius > 0 && map.rules.breaks > 0) {
    throw Error("a map with --break takes no --radius, as its walls can go; leave one out")
        .naming({"break", "radius"});
  }
  map.near_wall = set_margin(map.grid, RealWalls(map), radius, poll);
  MapInternals::record_margin(map, radius);
}

}  // namespace leaper
