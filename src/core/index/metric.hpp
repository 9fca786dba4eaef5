#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "search/grid_graph.hpp"

namespace leaper::indexing {

/// An index counts in the first of these that holds its distances.
using Distance32 = std::uint32_t;
using Distance64 = std::uint64_t;
using Distance128 = __uint128_t;

/// The longest canonical path and the longest distance in a label. Two of each add up to less than
/// `infinity`, and twice `infinity` plus a path does not overflow.
template <class Distance>
struct Limits {
  static constexpr Distance sixteenth = Distance{1} << (8 * sizeof(Distance) - 4);
  static constexpr Distance path = sixteenth / 8 * 3;
  static constexpr Distance label = sixteenth / 2 * 5;
  static constexpr Distance infinity = sixteenth * 7;
};

/// Turns moves into the whole numbers that an index adds up, and those back into costs.
class Metric {
 public:
  Metric(const Grid& grid, const Moves& moves, bool has_32_bits);

  bool is_over_corners() const { return is_over_corners_; }

  /// The length of the canonical path. It is used only over corners.
  std::uint64_t path_length(Cell from, Cell to) const {
    const std::uint64_t across = std::abs(from.x - to.x);
    const std::uint64_t down = std::abs(from.y - to.y);
    return std::max(across, down) * straight_ + std::min(across, down) * (diagonal_ - straight_);
  }
  std::uint64_t straight() const { return straight_; }
  std::uint64_t diagonal() const { return diagonal_; }
  std::uint64_t longest_path_length() const;
  Distance128 arc_length(Cell from, Cell to) const;

  double to_cost(Distance128 distance) const;

 private:
  static WideCost in_full_lengths(std::uint64_t distance);

  const Grid& grid_;
  bool is_over_corners_;
  bool is_mean_;
  std::uint64_t straight_ = 1;
  /// The length of the way to one square across and one down.
  std::uint64_t diagonal_ = 1;
  /// It divides the weight of every open square.
  Weight common_weight_;
  /// Labelling needs every arc to be positive. So on a map with free squares, a distance is the
  /// cost times this number plus the moves, which orders routes by cost and then by moves.
  /// Otherwise 0.
  std::uint64_t above_any_moves_ = 0;
  CostUnit unit_;
  Distance128 most_ = 0;
};

}  // namespace leaper::indexing
