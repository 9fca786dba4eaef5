#pragma once

#include "search/goal_boxes.hpp"
#include "search/map_rules.hpp"
#include "search/paged_store.hpp"
#include "search/task.hpp"

namespace leaper::direct {

/// Looks depth first for a route that costs no more than it would on an empty map of the cheapest
/// squares. Where most squares are that cheap there are many such routes, and it follows only one.
///
/// Why it is exact. It takes only steps that pay the least weight and lower a consistent bound by
/// their whole length, from the starts whose bound is least. So what it finds costs that bound,
/// which no route beats. Otherwise it gives up, most often within a few steps.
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
  /// What a direct route would cost.
  double cost_between(Cell start, Cell goal) const;

 private:
  class Descent;

  /// In lengths of steps.
  std::int64_t bound(Cell cell, const GoalBoxes& goals, const CostScale& scale) const;

  const MapRules& rules_;
  MoveBound move_bound_;
  PagedArray<bool, 32> seen_;
};

}  // namespace leaper::direct
