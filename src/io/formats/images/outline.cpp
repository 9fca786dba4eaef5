#include "formats/images/outline.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <vector>

#include "board/grid_internals.hpp"

namespace leaper::formats {
namespace {

/// The bits of a row's word that lie within the bounds.
std::uint64_t columns_in_word(const Bounds& bounds, std::int64_t word) {
  const std::int64_t first = std::max<std::int64_t>(bounds.first.x - 64 * word, 0);
  const std::int64_t last = std::min<std::int64_t>(bounds.last.x - 64 * word, 63);
  return first > last ? 0 : ~std::uint64_t{0} << first & ~std::uint64_t{0} >> (63 - last);
}

}  // namespace

std::int64_t count_open(const Grid& grid, const Bounds& bounds) {
  std::int64_t open = 0;
  for (std::int64_t y = bounds.first.y; y <= bounds.last.y; ++y) {
    const auto row = grid.row(y);
    for (std::int64_t word = bounds.first.x / 64; word <= bounds.last.x / 64; ++word) {
      open += std::popcount(row[word] & columns_in_word(bounds, word));
    }
  }
  return open;
}

Grid opposite_of(Grid grid) {
  for (std::uint64_t& word : GridInternals::bits_to_edit(grid)) word = ~word;
  close_outside(grid, Bounds::of(grid));
  return grid;
}

void open_also(Grid& grid, const Grid& other) {
  std::uint64_t* word = GridInternals::bits_to_edit(grid).data();
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    for (const std::uint64_t open : other.row(y)) *word++ |= open;
  }
  GridInternals::finish_editing(grid);
}

void close_outside(Grid& grid, const std::function<Bounds(std::int64_t)>& kept_in_row) {
  const std::int64_t words = std::ssize(grid.row(0));
  std::uint64_t* bits = GridInternals::bits_to_edit(grid).data();
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    const Bounds kept = kept_in_row(y);
    const bool is_inside = y >= kept.first.y && y <= kept.last.y;
    for (std::int64_t word = 0; word < words; ++word) {
      *bits++ &= is_inside ? columns_in_word(kept, word) : 0;
    }
  }
  GridInternals::finish_editing(grid);
}

std::optional<Bounds> bounds_of_walls(const Grid& grid) {
  std::optional<Bounds> bounds;
  std::vector<std::uint64_t> always_open(grid.row(0).size(), ~std::uint64_t{0});
  const std::uint64_t last_word = columns_in_word(Bounds::of(grid), std::ssize(always_open) - 1);
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    const auto row = grid.row(y);
    const auto is_all_open = [](std::uint64_t word) { return ~word == 0; };
    if (row.back() == last_word && std::all_of(row.begin(), row.end() - 1, is_all_open)) continue;
    if (!bounds) bounds = {{0, y}, {grid.width() - 1, y}};
    bounds->last.y = y;
    for (std::size_t word = 0; word < row.size(); ++word) always_open[word] &= row[word];
  }
  const auto is_clear = [&](std::int64_t x) { return (always_open[x / 64] >> x % 64 & 1) != 0; };
  while (bounds && is_clear(bounds->first.x)) ++bounds->first.x;
  while (bounds && is_clear(bounds->last.x)) --bounds->last.x;
  return bounds;
}

bool is_row_of_blocks(const Grid& grid, const Bounds& bounds) {
  const auto repeats_along = [&](Step step) {
    for (std::int64_t y = bounds.first.y; y + step.dy <= bounds.last.y; ++y) {
      for (Square square{bounds.first.x, y}; square.x + step.dx <= bounds.last.x; ++square.x) {
        if (grid.is_open(square) != grid.is_open(square + step)) return false;
      }
    }
    return true;
  };
  return repeats_along({1, 0}) || repeats_along({0, 1});
}

std::optional<Bounds> outer_wall(const Grid& grid, const Bounds& walls) {
  const std::int64_t side = std::min(walls.width(), walls.height());
  for (int inset = 0; inset <= ragged_pixels(walls); ++inset) {
    const Bounds bounds{walls.first + Step{inset, inset}, walls.last - Step{inset, inset}};
    const Border border(grid, bounds);
    if (side >= 3 && border.gap_count == 2 && 4 * border.open_length <= border.length &&
        !is_row_of_blocks(grid, bounds)) {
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
