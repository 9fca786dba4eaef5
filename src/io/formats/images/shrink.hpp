#pragma once

#include <cstdint>

#include "leaper/map.hpp"

namespace leaper::formats {

/// For --cell: makes one square of each `cell` by `cell` pixels, open if most of them are.
/// The ends and the image go with them.
void shrink_to_cells(Map& map, std::int64_t cell);

}  // namespace leaper::formats
