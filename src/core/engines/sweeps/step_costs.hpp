#pragma once

#include <array>
#include <cstddef>
#include <deque>

#include "engines/sweeps/window.hpp"

namespace leaper::sweeps {

/// What each step costs, for each square of a window on which it may end.
class CostTable {
 public:
  /// Directions whose costs are the same should share a plane, which saves time.
  std::array<const Plane*, steps.size()> of_step{};

  /// Room for the costs. It keeps its address, and holds whatever was last written to it.
  Plane& plane(std::size_t number) {
    if (number >= planes_.size()) planes_.resize(number + 1);
    return planes_[number];
  }

 private:
  std::deque<Plane> planes_;
};

/// All that the sweeps know of a map and a piece. A step may cost anything from 0 to infinity, and
/// need not cost the same as the step back.
class StepCosts {
 public:
  struct Summary {
    int width = 0;
    int height = 0;
    /// How many of `steps` the piece has: 4, 8 or 16.
    int step_count = 0;
    /// The table's number for a cost of 1.
    double one = 1;
    /// A step over a by b squares, with a >= b, costs at least a * straight + b * detour, where
    /// 0 <= detour <= straight.
    double straight = 0;
    double detour = 0;

    /// The most squares that a step goes along one axis.
    int reach() const { return step_count > 8 ? 2 : 1; }
    /// Whether a step might add nothing to a label as high as this, by being free or by rounding.
    bool may_have_plateaus(double label) const { return straight <= label * 0x1p-52; }
  };

  virtual ~StepCosts() = default;

  virtual Summary summary() const = 0;

  /// Sets (*table.of_step[i])[y][x] to the cost of arriving on the square `corner` + (x, y) by
  /// steps[i], or to infinity if that square is a wall or off the map, or the step is not legal.
  /// Where the step would start on a wall or outside the window, any cost will do.
  ///
  /// A step must get the same bits in every window and on every processor. Several threads call
  /// this at once, each with a table of its own.
  virtual void fill(Cell corner, CostTable& table) const = 0;
};

}  // namespace leaper::sweeps
