#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "formats/input.hpp"

namespace leaper::formats {

/// The refusals that the decoders share. `kind` is the format's name, such as "PNG".
Error damaged_image(std::string_view kind, std::string_view reason, const Location& where);
Error unusual_image(std::string_view kind, std::string_view feature, const Location& where);
Error animated_image(std::string_view kind, const Location& where);

/// The rest of the input. Throws if that is more than 1 GiB.
std::span<const std::uint8_t> whole_image_file(Input& input);

/// Throws unless an image of this size may be held whole, as a JPEG, GIF or BMP can need.
void check_held_size(std::int64_t width, std::int64_t height, const Location& where);

/// The orientation in Exif data that begins with its TIFF header. It is 1, which means upright, if
/// there is no valid one.
int exif_orientation(std::span<const std::uint8_t> tiff);

}  // namespace leaper::formats
