#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engines/sweeps/grid_costs.hpp"
#include "engines/sweeps/route_finder.hpp"
#include "search/search_problem.hpp"

namespace leaper::sweeps {

/// Routes on a grid with costs, by Sweeps, which has the argument. It counts a square as expanded
/// when it first gets a label, and as generated in each visit that lowers its label.
///
/// A route's cost is added up again in integers, so it has the digits that any engine gives it.
class SweepSearch {
 public:
  static constexpr std::string_view name = "sweeps";
  static bool serves(Traits traits) {
    return (traits.has(Trait::unequal_costs) || traits.has(Trait::zero_costs)) &&
           traits.are_among({Trait::orthogonal, Trait::octile, Trait::octile_cutting_corners,
                             Trait::king, Trait::unequal_costs, Trait::widely_spread_costs,
                             Trait::mean_costs, Trait::zero_costs, Trait::several_starts,
                             Trait::several_goals});
  }
  /// Whether a map is thick enough to fill most of its tiles.
  static bool suits(const Grid& grid) { return std::min(grid.width(), grid.height()) >= 96; }

  struct Settings {
    /// At least 1.
    int threads = 1;
    /// Whether it gives up in corridors.
    bool may_hand_over = false;
  };

  explicit SweepSearch(const GridGraph& graph)
      : graph_(graph), finder_(GridCosts(graph).summary()) {}

  Route solve(const SearchProblem& problem, Settings settings);

  /// One search from a start to every goal, all of them open. It returns only its counts.
  Route share_start(Cell start, std::span<const Cell> goals, std::int64_t budget, const Poll& poll,
                    Settings settings);
  /// After that, the status and cost of the route to one of them. The cost is that of a field.
  Route cost_to(Cell goal) const;
  /// The whole route, as solve() gives it.
  Route route_to(Cell goal, bool with_path, const Poll& poll);

 private:
  Route counts(std::int64_t budget) const;
  void trace(Cell goal, bool with_path, const Poll& poll, Route& route);

  const GridGraph& graph_;
  RouteFinder finder_;
  /// Of the last search.
  std::optional<GridCosts> costs_;
  Cell shared_start_;
};

}  // namespace leaper::sweeps
