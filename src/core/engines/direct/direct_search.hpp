#pragma once

#include "search/goal_boxes.hpp"
#include "search/map_rules.hpp"
#include "search/paged_store.hpp"
#include "search/task.hpp"

namespace leaper::direct {

/// Looks depth first for a route that costs no more than it would on an empty map of the cheapest
/// squares. Where most squares are that cheap there are many such routes, and it follows only one.
///
/// Why it is exact. It begins at the starts whose consistent lower bound is least, and takes only
/// steps that pay the least weight and lower that bound by their whole length. A route that it
/// finds therefore costs exactly the bound, which no route can beat. If it finds none it gives up,
/// most often within a few steps.
class DirectSearch {
 public:
  static constexpr std::string_view name = "direct";
  static bool serves(Traits traits) {
    return traits.are_among({Trait::orthogonal, Trait::octile, Trait::octile_cutting_corners,
                             Trait::king, Trait::short_leaps, Trait::long_leaps,
                             Trait::unequal_costs, Trait::widely_spread_costs, Trait::mean_costs,
                             Trait::several_starts, Trait::several_goals});
  }

  explicit DirectSearch(const MapRules& rules)
      : rules_(rules), move_bound_(rules.moves()), seen_(rules.grid()) {}

  Route solve(const Task& task);
  /// Returns what a route between these squares would cost on an empty map of the cheapest squares.
  double cost_between(Cell start, Cell goal) const;

 private:
  class Descent;

  /// Returns a lower bound on the length of a route to the goals, without weights.
  std::int64_t bound(Cell cell, const GoalBoxes& goals, const CostScale& scale) const;

  const MapRules& rules_;
  MoveBound move_bound_;
  PagedArray<bool, 32> seen_;
};

}  // namespace leaper::direct
