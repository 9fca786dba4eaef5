#pragma once

#include <array>
#include <cstdint>

#include "leaper/grid.hpp"
#include "search/cell.hpp"

namespace leaper::flood {

/// A set of squares within an 8x8 tile: bit 8y + x. One shift moves all of them a step.
using Bits = std::uint64_t;

constexpr Bits column(int x) { return Bits{0x0101'0101'0101'0101} << x; }
constexpr Bits row(int y) { return Bits{0xFF} << 8 * y; }
constexpr Bits bit_of(Cell cell) { return Bits{1} << ((cell.y & 7) * 8 + (cell.x & 7)); }

/// The squares of a tile from which an orthogonal step leaves it.
template <int Dx, int Dy>
constexpr Bits edge = Dx != 0 ? column(Dx > 0 ? 7 : 0) : row(Dy > 0 ? 7 : 0);

template <int Places>
constexpr Bits shifted(Bits bits) {
  return Places > 0 ? bits << (Places & 63) : bits >> (-Places & 63);
}

/// These two give the squares that an orthogonal step reaches, within the tile and in the next
/// tile.
template <int Dx, int Dy>
constexpr Bits step_within(Bits bits) {
  return shifted<Dx + 8 * Dy>(Dx != 0 ? bits & ~edge<Dx, Dy> : bits);
}
template <int Dx, int Dy>
constexpr Bits step_across(Bits bits) {
  return shifted<-7 * (Dx + 8 * Dy)>(Dx != 0 ? bits & edge<Dx, Dy> : bits);
}

/// std::popcount is a library call on processors that may lack the instruction.
constexpr int count(Bits bits) {
  bits -= bits >> 1 & 0x5555'5555'5555'5555;
  bits = (bits & 0x3333'3333'3333'3333) + (bits >> 2 & 0x3333'3333'3333'3333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * column(0) >> 56);
}

/// Cuts eight rows of 64 squares into eight tiles: it transposes an 8x8 matrix of bytes.
constexpr std::array<Bits, 8> cut_into_tiles(std::array<Bits, 8> rows) {
  constexpr std::array<Bits, 3> low_halves{0x00FF'00FF'00FF'00FF, 0x0000'FFFF'0000'FFFF,
                                           0x0000'0000'FFFF'FFFF};
#pragma GCC unroll 3
  for (int level = 0; level < 3; ++level) {
    const int gap = 1 << level;
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      if ((i & gap) != 0) continue;
      const Bits difference = (rows[i] >> 8 * gap ^ rows[i + gap]) & low_halves[level];
      rows[i] ^= difference << 8 * gap;
      rows[i + gap] ^= difference;
    }
  }
  return rows;
}

/// Numbers the tiles of a grid row by row, with a margin, so that every tile has eight neighbours.
class TileLayout {
 public:
  explicit TileLayout(const Grid& grid)
      : across_(static_cast<int>((grid.width() + 7) / 8)),
        down_(static_cast<int>((grid.height() + 7) / 8)),
        stride_((across_ + 2) / 4 * 4 + 2) {}

  int across() const { return across_; }
  int down() const { return down_; }
  int stride() const { return stride_; }
  std::size_t size() const { return static_cast<std::size_t>(down_ + 2) * stride_ + 2; }

  int at(int tile_x, int tile_y) const { return (tile_y + 1) * stride_ + tile_x + 1; }
  int of(Cell cell) const { return at(cell.x >> 3, cell.y >> 3); }
  /// The top left square of a tile.
  Cell corner(int tile) const { return {(tile % stride_ - 1) * 8, (tile / stride_ - 1) * 8}; }

 private:
  int across_;
  int down_;
  int stride_;  // 2 modulo 4, so that no column or diagonal of tiles crowds into one cache set
};

}  // namespace leaper::flood
