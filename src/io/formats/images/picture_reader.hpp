#pragma once

#include "formats/input.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// Refuses --cell, --threshold and --invert if they are out of range, or the map is no picture.
void check_picture_options(const ReadOptions& options, bool is_picture, const Location& where);

/// The map in an image file.
Map read_image(Input& input, const ReadOptions& options);
/// The map in an image that is already decoded.
Map read_pixels(const Image& image, const ReadOptions& options);

}  // namespace leaper::formats
