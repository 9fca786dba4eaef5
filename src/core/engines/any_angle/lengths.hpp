#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "engines/any_angle/corners.hpp"

namespace leaper::any_angle {

/// Searches add lengths as whole numbers, so that a sum is exact however many legs it has.
using Length = std::uint64_t;

/// The unit of a Length on one map. It is as fine as the longest route there allows: 2^-41 of a
/// square at 1024x1024, and never coarser than 2^-32.
class LengthUnit {
 public:
  explicit LengthUnit(const Grid& grid)
      : bits_(std::clamp(std::countl_zero<std::uint64_t>(grid.width() * grid.height() - 1) - 3, 32,
                         50)),
        per_grain_(static_cast<double>(Length{1} << bits_) / grain) {}

  /// The length of a line, rounded down, from its square in grains.
  Length root_of(double squared) const {
    return static_cast<std::int64_t>(std::sqrt(squared) * per_grain_);
  }
  /// The distance, rounded up.
  Length between(Position a, Position b) const { return root_of(squared_length(a - b)) + 1; }

  /// How far a route of this length may turn away from a wall and still count as taut.
  ///
  /// Rounding can rank a route first that is longer than another by up to n * 2^-31, where n is its
  /// length in squares. A turn of t radians the wrong way, between legs of a square or more, can be
  /// cut short by at least t^2 / 5. Past this allowance that is the greater, so no route that
  /// rounding ranks first makes such a turn.
  Angle allowance_for(Length length) const {
    return static_cast<Angle>(128 + (length >> bits_) / 128);
  }

 private:
  int bits_;
  double per_grain_;
};

}  // namespace leaper::any_angle
