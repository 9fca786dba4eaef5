#pragma once

#include <span>
#include <vector>

#include "engines/any_angle/corner_search.hpp"
#include "leaper/map_view.hpp"

namespace leaper::solver {

/// Answers queries for Moves::any(), on a map that check_any_angle_map() has passed. Costs are in
/// squares.
class AnyAngleSolver {
 public:
  using Positions = std::span<const any_angle::Position>;

  explicit AnyAngleSolver(const Grid& grid) : grid_(grid), search_(grid) {}

  /// Throws for an option that the search cannot obey.
  Route solve(Positions starts, Positions goals, const SearchOptions& options);
  /// The cost from a start to each goal.
  std::vector<double> row(any_angle::Position start, Positions goals, const Poll& poll);

 private:
  const Grid& grid_;
  any_angle::CornerSearch search_;
};

}  // namespace leaper::solver
