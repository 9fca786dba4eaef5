#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

#include "exact/move_bound.hpp"
#include "search/best_first.hpp"
#include "search/map_rules.hpp"

namespace leaper {

/// A heuristic on a map: its least value over the goals. A named one counts moves on an empty
/// board and prices each at the map's cheapest square, so it cannot overestimate.
template <class Cost>
class MapEstimate {
 public:
  MapEstimate(const MapRules& rules, const CostScale& scale, const MoveBound& move_bound,
              const Heuristic& heuristic, std::span<const Cell> goals)
      : scale_(scale),
        move_bound_(move_bound),
        heuristic_(heuristic),
        goals_(goals),
        is_octile_(rules.moves().is_octile() && heuristic.kind() == Heuristic::Kind::exact),
        straight_(scale.of_cheapest_step<Cost>(false)),
        detour_(scale.of_cheapest_step<Cost>(true) - straight_) {}

  Cost operator()(Cell cell) const {
    if (heuristic_.kind() == Heuristic::Kind::zero) return 0;
    Cost least = ceiling;
    for (const Cell goal : goals_) {
      least = std::min(least, at_offsets(std::abs(goal.x - cell.x), std::abs(goal.y - cell.y)));
    }
    return least;
  }

 private:
  /// Above every route's cost, and low enough to add one to it.
  static constexpr Cost ceiling = Record<Cell, Cost>::unreached;

  Cost at_offsets(int dx, int dy) const {
    if (is_octile_) return straight_ * std::max(dx, dy) + detour_ * std::min(dx, dy);
    if (heuristic_.kind() != Heuristic::Kind::exact) return of_chosen_heuristic(dx, dy);
    return price(move_bound_(dx, dy));
  }

  Cost price(std::int64_t moves) const {
    return static_cast<Cost>(std::min<WideCost>(WideCost{straight_} * moves, ceiling));
  }

  [[gnu::noinline]] Cost of_chosen_heuristic(int dx, int dy) const;

  const CostScale& scale_;
  const MoveBound& move_bound_;
  const Heuristic& heuristic_;
  std::span<const Cell> goals_;
  bool is_octile_;
  Cost straight_;
  Cost detour_;
};

}  // namespace leaper
