#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "search/map_rules.hpp"

namespace leaper::indexing {

/// An index counts in the first of these that holds its distances.
using Narrow = std::uint32_t;
using Middling = std::uint64_t;
using Wide = __uint128_t;

/// A sum of two runs and two labels stays below `endless`, and two of that and a run do not wrap.
template <class Distance>
struct Limits {
  static constexpr Distance sixteenth = Distance{1} << (8 * sizeof(Distance) - 4);
  static constexpr Distance run = sixteenth / 8 * 3;
  static constexpr Distance label = sixteenth / 2 * 5;
  static constexpr Distance endless = sixteenth * 7;
};

/// Turns moves into the whole numbers that an index adds up, and those back into costs.
class Ruler {
 public:
  Ruler(const Grid& grid, const Moves& moves, bool is_narrow);

  bool is_over_corners() const { return is_over_corners_; }

  /// Over corners only.
  std::uint64_t of_run(Cell from, Cell to) const {
    const std::uint64_t across = std::abs(from.x - to.x);
    const std::uint64_t down = std::abs(from.y - to.y);
    return std::max(across, down) * straight_ + std::min(across, down) * (diagonal_ - straight_);
  }
  std::uint64_t straight() const { return straight_; }
  std::uint64_t diagonal() const { return diagonal_; }
  std::uint64_t of_longest_run() const;
  Wide of_arc(Cell from, Cell to) const;

  double to_cost(Wide distance) const;

 private:
  static WideCost in_full_lengths(std::uint64_t narrow);

  const Grid& grid_;
  bool is_over_corners_;
  bool is_mean_;
  std::uint64_t straight_ = 1;
  /// To go one square across and one down.
  std::uint64_t diagonal_ = 1;
  /// It divides the weight of every open square.
  Weight common_weight_;
  /// Labelling needs every arc to be positive. So on a map with free squares, a distance is the
  /// cost times this number plus the moves, which orders routes by cost and then by moves.
  /// Otherwise 0.
  std::uint64_t above_any_moves_ = 0;
  CostUnit unit_;
  Wide most_ = 0;
};

}  // namespace leaper::indexing
