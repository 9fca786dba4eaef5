#pragma once

// Counting where a route is more than its squares, or cannot be walked backwards.
//
// A search over the states gives the graph of all cheapest routes: see tight_moves.hpp. Several
// walks in it may stand on the same squares, so they are merged by the subset construction (Rabin
// and Scott, 1959), and the walks of that are counted.

#include <span>

#include "count/route_graph.hpp"
#include "leaper/board.hpp"
#include "rules/puzzle.hpp"

namespace leaper::counting {

/// Counts under rules, or for a piece that is no leaper. `route` is what solving the same query
/// gave.
Routes count_under_rules(Route route, const rules::Puzzle& puzzle, std::span<const Square> starts,
                         std::span<const Square> goals, const SearchOptions& options);

/// The same for a list of steps on a board.
Routes count_for_step_list(Route route, const Board& board, const Moves& moves, Square from,
                           Square to, const SearchOptions& options);

}  // namespace leaper::counting
