#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>
#include <vector>

#include "formats/codecs/codec_support.hpp"
#include "formats/images/decoders.hpp"

// Windows and OS/2 bitmaps. No small library that systems package reads them strictly: Leptonica
// prints its errors and reads neither OS/2 headers nor compression, and the others bring a toolkit.
// Every byte of the file is reached through bytes_at(), which checks its bounds.

namespace leaper::formats {
namespace {

class BmpDecoder {
 public:
  BmpDecoder(std::span<const std::uint8_t> file, Location where)
      : file_(file), where_(std::move(where)) {}

  void decode(PixelSink& sink) {
    read_header();
    if (bits_ <= 8) {
      read_palette();
    } else {
      read_masks();
    }
    std::vector<std::uint8_t> expanded;
    if (compression_ == rle8 || compression_ == rle4) {
      expanded = expand_runs();
      bits_ = 8;
      stride_ = width_;
      rows_ = expanded;
    } else {
      rows_ = bytes_at(pixels_at_, stride_ * height_);
    }
    // Some programs declare an alpha channel and leave it at zero. Viewers show those as opaque.
    if (masks_[3] != 0 && !uses_alpha()) masks_[3] = 0;

    sink.begin(width_, height_, 4);
    std::vector<std::uint8_t> row(static_cast<std::size_t>(4 * width_));
    for (std::int64_t y = 0; y < height_; ++y) {
      for (std::int64_t x = 0; x < width_; ++x) {
        std::ranges::copy(colour_of(value_at(x, is_top_down_ ? y : height_ - 1 - y)), &row[4 * x]);
      }
      sink.add_row(row);
    }
  }

 private:
  using Rgba = std::array<std::uint8_t, 4>;
  static constexpr std::uint32_t plain = 0;
  static constexpr std::uint32_t rle8 = 1;
  static constexpr std::uint32_t rle4 = 2;
  static constexpr std::uint32_t bit_fields = 3;
  static constexpr std::uint32_t alpha_bit_fields = 6;
  static constexpr std::int64_t header_at = 14;
  /// The size of the first OS/2 header, which has narrower fields and palette entries.
  static constexpr std::int64_t core_header = 12;

  [[noreturn]] void fail(std::string_view reason) const {
    throw damaged_image("BMP", reason, where_);
  }

  std::span<const std::uint8_t> bytes_at(std::int64_t offset, std::int64_t count) const {
    if (offset + count > std::ssize(file_)) fail("it ends too soon");
    return file_.subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(count));
  }

  static std::uint32_t little_endian(std::span<const std::uint8_t> bytes) {
    std::uint32_t value = 0;
    for (std::size_t at = bytes.size(); at-- > 0;) value = value << 8 | bytes[at];
    return value;
  }

  /// A field of the header. Those that a short header leaves out are 0.
  std::uint32_t field(std::int64_t offset, std::int64_t size) const {
    return offset + size <= header_size_ ? little_endian(bytes_at(header_at + offset, size)) : 0;
  }

  void read_header() {
    pixels_at_ = little_endian(bytes_at(10, 4));
    header_size_ = little_endian(bytes_at(header_at, 4));
    const bool is_core = header_size_ == core_header;
    if ((!is_core && header_size_ < 16) || pixels_at_ < header_at + header_size_) {
      fail("its header has a wrong size");
    }
    width_ = static_cast<std::int32_t>(is_core ? field(4, 2) : field(4, 4));
    height_ = static_cast<std::int32_t>(is_core ? field(6, 2) : field(8, 4));
    is_top_down_ = height_ < 0;
    height_ = std::abs(height_);
    check_held_size(width_, height_, where_);

    bits_ = field(is_core ? 10 : 14, 2);
    compression_ = field(16, 4);
    stride_ = (width_ * bits_ + 31) / 32 * 4;
    const bool is_known =
        (compression_ == plain &&
         (bits_ == 24 || (bits_ <= 32 && std::has_single_bit(static_cast<unsigned>(bits_))))) ||
        (compression_ == rle8 && bits_ == 8) || (compression_ == rle4 && bits_ == 4) ||
        (has_masks() && (bits_ == 16 || bits_ == 32));
    if (!is_known) throw unusual_image("BMP", "this depth and compression", where_);
  }

  bool has_masks() const { return compression_ == bit_fields || compression_ == alpha_bit_fields; }

  void read_palette() {
    const std::int64_t entry_size = header_size_ == core_header ? 3 : 4;
    const std::int64_t first = header_at + header_size_;
    std::int64_t count = std::min(std::int64_t{1} << bits_, (pixels_at_ - first) / entry_size);
    if (const std::int64_t used = field(32, 4); used != 0) count = std::min(count, used);
    for (std::int64_t index = 0; index < count; ++index) {
      const auto bgr = bytes_at(first + index * entry_size, 3);
      palette_.push_back({bgr[2], bgr[1], bgr[0], 255});
    }
  }

  void read_masks() {
    if (!has_masks()) {
      masks_ = {0xFF0000, 0xFF00, 0xFF, 0};
      if (bits_ == 16) masks_ = {0x7C00, 0x3E0, 0x1F, 0};
      return;
    }
    const std::int64_t count = compression_ == alpha_bit_fields || header_size_ >= 56 ? 4 : 3;
    for (std::int64_t index = 0; index < count; ++index) {
      masks_[index] = little_endian(bytes_at(header_at + 40 + 4 * index, 4));
    }
  }

  /// With four bits a pixel, the pixels of a run take a byte's two halves in turn.
  std::uint8_t index_in(std::uint8_t byte, int nth) const {
    if (bits_ == 8) return byte;
    return nth % 2 == 0 ? byte >> 4 : byte & 15;
  }

  /// Returns one palette index a pixel. Viewers disagree on the colour of pixels that the runs
  /// skip, so there may be none.
  std::vector<std::uint8_t> expand_runs() const {
    std::vector<std::uint8_t> indices;
    std::int64_t x = 0;
    const auto add = [&](std::uint8_t byte, int nth) {
      if (x >= stride_ * 8 / bits_) fail("a row is too long");
      if (x++ < width_) indices.push_back(index_in(byte, nth));
    };
    for (std::int64_t at = pixels_at_;;) {
      const auto code = bytes_at(at, 2);
      at += 2;
      if (code[0] > 0) {  // One byte, repeated.
        for (int nth = 0; nth < code[0]; ++nth) add(code[1], nth);
      } else if (code[1] > 2) {  // Pixels as they are, padded to an even number of bytes.
        const auto bytes = bytes_at(at, (code[1] * bits_ + 15) / 16 * 2);
        for (int nth = 0; nth < code[1]; ++nth) add(bytes[nth * bits_ / 8], nth);
        at += std::ssize(bytes);
      } else {  // The end of a row, the end of the image, or a jump.
        if (x >= width_ && std::ssize(indices) == width_ * height_) return indices;
        if (x < width_ || code[1] != 0) throw unusual_image("BMP", "skipped pixels", where_);
        x = 0;
      }
    }
  }

  /// A palette index, or the bits of a colour. Rows count in the order of the file.
  std::uint32_t value_at(std::int64_t x, std::int64_t row) const {
    const auto at = static_cast<std::size_t>(row * stride_ + x * bits_ / 8);
    if (bits_ >= 8) return little_endian(rows_.subspan(at, static_cast<std::size_t>(bits_ / 8)));
    return rows_[at] >> (8 - bits_ - x * bits_ % 8) & ((1U << bits_) - 1);
  }

  bool uses_alpha() const {
    for (std::int64_t row = 0; row < height_; ++row) {
      for (std::int64_t x = 0; x < width_; ++x) {
        if ((value_at(x, row) & masks_[3]) != 0) return true;
      }
    }
    return false;
  }

  Rgba colour_of(std::uint32_t value) const {
    if (bits_ <= 8) {
      if (value >= palette_.size()) fail("a pixel is not in its palette");
      return palette_[value];
    }
    Rgba colour{0, 0, 0, 255};
    for (std::size_t channel = 0; channel < colour.size(); ++channel) {
      if (masks_[channel] == 0) continue;
      const int shift = std::countr_zero(masks_[channel]);
      const std::uint64_t full = masks_[channel] >> shift;
      const std::uint64_t part = value >> shift & full;
      colour[channel] = full == 255 ? part : (part * 255 + full / 2) / full;
    }
    return colour;
  }

  std::span<const std::uint8_t> file_;
  Location where_;
  std::int64_t header_size_ = 0;
  std::int64_t pixels_at_ = 0;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  bool is_top_down_ = false;
  std::int64_t bits_ = 0;
  std::uint32_t compression_ = plain;
  std::int64_t stride_ = 0;
  std::span<const std::uint8_t> rows_;
  std::vector<Rgba> palette_;
  std::array<std::uint32_t, 4> masks_{};
};

}  // namespace

void decode_bmp(Input& input, PixelSink& sink) {
  BmpDecoder(whole_image_file(input), input.at(0)).decode(sink);
}

}  // namespace leaper::formats
