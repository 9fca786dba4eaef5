#include "support/naive_search.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <queue>

namespace leaper::test {

double oracle_step_cost(const Grid& grid, const Moves& moves, Square from, Square to) {
  const auto dx = static_cast<int>(std::abs(to.x - from.x));
  const auto dy = static_cast<int>(std::abs(to.y - from.y));
  const Leap leap{std::min(dx, dy), std::max(dx, dy)};
  if (std::count(moves.leaps().begin(), moves.leaps().end(), leap) == 0) return -1;
  if (!grid.is_open(from) || !grid.is_open(to)) return -1;
  if (grid.has_thin_wall(from, to)) return -1;
  const bool is_mean = moves.step_cost() == StepCost::mean;
  const double cost = is_mean ? (grid.cost(from) + grid.cost(to)) / 2 : grid.cost(to);
  if (leap != Leap{1, 1}) return cost;

  const bool one_side = grid.is_open({from.x, to.y});
  const bool other_side = grid.is_open({to.x, from.y});
  if (moves.corner_cutting() == CornerCutting::none && !(one_side && other_side)) return -1;
  if (moves.corner_cutting() == CornerCutting::one && !(one_side || other_side)) return -1;
  return cost * (moves.is_octile() ? std::numbers::sqrt2 : 1);
}

// A plain queue. With equal costs this is breadth-first search; with others, Bellman-Ford.
std::vector<std::vector<double>> oracle_distances(const Grid& grid, const Moves& moves,
                                                  std::span<const Square> starts,
                                                  std::span<const Square> dead_ends) {
  std::vector distances(grid.height(), std::vector<double>(grid.width(), -1));
  std::queue<std::pair<Square, double>> queue;
  const auto offer = [&](Square square, double cost) {
    double& known = distances[square.y][square.x];
    if (known >= 0 && known <= cost * (1 + 1e-13)) return;
    known = cost;
    queue.emplace(square, cost);
  };
  for (const Square start : starts) {
    if (grid.is_open(start)) offer(start, 0);
  }
  for (; !queue.empty(); queue.pop()) {
    const auto [from, cost] = queue.front();
    if (cost > distances[from.y][from.x]) continue;
    if (std::count(dead_ends.begin(), dead_ends.end(), from) > 0) continue;
    for (const Step step : moves.steps()) {
      const double step_cost = oracle_step_cost(grid, moves, from, from + step);
      if (step_cost >= 0) offer(from + step, cost + step_cost);
    }
  }
  return distances;
}

double oracle_cost(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                   std::span<const Square> goals) {
  return least_among(oracle_distances(grid, moves, starts), goals);
}

double least_among(const std::vector<std::vector<double>>& distances,
                   std::span<const Square> goals) {
  double best = -1;
  for (const Square goal : goals) {
    const double cost = distances[goal.y][goal.x];
    if (cost >= 0 && (best < 0 || cost < best)) best = cost;
  }
  return best;
}

}  // namespace leaper::test
