#pragma once

// Breadth-first search under rules, at a byte a square: for orthogonal moves that all cost the
// same, with levels, wrap, one-way squares, portals and walls to break.
//
// Why it is exact. Moves cost the same, so layers come in order of cost. A square's byte holds the
// most breaks that any route has had left there, and a later route is dropped unless it has more:
// the earlier one can make all its moves, and no later. A portal's character is treated likewise.

#include <optional>
#include <span>
#include <vector>

#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "rules/maze.hpp"

namespace leaper::walk {

bool serves(const rules::Maze& maze);
/// The same but for keys and visits, which it does not track. It steps on a door and stops there.
bool serves_legs(const rules::Maze& maze);

/// The starts are open.
Route solve(const rules::Maze& maze, std::span<const Square> starts, std::span<const Square> goals,
            const SearchOptions& options);
/// The least cost to each goal, or -1; nothing if the budget runs out. It adds to `expanded`.
std::optional<std::vector<WideCost>> costs(const rules::Maze& maze, std::span<const Square> starts,
                                           std::span<const Square> goals,
                                           const SearchOptions& options, std::int64_t& expanded);

}  // namespace leaper::walk
