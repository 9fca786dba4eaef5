#pragma once

// Every cheapest route by plain enumeration, to compare Routes with.

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "leaper/routes.hpp"
#include "support/oracle.hpp"

namespace leaper::test {

using Walk = std::vector<Square>;

struct EndlessWalks {};

/// Tries every walk that is the cheapest way to each of its squares, from the goals backward.
/// It works in floating point, so tests keep costs that differ at all over 10^-12 of a route apart.
/// A walk ends at the first goal that it reaches. It throws EndlessWalks if one can come back to a
/// square for free.
inline std::vector<Walk> every_cheapest_walk(const Grid& grid, const Moves& moves,
                                             const std::vector<Square>& starts,
                                             const std::vector<Square>& goals) {
  const auto is_among = [](const Walk& squares, Square square) {
    return std::count(squares.begin(), squares.end(), square) > 0;
  };
  const auto distances = oracle_distances(grid, moves, starts, goals);
  const double least = least_among(distances, goals);
  const auto distance = [&](Square square) { return distances[square.y][square.x]; };
  const auto same = [&](double a, double b) { return std::abs(a - b) <= 1e-12 * least; };

  std::vector<Walk> unfinished;
  for (const Square goal : std::set(goals.begin(), goals.end())) {
    if (least >= 0 && same(distance(goal), least)) unfinished.push_back({goal});
  }
  std::vector<Walk> walks;
  while (!unfinished.empty()) {
    const Walk walk = std::move(unfinished.back());
    unfinished.pop_back();
    if (is_among(starts, walk.back())) walks.emplace_back(walk.rbegin(), walk.rend());
    for (const Step step : moves.steps()) {
      const Square before = walk.back() - step;
      const double cost = oracle_step_cost(grid, moves, before, walk.back());
      if (cost < 0 || distance(before) < 0 || is_among(goals, before)) continue;
      if (!same(distance(before) + cost, distance(walk.back()))) continue;
      if (is_among(walk, before)) throw EndlessWalks{};
      unfinished.emplace_back(walk).push_back(before);
    }
  }
  return walks;
}

inline testing::AssertionResult are_just(const Routes& routes, std::vector<Walk> walks) {
  if (routes.count() != std::to_string(walks.size())) {
    return testing::AssertionFailure() << routes.count() << " routes, not " << walks.size();
  }
  std::vector<Walk> listed;
  for (const Path& path : routes) listed.push_back(path.squares());
  std::sort(listed.begin(), listed.end());
  std::sort(walks.begin(), walks.end());
  if (listed != walks) return testing::AssertionFailure() << "other routes are listed";

  std::set<Square> squares;
  for (const Walk& walk : walks) squares.insert(walk.begin(), walk.end());
  if (routes.squares_on_routes() != std::ssize(squares) ||
      routes.squares() != Walk(squares.begin(), squares.end())) {
    return testing::AssertionFailure()
           << routes.squares_on_routes() << " squares, or others than the " << squares.size();
  }
  for (const Square square : squares) {
    for (const Square near : {square, square + Step{1, 0}, square + Step{0, -1}}) {
      if (routes.contains(near) == squares.contains(near)) continue;
      return testing::AssertionFailure() << "contains() is wrong at " << near;
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace leaper::test
