#pragma once

// Where a piece can stand. A piece with a Footprint covers several squares, and its place is the
// top left one. Each call takes time in proportion to the footprint's area for each place it tries.

#include <cstdint>

#include "leaper/map_view.hpp"

namespace leaper {

/// Whether the piece can stand on this place. Every square that it covers must be open and on the
/// same level, with no thin wall between two of them. Returns false for a place off the map.
bool piece_fits(const MapView& map, Square place);

/// Whether the piece does not fit on this start, and SearchOptions::step_out would free it within
/// so many moves. Returns false for a map or a piece that refuses that option.
bool can_step_out(const MapView& map, Square start, std::int64_t most_moves);

}  // namespace leaper
