#include "formats/images/outline.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace leaper::formats {
namespace {

std::int64_t walls_in_row(const Grid& grid, std::int64_t y) {
  std::int64_t walls = grid.width();
  for (const std::uint64_t word : grid.row(y)) walls -= std::popcount(word);
  return walls;
}

/// Between the first and the last row with at least so many walls.
std::optional<Bounds> bounds_of_rows_with(const Grid& grid, std::int64_t least_walls) {
  std::optional<Bounds> bounds;
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    // Once the full width is spanned, only the last such row is still to be found.
    if (bounds && bounds->width() == grid.width()) {
      bounds->last.y = grid.height() - 1;
      while (walls_in_row(grid, bounds->last.y) < least_walls) --bounds->last.y;
      break;
    }
    if (walls_in_row(grid, y) < least_walls) continue;
    if (!bounds) bounds = {{grid.width(), y}, {-1, y}};
    bounds->last.y = y;
    for (std::int64_t x = 0; x < bounds->first.x; ++x) {
      if (!grid.is_open({x, y})) bounds->first.x = x;
    }
    for (std::int64_t x = grid.width() - 1; x > bounds->last.x; --x) {
      if (!grid.is_open({x, y})) bounds->last.x = x;
    }
  }
  return bounds;
}

/// Whether each square is as its neighbour one step on. If so, the walls are only blocks in a row.
bool repeats_along(const Grid& grid, const Bounds& bounds, Step step) {
  for (std::int64_t y = bounds.first.y; y + step.dy <= bounds.last.y; ++y) {
    for (Square square{bounds.first.x, y}; square.x + step.dx <= bounds.last.x; ++square.x) {
      if (grid.is_open(square) != grid.is_open(square + step)) return false;
    }
  }
  return true;
}

}  // namespace

std::int64_t count_walls(const Grid& grid) {
  std::int64_t walls = 0;
  for (std::int64_t y = 0; y < grid.height(); ++y) walls += walls_in_row(grid, y);
  return walls;
}

std::optional<Bounds> bounds_of_walls(const Grid& grid) { return bounds_of_rows_with(grid, 1); }

std::optional<Bounds> bounds_of_long_walls(const Grid& grid) {
  std::int64_t most = 1;
  for (std::int64_t y = 0; y < grid.height(); ++y) most = std::max(most, walls_in_row(grid, y));
  return bounds_of_rows_with(grid, most - most / 3);
}

std::optional<Bounds> outer_wall(const Grid& grid, const Bounds& walls) {
  // Scanning and JPEG leave the outermost pixels of a large picture's wall ragged.
  constexpr std::int64_t least_ragged_side = 64;
  constexpr int most_ragged_pixels = 3;
  const std::int64_t side = std::min(walls.width(), walls.height());
  for (int inset = 0; inset <= (side < least_ragged_side ? 0 : most_ragged_pixels); ++inset) {
    const Bounds bounds{walls.first + Step{inset, inset}, walls.last - Step{inset, inset}};
    const Border border(grid, bounds);
    if (side >= 3 && border.gap_count == 2 && 4 * border.open_length <= border.length &&
        !repeats_along(grid, bounds, {1, 0}) && !repeats_along(grid, bounds, {0, 1})) {
      return bounds;
    }
  }
  return std::nullopt;
}

std::int64_t block_size(const Grid& grid, const Bounds& walls) {
  std::int64_t size = std::gcd(walls.width(), walls.height());
  for (std::int64_t y = walls.first.y; y <= walls.last.y && size > 1; ++y) {
    const auto row = grid.row(y);
    if (y > walls.first.y && std::equal(row.begin(), row.end(), grid.row(y - 1).begin())) continue;
    size = std::gcd(size, y - walls.first.y);
    for (std::int64_t x = walls.first.x + 1; x <= walls.last.x; ++x) {
      if (grid.is_open({x, y}) != grid.is_open({x - 1, y}))
        size = std::gcd(size, x - walls.first.x);
    }
  }
  return size;
}

}  // namespace leaper::formats
