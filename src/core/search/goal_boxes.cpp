#include "search/goal_boxes.hpp"

#include <optional>

namespace leaper::inline search {
namespace {

Box grown(std::optional<Box> box, Cell cell) {
  if (!box) return {cell, cell};
  return {{std::min(box->low.x, cell.x), std::min(box->low.y, cell.y)},
          {std::max(box->high.x, cell.x), std::max(box->high.y, cell.y)}};
}

}  // namespace

GoalBoxes::GoalBoxes(std::span<const Cell> goals) {
  if (goals.size() <= most) {
    for (const Cell goal : goals) boxes_[size_++] = {goal, goal};
    return;
  }
  Box all{goals[0], goals[0]};
  for (const Cell goal : goals) all = grown(all, goal);
  const Cell middle{(all.low.x + all.high.x) / 2, (all.low.y + all.high.y) / 2};

  std::array<std::optional<Box>, most> quarters;
  for (const Cell goal : goals) {
    auto& quarter = quarters[(goal.x > middle.x ? 1 : 0) + (goal.y > middle.y ? 2 : 0)];
    quarter = grown(quarter, goal);
  }
  for (const auto& quarter : quarters) {
    if (quarter) boxes_[size_++] = *quarter;
  }
}

}  // namespace leaper::inline search
