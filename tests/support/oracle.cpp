#include "support/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

namespace leaper::test {

double oracle_step_cost(const Grid& grid, const Moves& moves, Square from, Square to) {
  const auto dx = static_cast<int>(std::abs(to.x - from.x));
  const auto dy = static_cast<int>(std::abs(to.y - from.y));
  const Leap leap{std::min(dx, dy), std::max(dx, dy)};
  if (std::count(moves.leaps().begin(), moves.leaps().end(), leap) == 0) return -1;
  if (!grid.is_open(from) || !grid.is_open(to)) return -1;
  if (leap != Leap{1, 1}) return grid.cost(to);

  const bool one_side = grid.is_open({from.x, to.y});
  const bool other_side = grid.is_open({to.x, from.y});
  if (moves.corner_cutting() == CornerCutting::none && !(one_side && other_side)) return -1;
  if (moves.corner_cutting() == CornerCutting::one && !(one_side || other_side)) return -1;
  return grid.cost(to) * (moves.is_octile() ? std::sqrt(2.0) : 1);
}

// A plain queue. With equal costs this is breadth-first search; with others, Bellman-Ford.
std::vector<std::vector<double>> oracle_distances(const Grid& grid, const Moves& moves,
                                                  std::span<const Square> starts) {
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
    for (const Step step : moves.steps()) {
      const double step_cost = oracle_step_cost(grid, moves, from, from + step);
      if (step_cost >= 0) offer(from + step, cost + step_cost);
    }
  }
  return distances;
}

double oracle_cost(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                   std::span<const Square> goals) {
  const auto distances = oracle_distances(grid, moves, starts);
  double best = -1;
  for (const Square goal : goals) {
    const double cost = distances[goal.y][goal.x];
    if (cost >= 0 && (best < 0 || cost < best)) best = cost;
  }
  return best;
}

testing::AssertionResult replays(const Grid& grid, const Moves& moves, const Route& route) {
  const std::vector<Square> squares = route.path.squares();
  if (squares.empty() || std::ssize(squares) != route.moves + 1) {
    return testing::AssertionFailure()
           << squares.size() << " squares for " << route.moves << " moves";
  }
  double cost = 0;
  for (std::size_t i = 1; i < squares.size(); ++i) {
    const double step_cost = oracle_step_cost(grid, moves, squares[i - 1], squares[i]);
    if (step_cost < 0) {
      return testing::AssertionFailure() << "illegal step from " << to_string(squares[i - 1])
                                         << " to " << to_string(squares[i]);
    }
    cost += step_cost;
  }
  if (std::abs(cost - route.cost) > 1e-10 * cost) {
    return testing::AssertionFailure() << "the steps cost " << cost << ", not " << route.cost;
  }
  return testing::AssertionSuccess();
}

Grid grid_of(std::string_view rows) {
  const auto width = static_cast<std::int64_t>(std::min(rows.find('/'), rows.size()));
  Grid grid(width, (std::ssize(rows) + 1) / (width + 1));
  for (std::int64_t i = 0; i < std::ssize(rows); ++i) {
    if (rows[i] == '#') grid.set_open({i % (width + 1), i / (width + 1)}, false);
  }
  return grid;
}

Grid random_grid(Random& random, std::int64_t width, std::int64_t height, double wall_density) {
  Grid grid(width, height);
  for (std::int64_t y = 0; y < height; ++y) {
    for (std::int64_t x = 0; x < width; ++x) grid.set_open({x, y}, !random.chance(wall_density));
  }
  return grid;
}

Square random_square(Random& random, const Grid& grid) {
  return {random.below(grid.width()), random.below(grid.height())};
}

}  // namespace leaper::test
