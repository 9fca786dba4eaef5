#include "leaper/solver.hpp"

#include "solver/map_solver.hpp"

namespace leaper {

Solver::Solver(const MapView& map) : solver_(std::make_unique<solver::MapSolver>(map)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

void Solver::prepare() { solver_->prepare(); }

Route Solver::solve(const SearchOptions& options) {
  return solve(solver_->view().starts(), solver_->view().goals(), options);
}

Route Solver::solve(Square start, Square goal, const SearchOptions& options) {
  return solve(std::span(&start, 1), std::span(&goal, 1), options);
}

Route Solver::solve(std::span<const Square> starts, std::span<const Square> goals,
                    const SearchOptions& options) {
  return solver_->solve(starts, goals, options);
}

Route Solver::solve(std::span<const Point> starts, std::span<const Point> goals,
                    const SearchOptions& options) {
  return solver_->solve(starts, goals, options);
}

Route solve(const Map& map, const SearchOptions& options) { return Solver(map).solve(options); }

Route solve(const Map& map, std::span<const Square> starts, std::span<const Square> goals,
            const SearchOptions& options) {
  return Solver(map).solve(starts, goals, options);
}

Route solve(const Map& map, std::span<const Point> starts, std::span<const Point> goals,
            const SearchOptions& options) {
  return Solver(map).solve(starts, goals, options);
}

}  // namespace leaper
