#pragma once

#include "search/bit_block.hpp"

namespace leaper::corridors {

/// Fills in most of a block's dead ends, but no square of its border or of `kept`. A shortest route
/// passes no square with fewer than two open neighbours, unless it starts or ends there.
void fill_dead_ends(BitBlock& block, BitBlock kept);

}  // namespace leaper::corridors
