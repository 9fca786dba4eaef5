#pragma once

// What the jump tables and the scanner agree on, so that a search goes alike on either.

#include <array>
#include <cstdint>

#include "leaper/grid.hpp"
#include "search/cell.hpp"

namespace leaper::jump {

/// Where a straight run ends: at a wall, or on an open square, a jump point, where a route may
/// turn.
struct Stop {
  std::int64_t steps;
  bool is_open;
};

/// What lies along diagonal n. Bit i stands for the square after i + 1 steps.
struct Slant {
  /// Where the next step is not legal. Nothing beyond the first of these need be true.
  std::uint64_t blocked;
  /// Where a run on heading n, and on heading n + 1, ends at a jump point.
  std::array<std::uint64_t, 2> turns;
};

/// Walls this thick surround the map, so that nothing near its edge needs a bounds test.
constexpr int frame = 2;
constexpr std::int64_t framed(std::int64_t side) { return (side + frame + frame + 63) / 64 * 64; }
inline std::int64_t framed_area(const Grid& grid) {
  return framed(grid.width()) * framed(grid.height());
}

/// Numbers the squares of a framed grid so that one straight heading counts up, a lane at a time.
class LaneLayout {
 public:
  /// A long lane also has a stop at each multiple of this, so that no run has to cross a huge map.
  static constexpr std::int64_t rest_spacing = 512;

  LaneLayout() = default;
  LaneLayout(const Grid& grid, unsigned heading)
      : length_(framed(heading % 2 == 0 ? grid.width() : grid.height())),
        origin_(frame * (length_ + 1)),
        per_x_(heading % 2 == 0 ? 1 : length_),
        per_y_(heading % 2 == 0 ? length_ : 1) {
    if (heading < 2) return;
    origin_ = framed_area(grid) - 1 - origin_;
    per_x_ = -per_x_;
    per_y_ = -per_y_;
  }

  std::int64_t offset(Step step) const { return step.dx * per_x_ + step.dy * per_y_; }
  std::int64_t position(Cell cell) const { return origin_ + offset({cell.x, cell.y}); }
  std::int64_t lane_words() const { return length_ >> 6; }
  bool has_rests() const { return length_ > 4 * rest_spacing; }

 private:
  std::int64_t length_ = 0;
  std::int64_t origin_ = 0;
  std::int64_t per_x_ = 0;
  std::int64_t per_y_ = 0;
};

}  // namespace leaper::jump
