#include "engines/walk/square_bytes.hpp"

#include <algorithm>
#include <cstring>

namespace leaper::walk {
namespace {

/// Each bit of a byte as a byte of its own.
constexpr std::uint64_t spread_bits(std::uint64_t eight) {
  const std::uint64_t picked = (eight & 0xFF) * 0x0101'0101'0101'0101 & 0x8040'2010'0804'0201;
  return (picked + 0x7F7F'7F7F'7F7F'7F7F) >> 7 & 0x0101'0101'0101'0101;
}

}  // namespace

void SquareBytes::restore(Square square) {
  const rules::Place place = puzzle_.place_of(square);
  unsigned byte = 0;
  if (!puzzle_.is_floor(place))
    byte = puzzle_.rules().breaks > 0 && puzzle_.terrain(square) == Terrain::wall ? rock_bit
                                                                                  : left_bits;
  if (place.x == 0 || place.y == 0 || place.x + 1 == puzzle_.width() ||
      place.y + 1 == puzzle_.rows())
    byte |= special_bit;
  bytes_[puzzle_.index_of(square)] = static_cast<std::uint8_t>(byte);
}

void SquareBytes::refresh() {
  const Grid& grid = puzzle_.grid();
  if (!is_tracked_ ||
      !GridInternals::replay_edits(grid, revision_, [&](Square square) { restore(square); }))
    lay_out();
  revision_ = GridInternals::revision(grid);
  is_tracked_ = true;
}

void SquareBytes::lay_out() {
  const bool breaks = puzzle_.rules().breaks > 0;
  const std::int64_t width = puzzle_.width();
  for (Square first; first.y < puzzle_.grid().height(); ++first.y) {
    std::uint8_t* const row = &bytes_[first.y * width];
    for (first.x = 0; first.x < width; first.x += 64) {
      const std::uint64_t rock = breaks ? puzzle_.rock_word(first) : 0;
      const std::uint64_t shut = ~(puzzle_.grid().row(first.y)[first.x / 64] | rock);
      for (int bit = 0; bit < 64 && first.x + bit < width; bit += 8) {
        const std::uint64_t eight =
            spread_bits(rock >> bit) * rock_bit | spread_bits(shut >> bit) * left_bits;
        std::memcpy(row + first.x + bit, &eight, 8);
      }
    }
    const std::int64_t y = first.y % puzzle_.rows();
    const std::int64_t stride =
        y == 0 || y + 1 == puzzle_.rows() ? 1 : std::max<std::int64_t>(width - 1, 1);
    for (std::int64_t x = 0; x < width; x += stride) row[x] |= special_bit;
  }
}

}  // namespace leaper::walk
