#pragma once

#include <array>
#include <cstdint>

#include "leaper/grid.hpp"
#include "search/cell.hpp"

namespace leaper::inline search {

/// 64x64 squares, a word a row, a bit set for each open square.
using BitBlock = std::array<std::uint64_t, 64>;

/// Returns the 64 squares of a row that begin at `first`. Squares off the grid are walls.
inline std::uint64_t cut_row(const Grid& grid, Cell first) {
  if (first.y < 0 || first.y >= grid.height()) return 0;
  const std::span<const std::uint64_t> row = grid.row(first.y);
  const auto word = [&](std::size_t i) { return i < row.size() ? row[i] : 0; };
  const int shift = first.x & 63;
  return word(first.x >> 6) >> shift | word((first.x >> 6) + 1) << 1 << (63 - shift);
}

/// Returns the block with this top left square. Squares off the grid are walls.
BitBlock cut_block(const Grid& grid, Cell corner);

/// Swaps rows and columns.
BitBlock transposed(BitBlock block);

}  // namespace leaper::inline search
