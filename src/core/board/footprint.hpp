#pragma once

#include <string_view>

#include "board/cost.hpp"
#include "leaper/map_view.hpp"

namespace leaper::inline board {

/// Whether the piece covers more than one square.
inline bool has_footprint(const Moves& moves) { return moves.footprint() != Footprint{}; }

/// Throws if the piece has a footprint that has no meaning with its moves, or with the map's rules
/// or slopes.
void check_footprint(const MapView& map);

/// Throws if the piece has a footprint at all. `user` names what cannot obey one, as in "a board".
void refuse_footprint(const Moves& moves, std::string_view user);

/// Whether a piece on this place covers the square.
constexpr bool covers(Footprint footprint, Square place, Square square) {
  return square.x >= place.x && square.x < place.x + footprint.width && square.y >= place.y &&
         square.y < place.y + footprint.height;
}

/// The weight of the dearest square that a piece on this place covers, open or not. The place must
/// be on the grid, and any part of the piece that is not counts for nothing.
Weight weight_of_place(const Grid& grid, Footprint footprint, Square place);

}  // namespace leaper::inline board
