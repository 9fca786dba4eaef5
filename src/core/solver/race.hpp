#pragma once

// Spreading magma against orthogonal moves on equal costs, by two plain searches.
//
// Why it is exact. Magma moves as the piece does. If it reached a square of a shortest route no
// later than the piece, it could follow that route and be at the goal no later too. So where the
// piece is at a goal first, every shortest route to it is legal; and where it is not, none is.

#include <span>

#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "rules/maze.hpp"

namespace leaper::solver {

bool race_serves(const rules::Maze& maze);
/// The ends are open. Several goals take two fields, which keep no counts, so the route then has
/// none.
Route race(const rules::Maze& maze, std::span<const Square> starts, std::span<const Square> goals,
           const SearchOptions& options);

}  // namespace leaper::solver
