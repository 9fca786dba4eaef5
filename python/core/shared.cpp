#include "shared.hpp"

#include <algorithm>
#include <thread>

namespace leaper::python {

BorrowedSolvers::BorrowedSolvers(const PooledMap& map, const Piece& piece) : map_(map) {
  const auto fits = [&](const PooledMap::Solvers& solvers) { return solvers.piece == piece; };
  const auto found = std::find_if(map.idle.begin(), map.idle.end(), fits);
  if (found != map.idle.end()) {
    borrowed_.splice(borrowed_.begin(), map.idle, found);
  } else {
    borrowed_.push_back({piece, piece.on(map).is_any_angle()});
  }
}

BorrowedSolvers::~BorrowedSolvers() {
  // This is enough for a Python thread on every core, and for a few other pieces.
  static const std::size_t most_idle = std::thread::hardware_concurrency() + 8;
  if (!borrowed_.front().solver && !borrowed_.front().batch) return;
  map_.idle.splice(map_.idle.begin(), borrowed_);
  if (map_.idle.size() > most_idle) map_.idle.pop_back();
}

Solver& BorrowedSolvers::solver() {
  PooledMap::Solvers& own = borrowed_.front();
  if (!own.solver) own.solver.emplace(own.piece.view(map_));
  return *own.solver;
}

BatchSolver& BorrowedSolvers::batch(int threads) {
  PooledMap::Solvers& own = borrowed_.front();
  if (!own.batch || own.batch_threads != threads) {
    own.batch.emplace(own.piece.view(map_), threads);
    own.batch_threads = threads;
  }
  return *own.batch;
}

}  // namespace leaper::python
