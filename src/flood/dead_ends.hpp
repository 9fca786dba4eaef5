#pragma once

#include <array>

#include "flood/tiles.hpp"

namespace leaper {

/// 64x64 squares, a word a row, a bit set for each open square.
using BlockRows = std::array<Bits, 64>;

/// A block of the grid with its dead ends walled up. No shortest orthogonal route passes through a
/// square with fewer than two open neighbours, unless it starts or ends there.
BlockRows block_without_dead_ends(const Grid& grid, Cell block, const std::array<Cell, 2>& ends);

}  // namespace leaper
