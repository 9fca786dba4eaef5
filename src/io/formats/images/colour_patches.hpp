#pragma once

#include <vector>

#include "formats/images/border_gaps.hpp"
#include "formats/images/tones.hpp"

namespace leaper::formats {

/// Touching pixels of a strong colour that is neither the floor's nor the walls'.
struct Patch {
  /// In reading order. They are listed only if the patch is one of two that mark the ends, and
  /// then include the paler fringe that smoothing or JPEG gives it.
  std::vector<Square> pixels{};
  Bounds bounds{};
  ColourSum colours{};

  bool is_green() const;
  Square middle() const;
  bool is_crisp_rectangle() const {
    return std::ssize(pixels) == colours.count() && colours.count() == bounds.area();
  }
};

/// The patches of a picture, in reading order.
std::vector<Patch> find_patches(const Bitmap& bitmap, const Tones& tones);

/// Whether the patches are two, and small enough to be marks.
inline bool mark_the_ends(const std::vector<Patch>& patches) {
  return !patches.empty() && !patches.front().pixels.empty();
}

}  // namespace leaper::formats
