#pragma once

#include <cstdint>

#include "leaper/grid.hpp"

namespace leaper::indexing {

/// Version 0.1 read two kinds of map into other grids than they now have. Tells whether an index
/// with this fingerprint and size was made for this grid in such a form:
///
/// - A thin-wall drawing of w by h cells was a lattice of 2w + 1 by 2h + 1 squares that cost 1/2.
/// - A raster's costs were multiplied by its cell size, and a cost of 0 was a wall.
bool is_of_earlier_form(std::uint64_t fingerprint, std::uint64_t file_size, const Grid& grid);

}  // namespace leaper::indexing
