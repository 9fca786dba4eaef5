#pragma once

#include "engines/waves/waves.hpp"
#include "search/search_problem.hpp"

namespace leaper::waves {

/// How much of a route to work out.
enum class Detail { cost, moves, path };

/// Routes by Waves, from BothEnds if there is one of each. Those have the arguments. It never gives
/// up.
///
/// When a goal is found, every square of every cheapest route to it has its true cost. The route is
/// chosen by those costs alone, so it is the same whether or not the search was shared.
class WaveSearch {
 public:
  static constexpr std::string_view name = "waves";
  static bool serves(Traits traits) {
    return traits.are_among({Trait::orthogonal, Trait::octile, Trait::octile_cutting_corners,
                             Trait::king, Trait::short_leaps, Trait::long_leaps,
                             Trait::unequal_costs, Trait::widely_spread_costs, Trait::mean_costs,
                             Trait::several_starts, Trait::several_goals});
  }

  explicit WaveSearch(const GridGraph& graph)
      : graph_(graph), search_(graph, Waves::whole(graph.grid())) {}

  Route solve(const SearchProblem& problem);

  /// Begins one search that solve_next() carries on from goal to goal.
  void share_start(Cell start);
  /// `budget` is for all goals together. The route counts only the work that this goal added.
  Route solve_next(Cell goal, std::int64_t budget, const Poll& poll, Detail detail);

 private:
  Route route(Status status, Detail detail) const;
  Path way_back(Cell cell) const;

  const GridGraph& graph_;
  Waves search_;
  std::optional<Waves> from_goal_;
  Cell start_;
  Cell goal_;
  std::int64_t generated_before_ = 0;
};

}  // namespace leaper::waves
