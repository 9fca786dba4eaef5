#pragma once

#include <optional>
#include <span>

#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "rules/game.hpp"

namespace leaper::states {

/// Keys and squares to visit, by a search among those squares and the doors alone.
///
/// Why it is exact. Cut a cheapest route at each door, and wherever it first takes a key or makes a
/// visit. No leg has a door inside it, so each is legal whatever is held, and can be replaced by
/// the cheapest such leg between its ends. Those are measured once. A leg may pass over a key or a
/// square to visit that is not counted, but to hold more never forbids a move, so every route of
/// legs is legal too. That needs a leg's cost to depend on its ends alone: so no turn costs, and
/// nothing to spend, and no door that bars a corner or a rider's line.
///
/// Nothing if it does not serve the game, or if there are too many such squares.
std::optional<Route> solve_by_landmarks(const rules::Game& game, std::span<const Square> starts,
                                        std::span<const Square> goals,
                                        const SearchOptions& options);

}  // namespace leaper::states
