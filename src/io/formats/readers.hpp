#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "formats/input.hpp"
#include "leaper/read.hpp"

// The readers of formats that hold one map. MapReader does what is common to them all.

namespace leaper::formats {

/// The kinds of file, which are a little finer than Format.
enum class Syntax {
  text,
  drawing,
  drawing_as_text,  ///< thin walls, whose characters the user's legend names
  table,
  json,
  esri,
  npy,
  image,
  movingai,
  ros,
};

/// Tells the kind from the first bytes, within the format that the options name. Passes no line.
Syntax detect_syntax(Input& input, const ReadOptions& options);

/// For Error::naming(): the options that give the start, the goal or both.
std::vector<std::string> end_options(bool start, bool goal);

Map read_json_table(Input& input, const ReadOptions& options);
Map read_esri_grid(Input& input, const ReadOptions& given);
Map read_npy(Input& input, const ReadOptions& options);
Map read_drawing(Input& input, const ReadOptions& options);
Map read_movingai(Input& input, const ReadOptions& options);
/// Not in WebAssembly.
Map read_ros(Input& input, const ReadOptions& options);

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
