#pragma once

#include <span>
#include <vector>

#include "engines/sweeps/grid_costs.hpp"
#include "engines/sweeps/route_finder.hpp"
#include "search/paged_store.hpp"

namespace leaper::solver {

/// Routes where each direction has a cost of its own: see board/directional.hpp. `auto` takes the
/// sweeps, and a chosen algorithm or an observer takes the best-first loop. Both add up the doubles
/// that GridCosts gives, and neither assumes that a step can be taken back. Costs are in squares.
class DirectionalSolver {
 public:
  /// Both must outlive the solver, and the grid must keep its size.
  DirectionalSolver(const Grid& grid, const Moves& moves)
      : grid_(grid),
        moves_(moves),
        finder_(sweeps::GridCosts(grid, moves).summary()),
        records_(grid) {}

  /// Throws for an option that it does not know.
  Route solve(std::span<const Square> starts, std::span<const Square> goals,
              const SearchOptions& options);
  /// The cost from a start to each goal, by one search.
  std::vector<double> row(Square start, std::span<const Square> goals, const Poll& poll);

 private:
  Route find(std::span<const Square> starts, std::span<const Square> goals,
             const SearchOptions& options);
  Route sweep(const SearchOptions& options);
  Route search_best_first(const SearchOptions& options);
  Route go_closest(std::span<const Square> starts, std::span<const Square> goals,
                   SearchOptions options, const Route& failed);

  const Grid& grid_;
  const Moves& moves_;
  sweeps::RouteFinder finder_;
  PagedStore<double> records_;
  /// The open ends of the present query, sorted.
  std::vector<Cell> starts_;
  std::vector<Cell> goals_;
};

}  // namespace leaper::solver
