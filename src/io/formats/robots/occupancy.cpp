#include "formats/robots/occupancy.hpp"

#include <algorithm>
#include <utility>

namespace leaper::formats {

OccupancyGrid::OccupancyGrid(const Shades& shades, const ReadOptions& options)
    : shades_(shades), unknown_is_open_(options.unknown_is_open) {
  if (options.keep_appearance) image_.emplace();
}

void OccupancyGrid::begin(std::int64_t width, std::int64_t height, int channels) {
  width_ = width;
  height_ = height;
  channels_ = channels;
  row_.resize(static_cast<std::size_t>(width));
  if (image_) *image_ = {width, height, channels < 3 ? 1 : 3};
}

void OccupancyGrid::add_row(std::span<const std::uint8_t> pixels) {
  if (channels_ > 1 || image_) flatten_row(pixels, channels_, row_);
  if (image_) append_colours(row_, image_->channels, image_->pixels);

  const bool heeds_alpha = shades_.transparent_is_unknown && channels_ % 2 == 0;
  const auto terrain_at = [&](std::size_t x) {
    if (channels_ == 1) return shades_.terrain[pixels[x]];
    if (heeds_alpha && pixels[(x + 1) * channels_ - 1] < 255) return Terrain::unknown;
    return shades_.terrain[row_[x].grey()];
  };
  for (std::size_t first = 0; first < row_.size(); first += 64) {
    std::uint64_t open = 0;
    std::uint64_t unknown = 0;
    for (std::size_t x = std::min(first + 64, row_.size()); x-- > first;) {
      const Terrain terrain = terrain_at(x);
      open = open * 2 + static_cast<std::uint64_t>(terrain == Terrain::open);
      unknown = unknown * 2 + static_cast<std::uint64_t>(terrain == Terrain::unknown);
    }
    open_.push_back(unknown_is_open_ ? open | unknown : open);
    unknown_.push_back(unknown);
  }
}

Map OccupancyGrid::finish() && {
  Map map{Grid::from_bits(width_, height_, std::move(open_))};
  map.image = std::move(image_);
  map.unknown = SquareSet(width_, std::move(unknown_));
  return map;
}

}  // namespace leaper::formats
