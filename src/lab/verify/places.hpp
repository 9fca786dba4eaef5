#pragma once

// The checker's own reading of --footprint and --step-out, as docs/cli.md defines them.

#include <map>
#include <span>
#include <vector>

#include "board/cost.hpp"
#include "leaper/map_view.hpp"
#include "leaper/options.hpp"

namespace leaper::checker {

/// A grid with a square for each place of the map's piece. The square is open if the piece fits
/// there, and costs as the dearest square under the piece.
Grid places_of_piece(const MapView& map);

/// The moves by which blocked starts step out. Each place on a way of the fewest moves has an
/// entry, which lists the places that are one move nearer an exit. `places` is the map's grid, or
/// places_of_piece() if the piece has a footprint.
using MovesOut = std::map<Square, std::vector<Square>>;
MovesOut moves_out_of(const MapView& map, const Grid& places, std::span<const Square> starts,
                      const Poll& poll);

}  // namespace leaper::checker
