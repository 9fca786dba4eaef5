#include "formats/images/picture_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "board/grid_internals.hpp"
#include "formats/images/picture_map.hpp"

namespace leaper::formats {

void check_picture_options(const ReadOptions& options, bool is_picture, const Location& where) {
  if (options.cell && (*options.cell < 1 || *options.cell > Grid::max_side)) {
    throw Error(
        fmt::format("--cell is {}, but must be from 1 to {} pixels", *options.cell, Grid::max_side))
        .naming({"cell"});
  }
  if (options.threshold && (*options.threshold < 0 || *options.threshold > 255)) {
    throw Error(fmt::format("--threshold is {}, but must be from 0 to 255", *options.threshold))
        .naming({"threshold"});
  }
  for (const auto& [name, is_given] : {std::pair{"cell", options.cell.has_value()},
                                       {"threshold", options.threshold.has_value()},
                                       {"invert", options.invert}}) {
    if (is_picture || !is_given) continue;
    throw Error(fmt::format("--{} is for a picture, which this is not; leave it out", name), where)
        .naming({name});
  }
}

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
    throw Error(fmt::format("an image of {}x{} has 1 to 4 bytes a pixel, not {} each and {} in all",
                            image.width, image.height, image.channels, image.pixels.size()));
  }
  Bitmap bitmap;
  bitmap.begin(image.width, image.height, image.channels);
  for (std::int64_t y = 0; y < image.height; ++y) {
    bitmap.add_row({image.pixels.data() + y * row_bytes, static_cast<std::size_t>(row_bytes)});
  }
  return map_of_picture(bitmap, options, {});
}

}  // namespace leaper::formats
