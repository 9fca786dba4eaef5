#pragma once

#include <algorithm>
#include <span>

#include "exact/known_pieces.hpp"
#include "exact/move_bound.hpp"
#include "search/frontier.hpp"
#include "search/goal_boxes.hpp"
#include "search/grid_graph.hpp"

namespace leaper::inline search {

/// A heuristic on a map, taken as its least value over the goals. A named heuristic counts the
/// moves on an empty board and charges the least cost of a square for each, so it is admissible.
/// Only `exact` may be given a box of several squares.
template <class Cost>
class MapEstimate {
 public:
  MapEstimate(const GridGraph& graph, const CostScale& scale, const MoveBound& move_bound,
              const Heuristic& heuristic, std::span<const Box> goals)
      : scale_(scale),
        move_bound_(move_bound),
        heuristic_(heuristic),
        goals_(goals),
        steps_one_square_(heuristic.kind() == Heuristic::Kind::exact &&
                          (is_orthogonal(graph.moves()) || is_king(graph.moves()))),
        straight_(scale.of_cheapest_step<Cost>(false)),
        detour_(scale.of_cheapest_detour<Cost>(graph.moves())) {}

  Cost operator()(Cell cell) const {
    if (heuristic_.kind() == Heuristic::Kind::zero) return 0;
    Cost least = ceiling;
    for (const Box& goal : goals_) least = std::min(least, to(goal, cell));
    return least;
  }

 private:
  /// This is above every route's cost, and low enough that a route's cost can be added to it.
  static constexpr Cost ceiling = Record<Cell, Cost>::unreached;

  Cost to(const Box& goal, Cell cell) const {
    const auto [dx, dy] = goal.offsets_from(cell);
    if (steps_one_square_) return straight_ * std::max(dx, dy) + detour_ * std::min(dx, dy);
    if (heuristic_.kind() != Heuristic::Kind::exact) return of_chosen_heuristic(dx, dy);
    return least_cost_of(goal.moves_from(cell, move_bound_));
  }

  Cost least_cost_of(std::int64_t moves) const {
    return static_cast<Cost>(std::min<WideCost>(WideCost{straight_} * moves, ceiling));
  }

  [[gnu::noinline]] Cost of_chosen_heuristic(int dx, int dy) const;

  const CostScale& scale_;
  const MoveBound& move_bound_;
  const Heuristic& heuristic_;
  std::span<const Box> goals_;
  bool steps_one_square_;
  Cost straight_;
  Cost detour_;
};

}  // namespace leaper::inline search
