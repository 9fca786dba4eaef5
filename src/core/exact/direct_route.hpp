#pragma once

#include <optional>

#include "leaper/board.hpp"

namespace leaper::inline exact {

/// Returns a cheapest route found without search, an empty path if there is certainly none, or
/// nothing if only a search can tell. Both ends must be open, and their offset must be on the
/// piece's Lattice.
std::optional<Path> direct_route(const Board& board, const Moves& moves, Square from, Square to);

}  // namespace leaper::inline exact
