#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "formats/input.hpp"

namespace leaper::formats {

/// Whether these first bytes of a file are those of an image that decode_image() reads.
bool is_image(std::string_view sample);

/// Takes an image as it is decoded, so that it need never be held whole.
class PixelSink {
 public:
  virtual ~PixelSink() = default;
  /// The size is within the limits, but the rows may never arrive. `channels` is as in Image.
  virtual void begin(std::int64_t width, std::int64_t height, int channels) = 0;
  virtual void add_row(std::span<const std::uint8_t> pixels) = 0;
  /// Something of the file that the pixels leave out.
  virtual void note(std::string text) = 0;
};

/// Not in WebAssembly, where the browser decodes these.
void decode_png(Input& input, PixelSink& sink);
void decode_jpeg(std::string_view file, const Location& where, PixelSink& sink);
void decode_jpeg_gif_or_bmp(Input& input, PixelSink& sink);
/// PBM, PGM or PPM.
void decode_netpbm(Input& input, PixelSink& sink);
/// Any of these, or an error that names them.
void decode_image(Input& input, PixelSink& sink);

}  // namespace leaper::formats
