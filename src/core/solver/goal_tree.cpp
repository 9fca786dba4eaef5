#include "solver/goal_tree.hpp"

#include <algorithm>
#include <bit>

namespace leaper::solver {
namespace {

std::int64_t squared_gap(const Box& box, Cell cell) {
  const auto [dx, dy] = box.offsets_from(cell);
  return std::int64_t{dx} * dx + std::int64_t{dy} * dy;
}

}  // namespace

GoalTree::GoalTree(std::vector<Cell> goals) : boxes_(2 * std::bit_ceil(goals.size())) {
  fill(1, goals);
}

void GoalTree::fill(std::size_t node, std::span<Cell> goals) {  // NOLINT(misc-no-recursion)
  const auto by_x = [](Cell a, Cell b) { return a.x < b.x; };
  const auto by_y = [](Cell a, Cell b) { return a.y < b.y; };
  const auto [left, right] = std::minmax_element(goals.begin(), goals.end(), by_x);
  const auto [top, bottom] = std::minmax_element(goals.begin(), goals.end(), by_y);
  const Box box = boxes_[node] = {{left->x, top->y}, {right->x, bottom->y}};
  if (box.low == box.high) return;

  const bool is_wide = box.high.x - box.low.x > box.high.y - box.low.y;
  std::nth_element(goals.begin(), goals.begin() + std::ssize(goals) / 2, goals.end(),
                   [&](Cell a, Cell b) { return is_wide ? by_x(a, b) : by_y(a, b); });
  fill(2 * node, goals.first(goals.size() / 2));
  fill(2 * node + 1, goals.subspan(goals.size() / 2));
}

// NOLINTNEXTLINE(misc-no-recursion)
std::int64_t GoalTree::nearest_in(std::size_t node, Cell from, std::int64_t bound) const {
  const Box& box = boxes_[node];
  const std::int64_t gap = squared_gap(box, from);
  if (gap >= bound || box.low == box.high) return std::min(gap, bound);
  std::size_t nearer = 2 * node;
  if (squared_gap(boxes_[nearer + 1], from) < squared_gap(boxes_[nearer], from)) ++nearer;
  return nearest_in(nearer ^ 1, from, nearest_in(nearer, from, bound));
}

}  // namespace leaper::solver
