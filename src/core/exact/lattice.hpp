#pragma once

#include <cstdint>
#include <optional>

#include "leaper/moves.hpp"

namespace leaper::inline exact {

/// The offsets that a piece's moves can add up to. They are the multiples of spacing() in both
/// coordinates or, for a colour-bound piece, the half of those on one colour. See docs/leapers.md.
class Lattice {
 public:
  explicit Lattice(const Moves& moves);

  /// The greatest common divisor of all components.
  std::int64_t spacing() const { return spacing_; }
  /// Whether (dx + dy) / spacing() is even for every move.
  bool is_colour_bound() const { return colour_bound_; }

  bool contains(std::int64_t dx, std::int64_t dy) const {
    if (spacing_ > 1 && (dx % spacing_ != 0 || dy % spacing_ != 0)) return false;
    return !colour_bound_ || ((dx + dy) & unit_bit_) == 0;
  }

  /// The number of moves modulo 2, where all routes to an offset on the lattice agree on it.
  std::optional<int> parity(std::int64_t dx, std::int64_t dy) const {
    if (!alternates_ || ((dx | dy) & (unit_bit_ - 1)) != 0) return std::nullopt;
    return ((colour_bound_ ? dx : dx + dy) & unit_bit_) != 0 ? 1 : 0;
  }

 private:
  std::int64_t spacing_ = 0;
  /// The lowest set bit of the spacing. A multiple of the spacing is an odd one if it has this bit.
  std::int64_t unit_bit_;
  bool colour_bound_ = true;
  bool alternates_ = true;
};

}  // namespace leaper::inline exact
