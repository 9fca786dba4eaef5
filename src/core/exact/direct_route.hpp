#pragma once

#include <optional>

#include "leaper/board.hpp"

namespace leaper::inline exact {

/// A cheapest route found without search, or an empty path if there is surely none. Nothing where
/// it takes a search to tell. Both ends are open, and their offset is on the piece's Lattice.
std::optional<Path> direct_route(const Board& board, const Moves& moves, Square from, Square to);

}  // namespace leaper::inline exact
