#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "board/grid_internals.hpp"
#include "formats/images/ambiguity.hpp"
#include "formats/images/margin.hpp"
#include "formats/images/outline.hpp"
#include "formats/images/shrink.hpp"
#include "formats/readers.hpp"

namespace leaper::formats {
namespace {

/// Makes the two patches the ends.
void mark_patches(Map& map, std::vector<Patch> patches) {
  if (patches[1].is_green() && !patches[0].is_green()) std::swap(patches[0], patches[1]);
  map.notes.push_back(fmt::format(
      "the coloured patches are open; the one at pixel {} marks the start, and at {} the goal",
      to_string(patches[0].middle()), to_string(patches[1].middle())));
  map.starts = std::move(patches[0].pixels);
  map.goals = std::move(patches[1].pixels);
}

/// Any other patches might be meant as ends, so the gaps in the border cannot be trusted.
[[noreturn]] void refuse_patches(const std::vector<Patch>& patches, const Tones& tones,
                                 const Location& where) {
  constexpr std::size_t most_listed = 6;
  std::string places;
  for (std::size_t index = 0; index < std::min(patches.size(), most_listed); ++index) {
    places += ' ' + to_string(patches[index].middle());
  }
  int darkest = tones.floor.grey();
  for (const Patch& patch : patches) darkest = std::min(darkest, patch.colours.mean().grey());
  std::string cause = fmt::format(
      "this picture has {} coloured {} (at{}{}), but only two small ones mark the ends; if colour "
      "is wall, pass --from X,Y and --to X,Y",
      patches.size(), patches.size() == 1 ? "patch" : "patches", places,
      patches.size() > most_listed ? " ..." : "");
  if (!tones.invert && tones.wall && darkest > tones.wall->grey()) {
    cause += fmt::format(", and if it is floor, --threshold {}",
                         threshold_between(Colour::of_grey(darkest), *tones.wall));
  }
  throw refusal_saying(cause, where);
}

SquareSet squares_open_in(const Grid& grid) {
  std::vector<std::uint64_t> words;
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    words.insert(words.end(), grid.row(y).begin(), grid.row(y).end());
  }
  return SquareSet(grid.width(), std::move(words));
}

/// One square for each pixel, with the ends that patches mark.
Map map_of_pixels(const Bitmap& bitmap, const Tones& tones, const ReadOptions& options,
                  const Location& where) {
  Map map{bitmap.where([&](Colour colour) {
    return tones.is_floor(colour) || (options.unknown_is_open && tones.is_unknown(colour));
  })};
  map.format = Format::image;
  if (options.keep_appearance) map.image = bitmap.to_image();
  if (tones.has_unknown_space) {
    map.unknown =
        squares_open_in(bitmap.where([&](Colour colour) { return tones.is_unknown(colour); }));
  } else if (options.unknown_is_open) {
    map.notes.emplace_back("--unknown changes nothing, as this picture has no area of grey 205");
  }

  std::vector<Patch> patches = find_patches(bitmap, tones);
  for (const Patch& patch : patches) {
    for (const Square pixel : patch.pixels) map.grid.set_open(pixel, true);
  }
  const bool needs_an_end = options.need_start || options.need_goal;
  if (!options.threshold) {
    if (!mark_the_ends(patches) && !patches.empty() && needs_an_end) {
      refuse_patches(patches, tones, where);
    }
    if (!options.invert) check_light_walls(map.grid, patches, tones, where);
    check_pale_walls(map.grid, bitmap, tones, where);
  }
  if (mark_the_ends(patches)) {
    if (needs_an_end) check_outlined_patches(map.grid, patches, where);
    mark_patches(map, std::move(patches));
  }
  return map;
}

void note_block_size(Map& map) {
  constexpr std::int64_t least_blocks = 3;  // one block alone says nothing of the scale
  const auto walls = bounds_of_walls(map.grid);
  const std::int64_t size = walls ? block_size(map.grid, *walls) : 1;
  if (size < 2 || std::min(walls->width(), walls->height()) < least_blocks * size) return;
  map.notes.push_back(fmt::format(
      "each pixel is a square, but the picture is made of {0}x{0} blocks; --cell {0} counts those",
      size));
}

void mark_gaps(Map& map, Border border, const ReadOptions& options, const Location& where) {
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

  const std::string way_out = options_for_ends(options.need_start, options.need_goal);
  std::string cause =
      has_wall ? fmt::format("the image's border has {}, but the ends need two; pass {}",
                             border.describe(to_string), way_out)
               : fmt::format(
                     "the image's border is floor all round, and its walls are not closed "
                     "but for two gaps; crop it to the maze, or pass {}",
                     way_out);
  for (const std::string& note : map.notes) cause += " (" + note + ')';
  throw refusal_saying(cause, where);
}

/// Reads a picture as a person would: its tones give the walls, colours or gaps mark its ends, and
/// a maze's margin is no floor. Throws if the picture leaves the walls or a needed end in doubt.
Map map_of_picture(const Bitmap& bitmap, const ReadOptions& options, const Location& where) {
  Map map = map_of_pixels(bitmap, find_tones(bitmap, options, where), options, where);
  if (options.cell.value_or(1) > 1) shrink_to_cells(map, *options.cell, where);

  if (!options.cell) note_block_size(map);
  Border border = close_margin(map, options, where);
  if (map.starts.empty()) mark_gaps(map, std::move(border), options, where);
  return map;
}

}  // namespace

Map read_image(Input& input, const ReadOptions& options) {
  Bitmap bitmap;
  decode_image(input, bitmap);
  return map_of_picture(std::move(bitmap).upright(), options, input.at(0));
}

Map read_pixels(const Image& image, const ReadOptions& options) {
  check_grid_size(image.width, image.height);
  const std::int64_t row_bytes = image.width * image.channels;
  if (image.channels < 1 || image.channels > 4 ||
      static_cast<std::uint64_t>(row_bytes * image.height) != image.pixels.size()) {
    throw refusal("an image of {}x{} has 1 to 4 bytes a pixel, not {} each and {} in all",
                  image.width, image.height, image.channels, image.pixels.size());
  }
  Bitmap bitmap;
  bitmap.begin(image.width, image.height, image.channels);
  for (std::int64_t y = 0; y < image.height; ++y) {
    bitmap.add_row({image.pixels.data() + y * row_bytes, static_cast<std::size_t>(row_bytes)});
  }
  return map_of_picture(bitmap, options, {});
}

}  // namespace leaper::formats
