#pragma once

// The definitions that the jump tables and the scanner share, so that a search runs the same on
// either.

#include <array>
#include <cstdint>

#include "leaper/grid.hpp"
#include "search/cell.hpp"

namespace leaper::jump {

/// The end of a straight run. It is a wall, or else a jump point: an open square where a route may
/// turn.
struct Stop {
  std::int64_t steps;
  bool is_open;
};

/// The result of scanning diagonal n. Bit i stands for the square after i + 1 steps.
struct DiagonalScan {
  /// Set where the next step is not legal. Bits beyond the first set one may be wrong.
  std::uint64_t blocked;
  /// Where a run on heading n, and on heading n + 1, ends at a jump point.
  std::array<std::uint64_t, 2> turns;
};

/// Walls this thick surround the map, so that nothing near its edge needs a bounds test.
constexpr int padding = 2;
constexpr std::int64_t padded(std::int64_t side) {
  return (side + padding + padding + 63) / 64 * 64;
}
inline std::int64_t padded_area(const Grid& grid) {
  return padded(grid.width()) * padded(grid.height());
}

/// Numbers the squares of a padded grid lane by lane, so that the numbers rise along one straight
/// heading.
class LaneLayout {
 public:
  /// A long lane also has a stop at each multiple of this, so that no run has to cross a huge map.
  static constexpr std::int64_t forced_stop_spacing = 512;

  LaneLayout() = default;
  LaneLayout(const Grid& grid, unsigned heading)
      : length_(padded(heading % 2 == 0 ? grid.width() : grid.height())),
        origin_(padding * (length_ + 1)),
        per_x_(heading % 2 == 0 ? 1 : length_),
        per_y_(heading % 2 == 0 ? length_ : 1) {
    if (heading < 2) return;
    origin_ = padded_area(grid) - 1 - origin_;
    per_x_ = -per_x_;
    per_y_ = -per_y_;
  }

  std::int64_t offset(Step step) const { return step.dx * per_x_ + step.dy * per_y_; }
  std::int64_t position(Cell cell) const { return origin_ + offset({cell.x, cell.y}); }
  std::int64_t lane_words() const { return length_ >> 6; }
  bool has_forced_stops() const { return length_ > 4 * forced_stop_spacing; }

 private:
  std::int64_t length_ = 0;
  std::int64_t origin_ = 0;
  std::int64_t per_x_ = 0;
  std::int64_t per_y_ = 0;
};

}  // namespace leaper::jump
