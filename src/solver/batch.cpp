#include "leaper/batch.hpp"

#include <fmt/core.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <optional>

#include "board/grid_internals.hpp"
#include "solver/threads.hpp"

namespace leaper {

int usable_threads(int wanted) {
  if (wanted < 0)
    throw Error(fmt::format("{} threads is too few; give 1 or more, or 0 for one a core", wanted));
  const int cores = tbb::info::default_concurrency();
  return wanted == 0 ? cores : std::min(wanted, cores);
}

struct BatchSolver::Workers {
  const Grid& grid;
  tbb::task_arena arena;
  std::vector<std::optional<Solver>> solvers;

  /// Calls work(solver's slot) for every slot, side by side.
  void for_each_solver(auto work) {
    if (solvers.size() == 1) return work(solvers[0]);
    arena.execute([&] {
      tbb::parallel_for(
          std::size_t{0}, solvers.size(), [&](std::size_t i) { work(solvers[i]); },
          tbb::simple_partitioner());
    });
  }
};

BatchSolver::BatchSolver(const Grid& grid, const Moves& moves, int threads)
    : workers_(new Workers{grid, tbb::task_arena(usable_threads(threads)), {}}) {
  workers_->solvers.resize(usable_threads(threads));
  workers_->for_each_solver([&](std::optional<Solver>& solver) { solver.emplace(grid, moves); });
}

BatchSolver::BatchSolver(BatchSolver&& other) noexcept = default;
BatchSolver& BatchSolver::operator=(BatchSolver&& other) noexcept = default;
BatchSolver::~BatchSolver() = default;

std::vector<Route> BatchSolver::solve(std::span<const Query> queries,
                                      const SearchOptions& options) {
  const Grid& grid = workers_->grid;
  for (const auto& [from, to] : queries) {  // here, so that the same fault is named every time
    check_on_map(grid.width(), grid.height(), from, "start");
    check_on_map(grid.width(), grid.height(), to, "goal");
  }
  std::vector<Route> routes(queries.size());
  std::atomic<std::size_t> next = 0;
  workers_->for_each_solver([&](std::optional<Solver>& solver) {
    const SearchOptions own_options = options;  // NOLINT(performance-*): a formula has state
    for (std::size_t i = next++; i < queries.size(); i = next++) {
      routes[i] = solver->solve(queries[i].from, queries[i].to, own_options);
    }
  });
  return routes;
}

}  // namespace leaper
