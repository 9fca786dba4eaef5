#include "formats/images/outline.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "board/grid_internals.hpp"

namespace leaper::formats {
namespace {

/// Scanning and JPEG leave the outermost pixels of a large picture's wall ragged.
constexpr std::int64_t least_ragged_side = 32;
constexpr int most_ragged_pixels = 3;

/// The bits of a row's word that lie within the bounds.
std::uint64_t columns_in_word(const Bounds& bounds, std::int64_t word) {
  const std::int64_t first = std::max<std::int64_t>(bounds.first.x - 64 * word, 0);
  const std::int64_t last = std::min<std::int64_t>(bounds.last.x - 64 * word, 63);
  return first > last ? 0 : ~std::uint64_t{0} << first & ~std::uint64_t{0} >> (63 - last);
}

std::int64_t walls_in_row(const Grid& grid, std::int64_t y) {
  std::int64_t walls = grid.width();
  for (const std::uint64_t word : grid.row(y)) walls -= std::popcount(word);
  return walls;
}

/// The first and the last index whose count is at least `least`.
std::pair<std::int64_t, std::int64_t> span_of(const std::vector<std::int64_t>& counts,
                                              std::int64_t least) {
  const auto is_enough = [&](std::int64_t count) { return count >= least; };
  return {std::find_if(counts.begin(), counts.end(), is_enough) - counts.begin(),
          counts.rend() - std::find_if(counts.rbegin(), counts.rend(), is_enough) - 1};
}

/// The bounds of the rows and columns with at least this share of the most walls that any has.
/// They leave out a caption, and labels beside the maze.
Bounds bounds_of_long_walls(const Grid& grid, double share) {
  const auto long_ones = [&](const std::vector<std::int64_t>& counts) {
    const auto most = static_cast<double>(*std::max_element(counts.begin(), counts.end()));
    return span_of(counts, static_cast<std::int64_t>(std::ceil(share * most)));
  };
  std::vector<std::int64_t> counts(static_cast<std::size_t>(grid.height()));
  for (std::int64_t y = 0; y < grid.height(); ++y) counts[y] = walls_in_row(grid, y);
  const auto [top, bottom] = long_ones(counts);

  counts.assign(grid.row(0).size() * 64, 0);
  for (std::int64_t y = top; y <= bottom; ++y) {
    const auto row = grid.row(y);
    for (std::size_t word = 0; word < row.size(); ++word) {
      for (std::uint64_t walls = ~row[word]; walls != 0; walls &= walls - 1) {
        ++counts[word * 64 + std::countr_zero(walls)];
      }
    }
  }
  counts.resize(static_cast<std::size_t>(grid.width()));
  const auto [left, right] = long_ones(counts);
  return {{left, top}, {right, bottom}};
}

/// Whether a part is most of the picture, and the other walls are few and clear of it. If not, it
/// may be one room of a plan, or a building in a field.
bool stands_apart(const Grid& grid, const Bounds& part, const Bounds& walls) {
  const auto area = [](const Bounds& bounds) { return bounds.width() * bounds.height(); };
  const auto walls_in = [&](const Bounds& bounds) {
    return area(bounds) - count_open(grid, bounds);
  };
  if (2 * area(part) < area(walls) || 3 * walls_in(part) < 2 * walls_in(walls)) return false;
  // Smoothing may leave wall in the first pixels round a large maze.
  const std::int64_t gap =
      std::min(part.width(), part.height()) < least_ragged_side ? 1 : most_ragged_pixels;
  const auto widened = [&](std::int64_t by) {
    return Bounds{
        {std::max(part.first.x - by, walls.first.x), std::max(part.first.y - by, walls.first.y)},
        {std::min(part.last.x + by, walls.last.x), std::min(part.last.y + by, walls.last.y)}};
  };
  const std::int64_t touching = walls_in(widened(gap)) - walls_in(widened(gap - 1));
  return 50 * touching < part.width() + part.height();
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

std::int64_t count_walls(const Grid& grid) {
  return grid.width() * grid.height() - count_open(grid, Bounds::of(grid));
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

void close_outside(Grid& grid, const Bounds& bounds) {
  const std::int64_t words = std::ssize(grid.row(0));
  std::uint64_t* bits = GridInternals::bits_to_edit(grid).data();
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    const bool is_inside = y >= bounds.first.y && y <= bounds.last.y;
    for (std::int64_t word = 0; word < words; ++word) {
      *bits++ &= is_inside ? columns_in_word(bounds, word) : 0;
    }
  }
  GridInternals::finish_editing(grid);
}

std::optional<Bounds> bounds_of_walls(const Grid& grid) {
  std::optional<Bounds> bounds;
  std::vector<std::uint64_t> always_open(grid.row(0).size(), ~std::uint64_t{0});
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    if (walls_in_row(grid, y) == 0) continue;
    if (!bounds) bounds = {{0, y}, {grid.width() - 1, y}};
    bounds->last.y = y;
    const auto row = grid.row(y);
    for (std::size_t word = 0; word < row.size(); ++word) always_open[word] &= row[word];
  }
  const auto is_clear = [&](std::int64_t x) { return (always_open[x / 64] >> x % 64 & 1) != 0; };
  while (bounds && is_clear(bounds->first.x)) ++bounds->first.x;
  while (bounds && is_clear(bounds->last.x)) --bounds->last.x;
  return bounds;
}

std::optional<Bounds> outer_wall(const Grid& grid, const Bounds& walls) {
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

std::optional<Bounds> find_maze(const Grid& grid, const Bounds& walls) {
  if (const auto maze = outer_wall(grid, walls)) return maze;
  for (const double share : {2.0 / 3, 1.0 / 2}) {
    const Bounds part = bounds_of_long_walls(grid, share);
    if (!stands_apart(grid, part, walls)) continue;
    if (const auto maze = outer_wall(grid, part)) return maze;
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
