#pragma once

#include "formats/images/pixel_map.hpp"

namespace leaper::formats {

/// Reads a picture as a person would: colours or gaps mark its ends, and a maze's margin is no
/// floor. Throws if the options need an end that the picture does not settle.
Map map_of_picture(PixelMap&& pixels, const ReadOptions& options, const Location& where);

}  // namespace leaper::formats
