#pragma once

// What steps cost, and the least that the way to a goal can, in the units of a label.

#include <array>
#include <cstdlib>
#include <span>
#include <utility>

#include "engines/waves/label_pages.hpp"
#include "search/goal_boxes.hpp"
#include "search/grid_graph.hpp"

namespace leaper::waves {

int bits_in(WideLabel number);

/// A map's weights row after row, or one weight for every square, which stands between two copies.
struct Weights {
  const Weight* first = nullptr;
  std::int64_t mask = 0;

  const Weight& operator[](std::int64_t index) const { return first[index & mask]; }
};

/// A step costs its length times the sum of two weights.
struct CostModel {
  using Lengths = std::array<std::uint64_t, 2>;  // of a straight step, and of a diagonal one

  CostModel() = default;
  /// Backward, each step costs as if it were taken the other way.
  CostModel(const GridGraph& graph, int cost_shift, bool is_backward);

  /// A shift for weights, and lengths, whose product is at most a step's cost over 2^bits.
  std::pair<int, Lengths> coarser_by(int bits) const;

  Weights left;
  Weights entered;
  Lengths lengths{};
  WideLabel cheapest_step = 0;
  WideLabel dearest_step = 0;
  int bits_of_least_weight = 0;
};

/// It is consistent: no step goes farther than the longest leap, or costs less than the cheapest.
class Estimate {
 public:
  /// Zero everywhere.
  Estimate() = default;
  Estimate(const GridGraph& graph, int cost_shift, std::span<const Cell> goals);
  /// For half of a search from both ends: half the estimate to the goal, less half that to the
  /// start, and enough more to make it 0 at the goal. With the other half's it adds up to a
  /// constant.
  Estimate(const GridGraph& graph, int cost_shift, Cell start, Cell goal);

  bool guides() const { return straight_ != 0; }
  [[gnu::always_inline]] WideLabel operator()(Cell cell) const {
    if (!is_half_) return WideLabel{goals_.distance(cell, straight_, detour_)} * unit_;
    return WideLabel{between(cell, goal_) + across_ - between(cell, start_)} * unit_;
  }

 private:
  [[gnu::always_inline]] std::uint64_t between(Cell a, Cell b) const {
    // In 32 bits, g++ with AVX2 moves this into vector registers, which halves a route's speed.
    const std::uint64_t dx = std::abs(std::int64_t{a.x} - b.x);
    const std::uint64_t dy = std::abs(std::int64_t{a.y} - b.y);
    return detour_ * (dx + dy) + (straight_ - detour_) * std::max(dx, dy);
  }

  GoalBoxes goals_;
  std::uint64_t straight_ = 0;
  std::uint64_t detour_ = 0;
  std::uint64_t unit_ = 0;

  bool is_half_ = false;
  Cell start_;
  Cell goal_;
  std::uint64_t across_ = 0;
};

}  // namespace leaper::waves
