#pragma once

#include "leaper/board.hpp"
#include "leaper/grid.hpp"

namespace leaper::pieces {

/// For a rider, hexagons or a list of steps. The ends are open, and the options checked.
Route solve_other_piece(const Board& board, const Moves& moves, Square from, Square to,
                        const SearchOptions& options);

/// The board of a rider or of hexagons. Throws unless it is bounded and could be a map.
Grid grid_of(const Board& board, const Moves& moves);

}  // namespace leaper::pieces
