#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "formats/input.hpp"

// Every decoder refuses a file that is damaged, cut short or animated. None makes up a pixel,
// prints, or shares state between threads. Colour profiles and gamma are not applied.

namespace leaper::formats {

/// Takes an image as it is decoded, so that it need never be held whole.
class PixelSink {
 public:
  virtual ~PixelSink() = default;
  /// The size is within the limits, but the rows may never arrive. `channels` is as in Image.
  virtual void begin(std::int64_t width, std::int64_t height, int channels) = 0;
  virtual void add_row(std::span<const std::uint8_t> pixels) = 0;
  /// Exif's code, from 1 to 8, for how a viewer turns or mirrors the rows.
  virtual void set_orientation(int /*code*/) {}
};

/// Whether these first bytes of a file are those of an image that decode_image() reads.
bool is_image(std::string_view sample);

/// Decodes any of the formats below, or throws an error that names them.
void decode_image(Input& input, PixelSink& sink);

/// PBM, PGM or PPM.
void decode_netpbm(Input& input, PixelSink& sink);
/// These are not in WebAssembly, where the browser decodes them.
void decode_png(Input& input, PixelSink& sink);
void decode_jpeg(Input& input, PixelSink& sink);
void decode_gif(Input& input, PixelSink& sink);
void decode_bmp(Input& input, PixelSink& sink);

}  // namespace leaper::formats
