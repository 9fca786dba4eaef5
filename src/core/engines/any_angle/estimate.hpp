#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engines/any_angle/lengths.hpp"
#include "search/goal_boxes.hpp"

namespace leaper::any_angle {

/// The squares that some free ends belong to, sorted.
inline std::vector<Cell> cells_of(const Grid& grid, std::span<const Position> ends) {
  std::vector<Cell> cells(ends.size());
  std::ranges::transform(ends, cells.begin(), [&](Position end) {
    return cell_of(open_square_at(grid, end).value_or(Square{}));
  });
  std::ranges::sort(cells);
  return cells;
}

/// The straight-line distance from a corner to the nearest goal, or to a box round many goals. It
/// is 0 if there are none.
class StraightLineEstimate {
 public:
  StraightLineEstimate(const Grid& grid, std::span<const Position> goals) : unit_(grid) {
    if (goals.size() <= GoalBoxes::most) {
      for (const Position goal : goals) add(goal, goal);
      return;
    }
    const GoalBoxes boxes(cells_of(grid, goals));
    for (const auto [low, high] : boxes.boxes())
      add(position_of(low), position_of(high + Step{1, 1}));
  }

  Length operator()(Cell corner) const {
    const Position at = position_of(corner);
    const auto squared_distance_to = [&](const Area& area) {
      return squared_length(at - Position{std::clamp(at.x, area.low.x, area.high.x),
                                          std::clamp(at.y, area.low.y, area.high.y)});
    };
    double least = squared_distance_to(areas_[0]);
    for (std::size_t i = 1; i < count_; ++i)
      least = std::min(least, squared_distance_to(areas_[i]));
    return unit_.root_of(least);
  }

 private:
  struct Area {
    Position low;
    Position high = top_left_of({Grid::max_side, Grid::max_side});
  };

  void add(Position low, Position high) { areas_[count_++] = {low, high}; }

  LengthUnit unit_;
  std::array<Area, GoalBoxes::most> areas_{};
  std::size_t count_ = 0;
};

}  // namespace leaper::any_angle
