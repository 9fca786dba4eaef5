#include "leaper/solver.hpp"

#include "solver/map_solver.hpp"

namespace leaper {

class Solver::Engines : public solver::MapSolver {
  using MapSolver::MapSolver;
};

Solver::Solver(const Grid& grid, const Moves& moves)
    : engines_(std::make_unique<Engines>(grid, moves, std::make_shared<jump::SharedTables>(grid))) {
}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

void Solver::prepare() { engines_->prepare(); }

Route Solver::solve(Square start, Square goal, const SearchOptions& options) {
  return solve(std::span(&start, 1), std::span(&goal, 1), options);
}

Route Solver::solve(std::span<const Square> starts, std::span<const Square> goals,
                    const SearchOptions& options) {
  return engines_->solve(starts, goals, options);
}

}  // namespace leaper
