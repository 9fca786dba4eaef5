#pragma once

#include <vector>

#include "formats/images/colour_patches.hpp"

// Checks for pictures whose shapes suggest a second reading. Each throws an error that names the
// option for either one. `floor` is the first reading, with any patches that mark the ends open.

namespace leaper::formats {

/// Pale pixels may be walls, or grid lines, tiles and smudges on the floor. They are in doubt if
/// they cut the floor into pieces, or outnumber it between the darker walls.
void check_pale_walls(const Grid& floor, const Bitmap& bitmap, const Tones& tones,
                      const Location& where);

/// The light tone may be the walls if it makes an outer wall, inside which the dark joins the ends
/// or looks like corridors.
void check_light_walls(const Grid& floor, const std::vector<Patch>& patches, const Tones& tones,
                       const Location& where);

/// A round patch that has no room round it probably has an outline, which is not meant as a wall.
void check_outlined_patches(const Grid& floor, const std::vector<Patch>& patches,
                            const Location& where);

}  // namespace leaper::formats
