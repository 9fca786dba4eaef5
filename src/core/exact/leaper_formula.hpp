#pragma once

#include <array>
#include <cstdint>

#include "leaper/moves.hpp"
#include "leaper/path.hpp"

namespace leaper::inline exact {

/// A route as legs that may be taken in any order. Some may have a count of 0.
using Legs = std::array<Leg, 4>;

/// Shortest routes of one leaper on the unbounded board, as docs/leapers.md derives them.
/// Offsets are signed, up to 2·10^18 and a little over, and must lie on the leaper's Lattice.
/// Time is logarithmic in the leap, whatever the offset.
class LeaperFormula {
 public:
  explicit LeaperFormula(Leap leap);

  std::int64_t distance(std::int64_t dx, std::int64_t dy) const;
  Legs route(std::int64_t dx, std::int64_t dy) const;

 private:
  /// The moves (±a, ±b) add up to (a·u, b·v), and the moves (±b, ±a) to (b·w, a·z).
  struct Sums {
    std::int64_t u, v, w, z;
  };

  Sums any_sums(std::int64_t x, std::int64_t y) const;
  Sums least_sums(std::int64_t dx, std::int64_t dy) const;
  Leg leg(int x, int y, std::int64_t count) const;

  // The leaper is (a, b), with a and b coprime and a + b odd, magnified and perhaps turned 45°.
  int scale_;
  bool turned_;
  int a_;
  int b_;
  std::int64_t inverse_of_a_;  // modulo b
};

}  // namespace leaper::inline exact
