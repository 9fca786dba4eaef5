#pragma once

#include "search/bit_block.hpp"

namespace leaper::corridors {

/// Walls up most of a block's dead ends, but no square of its rim or of `kept`. A shortest route
/// passes no square with fewer than two open neighbours, unless it starts or ends there.
void wall_up_dead_ends(BitBlock& block, BitBlock kept);

}  // namespace leaper::corridors
