#include "verify/plain_dijkstra.hpp"

#include <queue>
#include <unordered_set>
#include <vector>

#include "board/grid_internals.hpp"

namespace leaper::lab {
namespace {

bool is_legal(const Grid& grid, CornerCutting rule, Square from, Step step) {
  const Square to = from + step;
  if (!grid.is_open(to)) return false;
  if (!is_unit_diagonal(step) || rule == CornerCutting::both) return true;
  const bool one_side = grid.is_open({from.x, to.y});
  const bool other_side = grid.is_open({to.x, from.y});
  return rule == CornerCutting::one ? one_side || other_side : one_side && other_side;
}

}  // namespace

std::optional<WideCost> least_cost(const Grid& grid, const Moves& moves,
                                   std::span<const Square> starts, std::span<const Square> goals,
                                   const Poll& poll) {
  struct Entry {
    WideCost cost;
    Square square;

    bool operator<(const Entry& other) const { return cost > other.cost; }
  };
  std::priority_queue<Entry> queue;
  for (const Square start : starts) {
    if (grid.is_open(start)) queue.push({0, start});
  }
  const std::unordered_set<Square> is_goal(goals.begin(), goals.end());
  // No costs are kept, so that even the largest map takes a bit a square.
  std::vector<bool> settled(grid.width() * grid.height());
  const auto is_settled = [&](Square square) {
    return settled[square.y * grid.width() + square.x];
  };

  constexpr std::int64_t turns_a_poll = 1 << 14;
  for (std::int64_t turn = 1; !queue.empty(); ++turn) {
    if (poll && turn % turns_a_poll == 0) poll();
    const auto [cost, square] = queue.top();
    queue.pop();
    if (is_settled(square)) continue;
    if (is_goal.contains(square)) return cost;
    is_settled(square) = true;
    for (const Step step : moves.steps()) {
      const Square next = square + step;
      if (!is_legal(grid, moves.corner_cutting(), square, step) || is_settled(next)) continue;
      const WideCost length =
          moves.is_octile() && is_unit_diagonal(step) ? diagonal_length : straight_length;
      const Square other = moves.step_cost() == StepCost::mean ? square : next;
      const Weight twice = GridInternals::weight(grid, next) + GridInternals::weight(grid, other);
      queue.push({cost + length * twice, next});
    }
  }
  return std::nullopt;
}

}  // namespace leaper::lab
