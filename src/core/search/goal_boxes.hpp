#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "exact/move_bound.hpp"
#include "search/cell.hpp"

namespace leaper::inline search {

/// A rectangle of squares, with both corners.
struct Box {
  Cell low;
  Cell high;

  /// The absolute offsets to the box's nearest square.
  Step offsets_from(Cell cell) const {
    return {std::max(std::max(low.x - cell.x, cell.x - high.x), 0),
            std::max(std::max(low.y - cell.y, cell.y - high.y), 0)};
  }

  /// A consistent lower bound. A leaper may reach a farther square of a box sooner than the
  /// nearest, but the hull's bound never falls with distance.
  std::int64_t moves_from(Cell cell, const MoveBound& bound) const {
    const auto [dx, dy] = offsets_from(cell);
    return low == high ? bound(dx, dy) : bound.hull_bound(dx, dy);
  }
};

/// Up to four boxes that together hold every goal; a few goals get one each. No goal is nearer than
/// its box, so an estimate may aim at the boxes, and then costs the same however many goals there
/// are.
class GoalBoxes {
 public:
  static constexpr std::size_t most = 4;

  GoalBoxes() = default;
  explicit GoalBoxes(std::span<const Cell> goals);

  std::span<const Box> boxes() const { return {boxes_.data(), size_}; }

  /// The least, over the boxes, of `straight` for each square of the greater offset and `detour`
  /// for each of the lesser. With 0 <= detour <= straight, a straight step changes it by at most
  /// `straight`, and a diagonal one by at most their sum.
  template <class Cost>
  [[gnu::always_inline]] Cost distance(Cell cell, Cost straight, Cost detour) const {
    const auto to = [&](const Box& box) {
      const auto [dx, dy] = box.offsets_from(cell);
      return straight * std::max(dx, dy) + detour * std::min(dx, dy);
    };
    Cost least = to(boxes_[0]);
    for (std::size_t i = 1; i < size_; ++i) least = std::min(least, to(boxes_[i]));
    return least;
  }

 private:
  std::array<Box, most> boxes_{};
  std::size_t size_ = 0;
};

}  // namespace leaper::inline search
