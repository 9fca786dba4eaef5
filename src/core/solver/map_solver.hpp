#pragma once

#include <memory>

#include "solver/engines.hpp"

namespace leaper::solver {

/// What stands behind a Solver, and behind each thread of a BatchSolver.
class MapSolver {
 public:
  MapSolver(const Grid& grid, const Moves& moves, std::shared_ptr<jump::SharedTables> tables);

  void prepare() {
    if (engines_) engines().prepare();
  }
  Route solve(std::span<const Square> starts, std::span<const Square> goals,
              const SearchOptions& options);
  /// For a leaper. New ones, if the grid has changed its size.
  MapEngines& engines();

 private:
  const Grid* grid_;
  Moves moves_;
  std::shared_ptr<jump::SharedTables> tables_;
  std::unique_ptr<MapEngines> engines_;
};

}  // namespace leaper::solver
