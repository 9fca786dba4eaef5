#include "solver/map_solver.hpp"

#include "search/stopwatch.hpp"
#include "solver/closest.hpp"
#include "solver/rule_solver.hpp"

namespace leaper::solver {

MapSolver::MapSolver(const Grid& grid, const Moves& moves,
                     std::shared_ptr<jump::SharedTables> tables)
    : grid_(&grid), moves_(moves), tables_(std::move(tables)) {
  if (moves.is_leaper()) engines_ = std::make_unique<MapEngines>(grid, moves, *tables_);
}

MapEngines& MapSolver::engines() {
  if (!engines_->fits_grid()) engines_ = std::make_unique<MapEngines>(*grid_, moves_, *tables_);
  return *engines_;
}

Route MapSolver::solve(std::span<const Square> starts, std::span<const Square> goals,
                       const SearchOptions& options) {
  if (starts.empty() || goals.empty()) throw Error("a route needs at least one start and one goal");
  if (!engines_) return RuleSolver({*grid_, moves_}).solve(starts, goals, options);
  engines().check(options);

  const Stopwatch stopwatch;
  Route route = engines_->solve(starts, goals, options);
  if (options.closest &&
      (route.status == Status::unreachable || route.status == Status::goal_blocked))
    route = route_to_closest(*engines_, starts, goals, options, std::move(route));
  route.seconds = stopwatch.seconds();
  return route;
}

}  // namespace leaper::solver
