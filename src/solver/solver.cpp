#include "leaper/solver.hpp"

#include "search/stopwatch.hpp"
#include "solver/closest.hpp"
#include "solver/engines.hpp"
#include "solver/exactness.hpp"

namespace leaper {

class Solver::Engines : public MapEngines {
  using MapEngines::MapEngines;
};

Solver::Solver(const Grid& grid, const Moves& moves)
    : engines_(std::make_unique<Engines>(grid, moves)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Route Solver::solve(Square start, Square goal, const SearchOptions& options) {
  return solve(std::span(&start, 1), std::span(&goal, 1), options);
}

Route Solver::solve(std::span<const Square> starts, std::span<const Square> goals,
                    const SearchOptions& options) {
  if (starts.empty() || goals.empty()) throw Error("a route needs at least one start and one goal");
  if (!engines_->fits_grid()) *this = Solver(engines_->rules().grid(), engines_->rules().moves());
  check_options(engines_->rules(), options);
  engines_->prepare();

  const Stopwatch stopwatch;
  Route route = engines_->solve(starts, goals, options);
  if (options.closest &&
      (route.status == Status::unreachable || route.status == Status::goal_blocked)) {
    Route nearest = route_to_closest(*engines_, starts, goals, options);
    nearest.expanded += route.expanded;
    nearest.generated += route.generated;
    route = std::move(nearest);
  }
  route.seconds = stopwatch.seconds();
  return route;
}

}  // namespace leaper
