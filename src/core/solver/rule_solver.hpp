#pragma once

#include <span>
#include <vector>

#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "rules/game.hpp"

namespace leaper::solver {

/// Picks an engine for a maze with rules, or for a piece that is no union of leapers. It keeps
/// nothing between queries, so threads may share it.
class RuleSolver {
 public:
  /// Throws for rules that do not go together. What the maze looks at must outlive the solver.
  explicit RuleSolver(rules::Maze maze);

  Route solve(std::span<const Square> starts, std::span<const Square> goals,
              const SearchOptions& options) const;
  /// The cost to each goal, or -1. Throws past the memory budget.
  std::vector<double> row(Square start, std::span<const Square> goals, const Poll& poll) const;

 private:
  bool may_start_on(Square square) const;
  bool may_end_on(Square square) const;
  Route search(std::span<const Square> starts, std::span<const Square> goals,
               const SearchOptions& options) const;

  rules::Maze maze_;
};

}  // namespace leaper::solver
