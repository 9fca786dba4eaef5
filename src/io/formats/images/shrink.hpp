#pragma once

#include <cstdint>

#include "leaper/error.hpp"
#include "leaper/map.hpp"

namespace leaper::formats {

/// For --cell: makes one square of each `cell` by `cell` pixels, open if most of them are.
/// The ends and the image go with them. Throws if a wall or a passage would be lost.
void shrink_to_cells(Map& map, std::int64_t cell, const Location& where);

}  // namespace leaper::formats
