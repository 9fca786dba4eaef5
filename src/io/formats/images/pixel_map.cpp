#include "formats/images/pixel_map.hpp"

#include <algorithm>
#include <utility>

#include "formats/text/map_builder.hpp"

namespace leaper::formats {

Shades Shades::of_picture() {
  Shades shades;
  std::fill_n(shades.terrain.begin(), 128, Terrain::wall);
  return shades;
}

PixelMap::PixelMap(const Shades& shades, bool keep_image)
    : shades_(shades),
      has_unknown_(std::count(shades.terrain.begin(), shades.terrain.end(), Terrain::unknown) > 0) {
  if (keep_image) image_.emplace();
}

void PixelMap::begin(std::int64_t width, std::int64_t height, int channels) {
  width_ = width;
  height_ = height;
  channels_ = channels;
  const int colours = channels < 3 ? 1 : 3;
  shade_.resize(static_cast<std::size_t>(width));
  flat_.resize(shade_.size() * colours);
  if (image_) *image_ = {width, height, colours};
}

/// Fills flat_ with the row as seen against white, and shade_ with its shades.
void PixelMap::flatten(std::span<const std::uint8_t> pixels) {
  const std::size_t colours = channels_ < 3 ? 1 : 3;
  if (channels_ % 2 == 1) {
    std::copy(pixels.begin(), pixels.end(), flat_.begin());
  } else {
    std::uint8_t* out = flat_.data();
    for (std::size_t at = 0; at < pixels.size(); at += colours + 1) {
      const int alpha = pixels[at + colours];
      for (std::size_t colour = 0; colour < colours; ++colour) {
        *out++ = 255 - ((255 - pixels[at + colour]) * alpha + 127) / 255;
      }
    }
  }
  if (colours == 1) {
    std::copy(flat_.begin(), flat_.end(), shade_.begin());
    return;
  }
  const std::uint8_t* rgb = flat_.data();
  const bool weighs_colours = shades_.weighs_colours;
  for (std::uint16_t& grey : shade_) {
    grey = weighs_colours ? (299 * rgb[0] + 587 * rgb[1] + 114 * rgb[2] + 500) / 1000
                          : (rgb[0] + rgb[1] + rgb[2] + 1) / 3;
    rgb += 3;
  }
  colours_.add_row(flat_);
}

void PixelMap::add_row(std::span<const std::uint8_t> pixels) {
  flatten(pixels);
  if (image_) {
    const std::int64_t promised = width_ * height_ * image_->channels;
    std::copy(flat_.begin(), flat_.end(), grow(image_->pixels, flat_.size(), promised));
  }

  const auto width = static_cast<std::size_t>(width_);
  if (shades_.terrain[Shades::transparent] == Terrain::unknown && channels_ % 2 == 0) {
    for (std::size_t x = 0; x < width; ++x) {
      if (pixels[(x + 1) * channels_ - 1] < 255) shade_[x] = Shades::transparent;
    }
  }
  const std::int64_t promised_words = (width_ + 63) / 64 * height_;
  for (std::size_t first = 0; first < width; first += 64) {
    std::uint64_t open = 0;
    std::uint64_t unknown = 0;
    for (std::size_t x = std::min(first + 64, width); x-- > first;) {
      const Terrain terrain = shades_.terrain[shade_[x]];
      seen_[shade_[x]] = true;
      open = open * 2 + static_cast<std::uint64_t>(terrain == Terrain::open);
      unknown = unknown * 2 + static_cast<std::uint64_t>(terrain == Terrain::unknown);
    }
    *grow(open_, 1, promised_words) = shades_.unknown_is_open ? open | unknown : open;
    if (has_unknown_) *grow(unknown_, 1, promised_words) = unknown;
  }
  if (has_shade(Shades::unknown_grey)) {
    unknown_greys_ += std::count(shade_.begin(), shade_.end(), Shades::unknown_grey);
  }
}

bool PixelMap::has_unknown_grey() const {
  const bool stands_alone =
      !has_shade(Shades::unknown_grey - 1) && !has_shade(Shades::unknown_grey + 1);
  return unknown_greys_ > 0 && (stands_alone || 20 * unknown_greys_ >= width_ * height_);
}

Map PixelMap::finish() && {
  Map map{Grid::from_bits(width_, height_, std::move(open_))};
  map.format = Format::image;
  map.image = std::move(image_);
  map.notes = std::move(notes_);
  map.unknown = SquareSet(width_, std::move(unknown_));
  return map;
}

}  // namespace leaper::formats
