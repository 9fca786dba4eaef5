#include "search/bit_block.hpp"

#include <algorithm>

namespace leaper::inline search {
namespace {

/// Within each square of side 2·Half, swaps the top right and bottom left quarters.
template <int Half>
void swap_quarters(BitBlock& block) {
  constexpr std::uint64_t left = ~std::uint64_t{0} / ((std::uint64_t{1} << Half) + 1);
  for (int top = 0; top < 64; top += 2 * Half) {
    for (int y = top; y < top + Half; ++y) {
      const std::uint64_t difference = (block[y] >> Half ^ block[y + Half]) & left;
      block[y] ^= difference << Half;
      block[y + Half] ^= difference;
    }
  }
  if constexpr (Half > 1) swap_quarters<Half / 2>(block);
}

}  // namespace

BitBlock cut_block(const Grid& grid, Cell corner) {
  BitBlock block{};
  const int word = corner.x >> 6;
  const int shift = corner.x & 63;
  const auto has = [&](int index) { return index >= 0 && index < std::ssize(grid.row(0)); };
  for (int y = std::max(corner.y, 0); y < std::min<std::int64_t>(corner.y + 64, grid.height());
       ++y) {
    if (has(word)) block[y - corner.y] = grid.row(y)[word] >> shift;
    if (has(word + 1) && shift > 0) block[y - corner.y] |= grid.row(y)[word + 1] << (64 - shift);
  }
  return block;
}

BitBlock transposed(BitBlock block) {
  swap_quarters<32>(block);
  return block;
}

}  // namespace leaper::inline search
