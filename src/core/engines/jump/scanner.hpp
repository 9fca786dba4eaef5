#pragma once

#include "engines/jump/runs.hpp"
#include "search/grid_graph.hpp"

namespace leaper::jump {

/// Gives the same answers as a JumpMap by scanning the grid's own words, so it needs no set-up.
class Scanner {
 public:
  explicit Scanner(const GridGraph& graph) : graph_(graph) {}

  Stop run(Cell from, unsigned heading);
  std::int64_t steps_to_stop(Cell from, unsigned heading) { return run(from, heading).steps; }
  DiagonalScan scan_diagonal(Cell from, unsigned n, int steps);
  unsigned surroundings(Cell cell) const { return graph_.surroundings(cell); }

  /// About how many words it has looked at.
  std::int64_t work() const { return work_; }

 private:
  const Grid& grid() const { return graph_.grid(); }
  std::int64_t steps_to_forced_stop(Cell from, unsigned heading) const;
  // These return the number of steps to a stop, or at least `limit` if it is farther.
  std::int64_t along_row(Cell from, int dx, std::int64_t limit);
  std::int64_t along_column(Cell from, int dy, std::int64_t limit);
  /// Computes DiagonalScan::turns for the heading along a column, over `length` steps of diagonal
  /// n.
  std::uint64_t turns_into_columns(Cell from, unsigned n, int length);

  const GridGraph& graph_;
  std::int64_t work_ = 0;
};

}  // namespace leaper::jump
