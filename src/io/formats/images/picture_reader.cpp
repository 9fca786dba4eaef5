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
  if (options.cell && !is_picture) {
    throw Error("--cell is for a picture, which this is not; leave it out", where).naming({"cell"});
  }
}

Map read_image(Input& input, const ReadOptions& options) {
  PixelMap pixels(Shades::of_picture(), options.keep_appearance);
  decode_image(input, pixels);
  return map_of_picture(std::move(pixels), options, input.at(0));
}

Map read_pixels(const Image& image, const ReadOptions& options) {
  check_grid_size(image.width, image.height);
  const std::int64_t row_bytes = image.width * image.channels;
  if (image.channels < 1 || image.channels > 4 ||
      static_cast<std::uint64_t>(row_bytes * image.height) != image.pixels.size()) {
    throw Error(fmt::format("an image of {}x{} has 1 to 4 bytes a pixel, not {} each and {} in all",
                            image.width, image.height, image.channels, image.pixels.size()));
  }
  PixelMap pixels(Shades::of_picture(), options.keep_appearance);
  pixels.begin(image.width, image.height, image.channels);
  for (std::int64_t y = 0; y < image.height; ++y) {
    pixels.add_row({image.pixels.data() + y * row_bytes, static_cast<std::size_t>(row_bytes)});
  }
  return map_of_picture(std::move(pixels), options, {});
}

}  // namespace leaper::formats
