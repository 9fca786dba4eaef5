#include "leaper/clearance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "board/clearance.hpp"
#include "board/distance_transform.hpp"
#include "board/grid_internals.hpp"

namespace leaper {
namespace {

/// The blocked squares of a grid, but for those that an earlier radius closed.
struct RealWalls {
  explicit RealWalls(const Grid& squares) : grid(squares) {}
  explicit RealWalls(const Map& map)
      : grid(map.grid), margin(&map.near_wall), square_side(map.frame ? map.frame->resolution : 1) {
    if (!map.thin_walls) return;
    throw Error(
        "the cells of a thin-wall drawing have no clearance, as its walls lie between them");
  }

  /// Of the 64 squares from this one on, those that are open or in the margin.
  std::uint64_t floor_from(Square first) const {
    const std::uint64_t open = grid.row(first.y)[static_cast<std::size_t>(first.x / 64)];
    return (open | (margin ? margin->word_at(first) : 0)) & on_the_grid(first.x);
  }
  std::uint64_t on_the_grid(std::int64_t first_x) const {
    return ~0ULL >> std::max<std::int64_t>(first_x + 64 - grid.width(), 0);
  }

  /// Calls visit(y, squared distances in squares) for each row.
  void measure(const Poll& poll, auto visit) const {
    DistanceTransform transform(grid.width(), grid.height());
    for (Square first; first.y < grid.height(); ++first.y) {
      if (poll) poll();
      for (first.x = 0; first.x < grid.width(); first.x += 64) {
        for (auto walls = floor_from(first) ^ on_the_grid(first.x); walls != 0; walls &= walls - 1)
          transform.add(first + Step{std::countr_zero(walls), 0});
      }
    }
    for (std::int64_t y = 0; y < grid.height(); ++y) {
      if (poll) poll();
      visit(y, transform.next_row());
    }
  }

  double length_of(std::int64_t squared) const {
    if (squared == DistanceTransform::none) return std::numeric_limits<double>::infinity();
    return std::sqrt(static_cast<double>(squared)) * square_side;
  }

  const Grid& grid;
  const SquareSet* margin = nullptr;
  double square_side = 1;
};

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
  // 0.15 m at 0.05 m a square is three squares, though the division gives a hair less.
  const double reach = std::min(2.0 * Grid::max_side, radius / walls.square_side * (1 + 1e-14));
  const auto farthest = static_cast<std::int64_t>(reach * reach);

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

}  // namespace

void board::check_radius(double radius) {
  if (radius >= 0 && !std::isinf(radius)) return;
  throw Error(fmt::format("the radius {} must be a finite number, 0 or more", radius));
}

std::vector<double> clearance(const Grid& grid, const Poll& poll) {
  return clearance_of(RealWalls(grid), poll);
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
  set_margin(grid, RealWalls(grid), radius, poll);
}

void keep_clear_of_walls(Map& map, double radius, const Poll& poll) {
  map.near_wall = set_margin(map.grid, RealWalls(map), radius, poll);
}

}  // namespace leaper
