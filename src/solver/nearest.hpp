#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "leaper/grid.hpp"

namespace leaper {

/// Of the grid's squares that `accept` takes, all that are nearest to a goal in a straight line.
/// It looks in growing rings, so it costs the square of the distance found.
template <class Accept>
std::vector<Square> nearest_squares(const Grid& grid, std::span<const Square> goals,
                                    Accept accept) {
  std::vector<Square> nearest;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();  // squared
  for (std::int64_t ring = 0; ring * ring <= least && ring < std::max(grid.width(), grid.height());
       ++ring) {
    for (const Square goal : goals) {
      const auto consider = [&](std::int64_t dx, std::int64_t dy) {
        const Square square{goal.x + dx, goal.y + dy};
        const std::int64_t squared = dx * dx + dy * dy;
        if (squared > least || !grid.contains(square) || !accept(square)) return;
        if (squared < least) nearest.clear();
        least = squared;
        nearest.push_back(square);
      };
      for (auto dx = -std::min(ring, goal.x); dx <= std::min(ring, grid.width() - 1 - goal.x);
           ++dx) {
        if (goal.y - ring < 0 && goal.y + ring >= grid.height()) break;
        consider(dx, -ring);
        consider(dx, ring);
      }
      for (auto dy = -std::min(ring, goal.y); dy <= std::min(ring, grid.height() - 1 - goal.y);
           ++dy) {
        if (goal.x - ring < 0 && goal.x + ring >= grid.width()) break;
        consider(-ring, dy);
        consider(ring, dy);
      }
    }
  }
  return nearest;
}

}  // namespace leaper
