#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "exact/move_bound.hpp"
#include "search/cell.hpp"

namespace leaper::inline search {

/// A rectangle of squares, which includes both corners.
struct Box {
  Cell low;
  Cell high;

  /// The absolute offsets to the box's nearest square.
  Step offsets_from(Cell cell) const {
    return {std::max(std::max(low.x - cell.x, cell.x - high.x), 0),
            std::max(std::max(low.y - cell.y, cell.y - high.y), 0)};
  }

  /// A consistent lower bound on the moves to any square of the box. A leaper may reach a farther
  /// square sooner than the nearest one, so a larger box takes the hull's bound, which never falls
  /// with distance.
  std::int64_t moves_from(Cell cell, const MoveBound& bound) const {
    const auto [dx, dy] = offsets_from(cell);
    return low == high ? bound(dx, dy) : bound.hull_bound(dx, dy);
  }
};

/// Up to four boxes that together hold every goal; if there are few goals, each gets its own. No
/// goal is nearer than its box, so an estimate may measure to the boxes, and then takes the same
/// time however many goals there are.
class GoalBoxes {
 public:
  static constexpr std::size_t most = 4;

  GoalBoxes() = default;
  explicit GoalBoxes(std::span<const Cell> goals);

  std::span<const Box> boxes() const { return {boxes_.data(), size_}; }

  /// Returns the distance to the nearest box, counting `straight` for each square of the greater
  /// offset and `detour` for each square of the lesser. With 0 <= detour <= straight, a straight
  /// step changes it by at most `straight`, and a diagonal one by at most their sum.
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
