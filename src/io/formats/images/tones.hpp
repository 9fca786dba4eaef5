#pragma once

#include <optional>

#include "formats/images/bitmap.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// What the colours of one picture stand for.
struct Tones {
  /// The floor's own tone, and the commonest tone that is no floor.
  Colour floor;
  std::optional<Colour> wall{};
  /// A colour at most this far from the floor's is floor too.
  int tolerance = 0;
  /// So is one at most this far that is as light as the floor. JPEG stores colour coarsely, and
  /// tints the pixels beside a coloured wall.
  int tint_limit = 0;
  /// A colour beyond the tolerance but at most this far is a pale wall, which might also be a
  /// pattern on the floor.
  int pale_limit = 0;
  /// Whether grey 205 is there by design, and not as one shade of many.
  bool has_unknown_space = false;
  /// The user's options. A threshold takes the place of the tolerance.
  std::optional<int> threshold{};
  bool invert = false;

  bool is_unknown(Colour colour) const;
  bool is_tint(Colour colour) const;
  bool is_floor(Colour colour) const;
  bool is_pale(Colour colour) const;
  /// The value for --threshold that gives about the same floor.
  int as_threshold() const;
};

/// Finds the tones. Throws, and names the option that settles it, if they leave the floor in doubt.
Tones find_tones(const Bitmap& bitmap, const ReadOptions& options, const Location& where);

/// The value for --threshold that lies halfway between two colours.
int threshold_between(Colour one, Colour other);

}  // namespace leaper::formats
