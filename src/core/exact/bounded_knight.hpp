#pragma once

#include "leaper/board.hpp"
#include "leaper/path.hpp"

namespace leaper::inline exact {

/// A shortest route of the knight on a bounded board without blocked squares, in constant time.
/// Empty if there is none. docs/leapers.md proves it.
Path bounded_knight_route(const Board& board, Square from, Square to);

}  // namespace leaper::inline exact
