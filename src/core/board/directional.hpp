#pragma once

// On most maps a step has one of two lengths, and the piece can take it back. On some, each
// direction has a cost of its own. Only the sweeps and the best-first loop search those, and every
// other feature refuses them.

#include <string_view>

#include "leaper/map_view.hpp"

namespace leaper::inline board {

/// No hiker takes a step that is steeper than this, up or down. Its time would near a double's
/// limit.
constexpr double steepest_hike = 100;

inline bool has_directional_costs(const Grid& grid, const Moves& moves) {
  return moves.is_sixteen() || !grid.has_square_cells() || grid.slopes() != Slopes{};
}
inline bool has_directional_costs(const MapView& map) {
  return has_directional_costs(map.grid(), map.moves());
}

/// Throws if the map's piece, rules or thin walls have no meaning with its cells and slopes.
void check_directional_costs(const MapView& map);

/// The same, and it also throws if the map has directional costs at all. `user` names what cannot
/// obey them, as in "an index".
void refuse_directional_costs(const MapView& map, std::string_view user);

/// Throws for Moves::sixteen(), which a Board does not take.
void refuse_sixteen_on_a_board(const Moves& moves);

}  // namespace leaper::inline board
