#pragma once

#include "leaper/board.hpp"

namespace leaper::pieces {

/// Runs any algorithm but auto and jps, and fills in the status, the path, the counts and the
/// engine. The options have been checked and resolved, both ends are open, and their offset is on
/// the piece's Lattice.
Route search_board(const Board& board, const Moves& moves, Query query, Algorithm algorithm,
                   const SearchOptions& options);

}  // namespace leaper::pieces
