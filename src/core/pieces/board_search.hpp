#pragma once

#include "leaper/board.hpp"

namespace leaper::pieces {

/// Runs bfs, dijkstra or astar, and fills in the status, the path and the counts.
/// The options have been checked, both ends are open, and their offset is on the piece's Lattice.
Route search_board(const Board& board, const Moves& moves, Query query, Algorithm algorithm,
                   const SearchOptions& options);

}  // namespace leaper::pieces
