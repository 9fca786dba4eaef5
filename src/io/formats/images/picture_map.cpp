#include "formats/images/picture_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "board/grid_internals.hpp"
#include "formats/images/outline.hpp"
#include "formats/images/shrink.hpp"
#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

std::string middle_of(const std::vector<Square>& pixels) {
  Square sum;
  for (const Square pixel : pixels) sum = {sum.x + pixel.x, sum.y + pixel.y};
  return to_string(Square{sum.x / std::ssize(pixels), sum.y / std::ssize(pixels)});
}

/// Opens two patches and makes them the ends, unless they are the walls themselves.
void mark_patches(Map& map, std::vector<Patch> patches) {
  if (patches.empty()) return;
  std::int64_t coloured = 0;
  std::int64_t grey_walls = count_walls(map.grid);
  for (const Patch& patch : patches) {
    coloured += std::ssize(patch.pixels);
    for (const Square pixel : patch.pixels) grey_walls -= map.grid.is_open(pixel) ? 0 : 1;
  }
  const bool two = patches.size() == 2;
  const bool are_dots = two && patches[0].is_compact() && patches[1].is_compact() &&
                        patches[0].hue() != patches[1].hue();
  if (!two || (coloured >= grey_walls && !are_dots)) {
    if (2 * coloured > map.grid.width() * map.grid.height()) return;
    map.notes.push_back(fmt::format(
        "colour is read by its brightness, as only two small patches mark ends, and this picture "
        "has {}{}",
        patches.size(), two ? " large ones" : ""));
    return;
  }

  if (patches[1].is_green() && !patches[0].is_green()) std::swap(patches[0], patches[1]);
  for (const Patch& patch : patches) {
    for (const Square pixel : patch.pixels) map.grid.set_open(pixel, true);
  }
  map.notes.push_back(fmt::format(
      "the coloured patches are open; the one at pixel {} marks the start, and at {} the goal",
      middle_of(patches[0].pixels), middle_of(patches[1].pixels)));
  map.starts = std::move(patches[0].pixels);
  map.goals = std::move(patches[1].pixels);
}

void note_block_size(Map& map, const Bounds& walls) {
  constexpr std::int64_t least_blocks = 3;  // one block alone says nothing of the scale
  const std::int64_t size = block_size(map.grid, walls);
  if (size < 2 || std::min(walls.width(), walls.height()) < least_blocks * size) return;
  map.notes.push_back(fmt::format(
      "each pixel is a square, but the picture is made of {0}x{0} blocks; --cell {0} counts those",
      size));
}

void close_outside(Grid& grid, const Bounds& bounds) {
  std::vector<std::uint64_t> inside(grid.row(0).size());
  for (auto x = static_cast<std::size_t>(bounds.first.x); std::cmp_less_equal(x, bounds.last.x);
       ++x) {
    inside[x / 64] |= std::uint64_t{1} << x % 64;
  }
  std::uint64_t* word = GridInternals::bits_to_edit(grid).data();
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    for (const std::uint64_t mask : inside)
      *word++ &= bounds.contains({bounds.first.x, y}) ? mask : 0;
  }
  GridInternals::finish_editing(grid);
}

/// A patch in the margin, such as an arrow, stands for the gap that it is nearer to.
void bring_inside(std::vector<Square>& ends, const Bounds& maze, const Border& border) {
  if (ends.empty()) return;
  const Square patch = ends[ends.size() / 2];
  std::erase_if(ends, [&](Square end) { return !maze.contains(end); });
  if (!ends.empty()) return;
  const auto distance_to = [&](const std::vector<Square>& gap) {
    const Square middle = gap[gap.size() / 2];
    return std::hypot(middle.x - patch.x, middle.y - patch.y);
  };
  ends = border.gaps[distance_to(border.gaps[0]) <= distance_to(border.gaps[1]) ? 0 : 1];
}

/// Closes the margin round a maze. Returns the bounds whose gaps are the ends.
Bounds close_margin(Map& map, const Bounds& walls) {
  const Bounds whole = Bounds::of(map.grid);
  if (walls == whole) return whole;
  if (const auto maze = outer_wall(map.grid, walls)) {
    close_outside(map.grid, *maze);
    const Border border(map.grid, *maze);
    bring_inside(map.starts, *maze, border);
    bring_inside(map.goals, *maze, border);
    map.notes.push_back(
        fmt::format("this is a maze from {} to {}, closed but for two gaps, so the margin round it "
                    "is not floor",
                    to_string(maze->first), to_string(maze->last)));
    return *maze;
  }
  const Bounds part = bounds_of_long_walls(map.grid).value_or(walls);
  if (part != walls && outer_wall(map.grid, part)) {
    map.notes.push_back(fmt::format(
        "there is a maze from {} to {}, but other marks lie outside it, so a route may go round "
        "it; crop the picture to prevent that",
        to_string(part.first), to_string(part.last)));
  }
  return whole;
}

void mark_gaps(Map& map, const Bounds& bounds, const ReadOptions& options, const Location& where) {
  Border border(map.grid, bounds);
  if (border.gap_count == 2) {
    map.starts = std::move(border.gaps[0]);
    map.goals = std::move(border.gaps[1]);
    return;
  }
  if (!options.need_start && !options.need_goal) return;
  const bool has_wall = border.open_length < border.length;
  if (border.gap_count == 1 && has_wall && options.need_start != options.need_goal) {
    (options.need_start ? map.starts : map.goals) = std::move(border.gaps[0]);
    return;
  }

  std::string_view way_out = "--from X,Y and --to X,Y";
  if (options.need_start != options.need_goal) {
    way_out = options.need_start ? "--from X,Y" : "--to X,Y";
  }
  std::string cause =
      has_wall ? fmt::format("the image's border has {}, but the ends need two; pass {}",
                             border.describe(to_string), way_out)
               : fmt::format(
                     "the image's border is light all round, and its walls are not closed "
                     "but for two gaps; crop it to the maze, or pass {}",
                     way_out);
  for (const std::string& note : map.notes) cause += " (" + note + ')';
  throw Error(cause, where).naming(end_options(options.need_start, options.need_goal));
}

}  // namespace

Map map_of_picture(PixelMap&& pixels, const ReadOptions& options, const Location& where) {
  std::vector<Patch> patches = pixels.colours().patches();
  const bool has_unknown_grey = pixels.has_unknown_grey();
  Map map = std::move(pixels).finish();
  if (has_unknown_grey) {
    map.notes.emplace_back(
        "grey 205 is read as open, but on a robot's map it is unknown space; to keep out of it, "
        "open the map's YAML file");
  }
  mark_patches(map, std::move(patches));
  if (const std::int64_t cell = options.cell.value_or(1); cell > 1) shrink_to_cells(map, cell);

  Bounds bounds = Bounds::of(map.grid);
  if (const auto walls = bounds_of_walls(map.grid)) {
    if (!options.cell) note_block_size(map, *walls);
    bounds = close_margin(map, *walls);
  }
  if (map.starts.empty()) mark_gaps(map, bounds, options, where);
  return map;
}

}  // namespace leaper::formats
