#pragma once

#include <memory>

#include "search/grid_graph.hpp"
#include "search/search_problem.hpp"
#include "solver/goal_tree.hpp"

namespace leaper::solver {

/// The best-first loop, kept between slices while the grid does not change. Its memory is reused
/// from one problem to the next.
class SlicedLoop {
 public:
  /// Makes a loop for the grid's present size, with sums as wide as its present costs need.
  static std::unique_ptr<SlicedLoop> make(const GridGraph& graph);
  virtual ~SlicedLoop() = default;

  /// Whether make() would still return the same kind of loop.
  virtual bool fits_grid() const = 0;
  /// Begins a search. A partial route heads for the nearest of `targets`. They and the problem's
  /// squares must outlive the search.
  virtual void begin(const SearchProblem& problem, const GoalTree& targets) = 0;
  /// Returns Status::searching, found, unreachable or limit_reached.
  virtual Status run(std::int64_t expansions) = 0;

  virtual bool has_reached(Cell cell) = 0;
  /// Returns the counts and, if the status has one, the route to the goal or the best partial
  /// route.
  virtual Route route(Status status) const = 0;
};

}  // namespace leaper::solver
