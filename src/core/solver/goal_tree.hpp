#pragma once

#include <span>
#include <vector>

#include "search/goal_boxes.hpp"

namespace leaper::solver {

/// Goals in nested boxes, so that the nearest is found without measuring to each.
class GoalTree {
 public:
  GoalTree() = default;
  /// At least one.
  explicit GoalTree(std::vector<Cell> goals);

  /// The squared distance to the nearest goal, or `bound` if that is less.
  std::int64_t squared_distance(Cell from, std::int64_t bound) const {
    return nearest_in(1, from, bound);
  }

 private:
  void fill(std::size_t node, std::span<Cell> goals);
  std::int64_t nearest_in(std::size_t node, Cell from, std::int64_t bound) const;

  /// The root is 1, and the halves of n are 2n and 2n + 1. A leaf is a single square.
  std::vector<Box> boxes_;
};

}  // namespace leaper::solver
