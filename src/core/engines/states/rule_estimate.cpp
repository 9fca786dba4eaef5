#include "engines/states/rule_estimate.hpp"

#include <algorithm>
#include <cstdlib>

#include "exact/integers.hpp"
#include "rules/book.hpp"

namespace leaper::states {

using rules::Place;

RuleEstimate::RuleEstimate(const rules::Maze& maze, std::span<const Square> goals)
    : moves_(maze.moves()) {
  using namespace rules;
  constexpr std::size_t most_goals = 8;
  const bool is_taught =
      has_only(maze, {&levels_entry, &rider_entry, &spread_entry, &one_way_entry, &keys_entry,
                      &visit_entry, &breaking_entry, &turns_entry, &slide_entry, &border_entry});
  // With the mean, a gliding rider has already paid a part of its move.
  const bool prepays = moves_.rides() && moves_.step_cost() == StepCost::mean;
  if (!is_taught || prepays || goals.size() > most_goals) return;

  for (const Square goal : goals) goals_.push_back(maze.place_of(goal));
  const Weight least = GridInternals::least_weight(maze.grid());
  cheapest_step_ = maze.cost_of(maze.rules().breaks > 0 ? std::min(least, unit_weight) : least);
  for (const auto [dx, dy] : moves_.steps()) {
    reach_ = std::max({reach_, std::abs(dx), std::abs(dy)});
    sum_reach_ = std::max(sum_reach_, std::abs(dx) + std::abs(dy));
  }
}

WideCost RuleEstimate::operator()(const rules::State& state) const {
  if (goals_.empty()) return 0;
  std::int64_t least = INT64_MAX;
  for (const Place goal : goals_) {
    least = std::min(least,
                     moves_.rides() ? rides_between(state, goal) : steps_between(state.at, goal));
  }
  return least * cheapest_step_;
}

/// One step changes it by 1 at most.
std::int64_t RuleEstimate::steps_between(Place from, Place to) const {
  const std::int64_t dy = to.y - from.y;
  const std::int64_t climbs = std::abs(to.z - from.z);
  if (moves_.is_hex()) {
    const std::int64_t dq = (to.x - to.y / 2) - (from.x - from.y / 2);  // along the slanted axis
    return climbs + std::max({magnitude(dq), magnitude(dy), magnitude(dq + dy)});
  }
  const std::int64_t dx = magnitude(to.x - from.x);
  return climbs + std::max(ceil_div<std::int64_t>(std::max(dx, magnitude(dy)), reach_),
                           ceil_div<std::int64_t>(dx + magnitude(dy), sum_reach_));
}

/// 1 if the goal is on a line that the piece can take, and else 2. A glider has yet to land.
std::int64_t RuleEstimate::rides_between(const rules::State& state, Place to) const {
  const int dx = to.x - state.at.x;
  const int dy = to.y - state.at.y;
  const auto is_in_line = [&](Step step) { return dx * step.dy == dy * step.dx; };
  const std::span<const Step> steps = moves_.steps();
  const std::int64_t climbs = std::abs(to.z - state.at.z);
  if (state.gliding != 0) return climbs + (is_in_line(steps[state.gliding - 1]) ? 1 : 2);
  if (dx == 0 && dy == 0) return climbs;
  return climbs + (std::any_of(steps.begin(), steps.end(), is_in_line) ? 1 : 2);
}

}  // namespace leaper::states
