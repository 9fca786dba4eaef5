#include "formats/images/bitmap.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "formats/text/byte_compare.hpp"

namespace leaper::formats {
namespace {

/// One bit for each of `count` pixels, set where `test(x)` holds.
template <class Test>
void append_bits(std::int64_t count, Test test, std::vector<std::uint64_t>& words) {
  for (std::int64_t first = 0; first < count; first += 64) {
    std::uint64_t word = 0;
    for (std::int64_t x = std::min(first + 64, count); x-- > first;) {
      word = word * 2 + static_cast<std::uint64_t>(test(x));
    }
    words.push_back(word);
  }
}

Colour colour_in(const std::vector<std::uint8_t>& rgb, std::int64_t x) {
  return {rgb[3 * x], rgb[3 * x + 1], rgb[3 * x + 2]};
}

/// Passes each run of one colour with its length.
void add_runs(const std::vector<std::uint8_t>& rgb,
              const std::function<void(Colour, std::int64_t)>& add) {
  const std::int64_t width = std::ssize(rgb) / 3;
  for (std::int64_t first = 0, end = 1; first < width; first = end++) {
    const Colour colour = colour_in(rgb, first);
    while (end < width && colour_in(rgb, end) == colour) ++end;
    add(colour, end - first);
  }
}

}  // namespace

void Bitmap::begin(std::int64_t width, std::int64_t height, int channels) {
  width_ = width;
  height_ = height;
  channels_ = channels;
  arriving_.resize(static_cast<std::size_t>(width));
}

void Bitmap::add_row(std::span<const std::uint8_t> pixels) {
  if (channels_ == 1) return store_greys(pixels);
  flatten_row(pixels, channels_, arriving_);
  if (channels_ % 2 == 0) {
    for (std::size_t x = 0; x < arriving_.size(); ++x) {
      const int alpha = pixels[(x + 1) * channels_ - 1];
      has_clear_ |= alpha == 0;
      has_opaque_white_ |= alpha >= 128 && arriving_[x].green() >= 240;
    }
  }
  store(arriving_);
}

void Bitmap::store_greys(std::span<const std::uint8_t> greys) {
  const std::uint8_t first = greys.front();
  const auto other =
      std::find_if(greys.begin(), greys.end(), [&](int grey) { return grey != first; });
  const std::uint8_t second = other == greys.end() ? first : *other;
  std::vector<std::uint64_t> bits((greys.size() + 63) / 64);
  std::vector<std::uint64_t> rare(bits.size());
  // The comparison reads whole words, and must set no bit past the row's end.
  std::vector<char> padded(64 * bits.size(), static_cast<char>(~second));
  std::copy(greys.begin(), greys.end(), padded.begin());
  if (compare_bytes(padded.data(), greys.size(), {{second, second}, {first, first}}, bits.data(),
                    rare.data())) {
    rows_.push_back({.bytes = {greys.begin(), greys.end()}});
  } else {
    rows_.push_back({{Colour::of_grey(first), Colour::of_grey(second)}, std::move(bits)});
  }
}

void Bitmap::store(std::span<const Colour> colours) {
  StoredRow& row = rows_.emplace_back();
  const Colour first = colours.front();
  const auto other = std::ranges::find_if(colours, [&](Colour colour) { return colour != first; });
  const Colour second = other == colours.end() ? first : *other;
  // These loops do not stop early, so that they compile to vector code.
  int in_pair = 0;
  for (const Colour colour : colours) {
    in_pair += static_cast<int>(colour == first) | static_cast<int>(colour == second);
  }
  if (in_pair == width_) {
    row.pair = {first, second};
    row.bits.reserve((colours.size() + 63) / 64);
    const auto is_second = [&](std::int64_t x) { return colours[x] != first; };
    append_bits(width_, is_second, row.bits);
    return;
  }
  int greys = 0;
  for (const Colour colour : colours) greys += static_cast<int>(colour.is_grey());
  append_colours(colours, greys == width_ ? 1 : 3, row.bytes);
}

Bitmap Bitmap::upright() && {
  if (orientation_ == 1) return std::move(*this);
  const bool transposes = orientation_ >= 5;
  const auto is_any_of = [&](auto... codes) { return ((orientation_ == codes) || ...); };
  const bool mirrors_x = is_any_of(2, 3, 7, 8);
  const bool mirrors_y = is_any_of(3, 4, 6, 7);
  Bitmap turned;
  turned.begin(transposes ? height_ : width_, transposes ? width_ : height_, channels_);
  turned.has_clear_ = has_clear_;
  turned.has_opaque_white_ = has_opaque_white_;
  for (std::int64_t y = 0; y < turned.height_; ++y) {
    for (std::int64_t x = 0; x < turned.width_; ++x) {
      const Square from = transposes ? Square{y, x} : Square{x, y};
      turned.arriving_[x] =
          at({mirrors_x ? width_ - 1 - from.x : from.x, mirrors_y ? height_ - 1 - from.y : from.y});
    }
    turned.store(turned.arriving_);
  }
  return turned;
}

Colour Bitmap::at(Square pixel) const {
  const StoredRow& row = rows_[pixel.y];
  if (!row.bits.empty()) return row.pair[row.bits[pixel.x / 64] >> pixel.x % 64 & 1];
  return is_grey(row) ? Colour::of_grey(row.bytes[pixel.x]) : colour_in(row.bytes, pixel.x);
}

void Bitmap::count_colours(const std::function<void(Colour, std::int64_t)>& add) const {
  std::array<std::int64_t, 256> greys{};
  for (const StoredRow& row : rows_) {
    if (!row.bits.empty()) {
      std::int64_t seconds = 0;
      for (const std::uint64_t word : row.bits) seconds += std::popcount(word);
      if (seconds < width_) add(row.pair[0], width_ - seconds);
      if (seconds > 0) add(row.pair[1], seconds);
    } else if (is_grey(row)) {
      for (const std::uint8_t grey : row.bytes) ++greys[grey];
    } else {
      add_runs(row.bytes, add);
    }
  }
  for (int grey = 0; grey < 256; ++grey) {
    if (greys[grey] > 0) add(Colour::of_grey(grey), greys[grey]);
  }
}

Grid Bitmap::where(const std::function<bool(Colour)>& test) const {
  std::array<bool, 256> greys{};
  for (int grey = 0; grey < 256; ++grey) greys[grey] = test(Colour::of_grey(grey));
  std::vector<std::uint64_t> words;
  words.reserve(static_cast<std::size_t>((width_ + 63) / 64 * height_));
  for (const StoredRow& row : rows_) {
    const auto grey_passes = [&](std::int64_t x) { return greys[row.bytes[x]]; };
    const auto colour_passes = [&](std::int64_t x) {
      const Colour colour = colour_in(row.bytes, x);
      return colour.is_grey() ? greys[colour.blue()] : test(colour);
    };
    if (!row.bits.empty()) {
      const std::uint64_t firsts = test(row.pair[0]) ? ~std::uint64_t{0} : 0;
      const std::uint64_t seconds = test(row.pair[1]) ? ~std::uint64_t{0} : 0;
      for (const std::uint64_t word : row.bits)
        words.push_back((~word & firsts) | (word & seconds));
      words.back() &= ~std::uint64_t{0} >> (63 - (width_ - 1) % 64);
    } else if (is_grey(row)) {
      append_bits(width_, grey_passes, words);
    } else {
      append_bits(width_, colour_passes, words);
    }
  }
  return Grid::from_bits(width_, height_, std::move(words));
}

Image Bitmap::to_image() const {
  Image image{width_, height_, channels_ < 3 ? 1 : 3};
  image.pixels.reserve(static_cast<std::size_t>(area() * image.channels));
  std::vector<Colour> colours(static_cast<std::size_t>(width_));
  for (std::int64_t y = 0; y < height_; ++y) {
    for (std::int64_t x = 0; x < width_; ++x) colours[x] = at({x, y});
    append_colours(colours, image.channels, image.pixels);
  }
  return image;
}

}  // namespace leaper::formats
