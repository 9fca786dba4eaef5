#include "formats/images/shrink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/images/outline.hpp"
#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

/// How the pixels fall into cells. Those at the edges may be cut short.
struct Tiling {
  Tiling(const Grid& pixels, std::int64_t size) : cell(size), whole(Bounds::of(pixels)) {
    // A margin need not be a whole number of cells, so the walls say where the cells begin.
    const auto walls = bounds_of_walls(pixels);
    if (walls && block_size(pixels, *walls) % cell == 0) {
      missing = {(cell - walls->first.x % cell) % cell, (cell - walls->first.y % cell) % cell};
    }
  }

  Square cell_of(Square pixel) const {
    return {(pixel.x + missing.x) / cell, (pixel.y + missing.y) / cell};
  }
  Bounds pixels_of(Square square) const {
    const Square first{square.x * cell - missing.x, square.y * cell - missing.y};
    return {
        {std::max<std::int64_t>(first.x, 0), std::max<std::int64_t>(first.y, 0)},
        {std::min(first.x + cell - 1, whole.last.x), std::min(first.y + cell - 1, whole.last.y)}};
  }

  std::int64_t cell;
  Bounds whole;
  /// How many pixels the first column and the first row of cells lack.
  Square missing;
};

std::int64_t count_open(const Grid& grid, const Bounds& bounds) {
  std::int64_t open = 0;
  for (std::int64_t y = bounds.first.y; y <= bounds.last.y; ++y) {
    for (std::int64_t x = bounds.first.x; x <= bounds.last.x; ++x)
      open += grid.is_open({x, y}) ? 1 : 0;
  }
  return open;
}

/// The cells that a patch covers most of, or else those that it covers best. They are open.
void shrink_ends(std::vector<Square>& ends, const Tiling& tiling, Grid& cells) {
  if (ends.empty()) return;
  std::map<Square, std::int64_t> covered;
  for (const Square pixel : ends) ++covered[tiling.cell_of(pixel)];
  std::int64_t most = 0;
  for (const auto& [square, pixels] : covered) most = std::max(most, pixels);

  ends.clear();
  for (const auto& [square, pixels] : covered) {
    if (pixels < most && 2 * pixels <= tiling.cell * tiling.cell) continue;
    ends.push_back(square);
    cells.set_open(square, true);
  }
  tidy_squares(ends);
}

/// Each cell looks as its middle pixel does.
Image shrunk_image(const Image& image, const Tiling& tiling, const Grid& cells) {
  Image small{cells.width(), cells.height(), image.channels};
  for (Square square; square.y < cells.height(); ++square.y) {
    for (square.x = 0; square.x < cells.width(); ++square.x) {
      const auto [first, last] = tiling.pixels_of(square);
      const std::int64_t middle = (first.y + last.y) / 2 * image.width + (first.x + last.x) / 2;
      const std::uint8_t* pixel = image.pixels.data() + middle * image.channels;
      small.pixels.insert(small.pixels.end(), pixel, pixel + image.channels);
    }
  }
  return small;
}

}  // namespace

void shrink_to_cells(Map& map, std::int64_t cell) {
  const Tiling tiling(map.grid, cell);
  const Square last = tiling.cell_of(tiling.whole.last);
  Grid cells(last.x + 1, last.y + 1);
  std::int64_t mixed = 0;
  for (Square square; square.y <= last.y; ++square.y) {
    for (square.x = 0; square.x <= last.x; ++square.x) {
      const Bounds pixels = tiling.pixels_of(square);
      const std::int64_t area = pixels.width() * pixels.height();
      const std::int64_t open = count_open(map.grid, pixels);
      if (2 * open <= area) cells.set_open(square, false);
      mixed += open > 0 && open < area ? 1 : 0;
    }
  }

  if (cells.width() * cell != map.grid.width() || cells.height() * cell != map.grid.height()) {
    map.notes.push_back(fmt::format(
        "{}x{} pixels make {}x{} squares, of which those at the edges have fewer than {} a side",
        map.grid.width(), map.grid.height(), cells.width(), cells.height(), cell));
  }
  if (mixed > 0) {
    map.notes.push_back(
        fmt::format("light and dark pixels share {}, each read as most of its pixels are; walls "
                    "much thinner than {} pixels are lost",
                    counted(mixed, "square"), cell));
  }
  shrink_ends(map.starts, tiling, cells);
  shrink_ends(map.goals, tiling, cells);
  if (map.image) map.image = shrunk_image(*map.image, tiling, cells);
  map.grid = std::move(cells);
}

}  // namespace leaper::formats
