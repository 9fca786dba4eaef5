#pragma once

#include "formats/images/border_gaps.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// Closes the floor round a maze, so that no route goes round its outside. Returns the border whose
/// gaps may be the ends: the maze's, or else the picture's. Throws if the walls could as well be a
/// maze as a building in a field, unless ReadOptions::margin_is_floor says which.
Border close_margin(Map& map, const ReadOptions& options, const Location& where);

}  // namespace leaper::formats
