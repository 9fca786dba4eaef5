#pragma once

#include <cstdint>

#include "leaper/grid.hpp"
#include "leaper/moves.hpp"

namespace leaper::inline board {

/// Makes the grid of a piece's places, which has the same size as the grid of squares. A place is
/// open where the piece fits, and costs as the dearest square that the piece covers there, open or
/// not. A thin wall stands between two places if the piece would cross one. Each level has
/// `level_rows` rows.
///
/// The time is proportional to the grid's area, whatever the footprint.
Grid grid_of_places(const Grid& squares, Footprint footprint, std::int64_t level_rows);

}  // namespace leaper::inline board
