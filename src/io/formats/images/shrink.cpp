#include "formats/images/shrink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "formats/images/outline.hpp"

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
  Square middle_of(Square square) const {
    const auto [first, last] = pixels_of(square);
    return {(first.x + last.x) / 2, (first.y + last.y) / 2};
  }

  std::int64_t cell;
  Bounds whole;
  /// How many pixels the first column and the first row of cells lack.
  Square missing;
};

/// A pixel whose wall or passage the cells would lose. There is none if each cell is like its
/// middle pixel, and so are the pixels from there to the middle of each neighbour of the same kind.
std::optional<Square> find_lost_pixel(const Grid& pixels, const Tiling& tiling, const Grid& cells) {
  for (Square square; square.y < cells.height(); ++square.y) {
    for (square.x = 0; square.x < cells.width(); ++square.x) {
      const bool open = cells.is_open(square);
      const Bounds own = tiling.pixels_of(square);
      const Square middle = tiling.middle_of(square);
      if (pixels.is_open(middle) != open) return middle;
      for (const Step step : four_sides) {
        // Off the map counts as open here, so that a thin outer wall does not turn into a gap.
        const bool is_inside = Bounds::of(cells).contains(square + step);
        if ((!is_inside || cells.is_open(square + step)) != open) continue;
        for (Square pixel = middle; own.contains(pixel); pixel = pixel + step) {
          if (pixels.is_open(pixel) != open) return pixel;
        }
      }
    }
  }
  return std::nullopt;
}

SquareSet shrunk_set(const SquareSet& pixels, const Tiling& tiling, const Grid& cells) {
  SquareSet squares(cells.width());
  for (Square square; square.y < cells.height(); ++square.y) {
    for (square.x = 0; square.x < cells.width(); ++square.x) {
      if (pixels.contains(tiling.middle_of(square))) squares.insert(square);
    }
  }
  return squares;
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
      const auto [x, y] = tiling.middle_of(square);
      const std::uint8_t* pixel = image.pixels.data() + (y * image.width + x) * image.channels;
      small.pixels.insert(small.pixels.end(), pixel, pixel + image.channels);
    }
  }
  return small;
}

}  // namespace

void shrink_to_cells(Map& map, std::int64_t cell, const Location& where) {
  const Tiling tiling(map.grid, cell);
  const Square last = tiling.cell_of(tiling.whole.last);
  Grid cells(last.x + 1, last.y + 1);
  for (Square square; square.y <= last.y; ++square.y) {
    for (square.x = 0; square.x <= last.x; ++square.x) {
      const Bounds pixels = tiling.pixels_of(square);
      if (2 * count_open(map.grid, pixels) <= pixels.area()) cells.set_open(square, false);
    }
  }
  if (const auto lost = find_lost_pixel(map.grid, tiling, cells)) {
    throw refusal(where,
                  "--cell {0} would lose the {1} at pixel {2}, as this picture is not "
                  "made of {0}x{0} blocks; leave it out, and count in pixels",
                  cell, map.grid.is_open(*lost) ? "passage" : "wall", to_string(*lost));
  }

  if (cells.width() * cell != map.grid.width() || cells.height() * cell != map.grid.height()) {
    map.notes.push_back(fmt::format(
        "{}x{} pixels make {}x{} squares, of which those at the edges have fewer than {} a side",
        map.grid.width(), map.grid.height(), cells.width(), cells.height(), cell));
  }
  map.unknown = shrunk_set(map.unknown, tiling, cells);
  shrink_ends(map.starts, tiling, cells);
  shrink_ends(map.goals, tiling, cells);
  if (map.image) map.image = shrunk_image(*map.image, tiling, cells);
  map.grid = std::move(cells);
}

}  // namespace leaper::formats
