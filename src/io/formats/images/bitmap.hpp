#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "formats/images/colour.hpp"
#include "formats/images/decoders.hpp"
#include "leaper/map.hpp"

namespace leaper::formats {

/// A picture's pixels, as they look against white. They must be kept, as the whole picture decides
/// which of them are floor. A row of two colours takes one bit a pixel, a grey row one byte, and
/// any other three.
class Bitmap final : public PixelSink {
 public:
  void begin(std::int64_t width, std::int64_t height, int channels) override;
  void add_row(std::span<const std::uint8_t> pixels) override;
  void set_orientation(int code) override { orientation_ = code; }

  /// The picture as a viewer shows it, once every row has arrived.
  Bitmap upright() &&;

  std::int64_t width() const { return width_; }
  std::int64_t height() const { return height_; }
  std::int64_t area() const { return width_ * height_; }
  /// Whether it has both clear pixels and opaque white ones, which now look alike.
  bool has_white_on_clear() const { return has_clear_ && has_opaque_white_; }
  Colour at(Square pixel) const;

  /// Passes each colour with a number of pixels. One colour may come several times.
  void count_colours(const std::function<void(Colour, std::int64_t)>& add) const;
  /// A grid that is open wherever the colour passes the test.
  Grid where(const std::function<bool(Colour)>& test) const;
  Image to_image() const;

 private:
  struct StoredRow {
    /// If there are only two colours, a pixel's bit chooses between them.
    std::array<Colour, 2> pair{};
    std::vector<std::uint64_t> bits{};
    /// Otherwise the pixels have one byte each, or three.
    std::vector<std::uint8_t> bytes{};
  };

  void store_greys(std::span<const std::uint8_t> greys);
  void store(std::span<const Colour> colours);
  bool is_grey(const StoredRow& row) const { return std::ssize(row.bytes) == width_; }

  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  int channels_ = 1;
  int orientation_ = 1;
  bool has_clear_ = false;
  bool has_opaque_white_ = false;
  std::vector<StoredRow> rows_;
  std::vector<Colour> arriving_;
};

}  // namespace leaper::formats
