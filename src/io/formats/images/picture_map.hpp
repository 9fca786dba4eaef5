#pragma once

#include "formats/images/bitmap.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// Reads a picture as a person would: its tones give the walls, colours or gaps mark its ends, and
/// a maze's margin is no floor. Throws if the picture leaves the walls or a needed end in doubt.
Map map_of_picture(const Bitmap& bitmap, const ReadOptions& options, const Location& where);

}  // namespace leaper::formats
