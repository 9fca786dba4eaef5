#pragma once

#include <memory>
#include <span>
#include <vector>

#include "leaper/solver.hpp"

namespace leaper {

/// Answers many queries on one grid, on several threads.
/// To show progress or stop early, pass the queries in slices: the set-up is paid once.
class BatchSolver {
 public:
  /// With 0 threads it takes one a core. The grid must outlive the solver.
  BatchSolver(const Grid& grid, const Moves& moves, int threads = 0);
  BatchSolver(Grid&& grid, const Moves& moves, int threads = 0) = delete;
  BatchSolver(BatchSolver&& other) noexcept;
  BatchSolver& operator=(BatchSolver&& other) noexcept;
  ~BatchSolver();

  /// One route a query, in order, and the same routes with any number of threads.
  std::vector<Route> solve(std::span<const Query> queries, const SearchOptions& options = {});

 private:
  struct Workers;
  std::unique_ptr<Workers> workers_;
};

}  // namespace leaper
