#pragma once

#include <memory>

#include "search/map_rules.hpp"
#include "search/task.hpp"
#include "solver/goal_tree.hpp"

namespace leaper::solver {

/// The best-first loop, held between slices on a grid that stands still. Its memory serves one task
/// after another.
class SlicedLoop {
 public:
  /// For the grid's present size, and with sums as wide as its present costs need.
  static std::unique_ptr<SlicedLoop> make(const MapRules& rules);
  virtual ~SlicedLoop() = default;

  /// Whether make() would still give one like it.
  virtual bool fits_grid() const = 0;
  /// A partial route heads for the nearest of `targets`. They and the task's squares must last.
  virtual void begin(const Task& task, const GoalTree& targets) = 0;
  /// Status::searching, found, unreachable or limit_reached.
  virtual Status run(std::int64_t expansions) = 0;

  virtual bool has_reached(Cell cell) = 0;
  /// The counts, and with it the route to the goal or the best partial one, if the status has one.
  virtual Route route(Status status) const = 0;
};

}  // namespace leaper::solver
