#include "engines/flood/flood_map.hpp"

#include <algorithm>

#include "search/bit_block.hpp"

namespace leaper::flood {
namespace {

// Mapping this much ahead takes about a millisecond, and spares the first query its page faults.
constexpr std::size_t most_bytes_to_map_ahead = std::size_t{10} << 20;

}  // namespace

FloodMap::FloodMap(const Grid& grid)
    : grid_(grid),
      layout_(grid),
      tiles_(layout_.size(), layout_.size() * sizeof(FloodTile) <= most_bytes_to_map_ahead
                                 ? Usage::dense
                                 : Usage::sparse) {}

void FloodMap::for_each_tile_row(Cell block, auto visit) const {
  const int across = std::min(8, layout_.across() - block.x * 8);
  for (int y = 0; y < std::min(8, layout_.down() - block.y * 8); ++y) {
    visit(&tiles_[layout_.at(block.x * 8, block.y * 8 + y)], across, y);
  }
}

void FloodMap::begin(Cell start, Cell goal) {
  clear();
  box_low_ = {std::min(start.x, goal.x) / 8, std::min(start.y, goal.y) / 8};
  box_high_ = {std::max(start.x, goal.x) / 8, std::max(start.y, goal.y) / 8};
}

bool FloodMap::load(int tile) {
  const Cell corner = layout_.corner(tile);
  if (!grid_.contains(square_of(corner))) return false;
  const Cell block{corner.x / 64, corner.y / 64};
  loaded_blocks_.push_back(block);
  const BitBlock rows = cut_block(grid_, {block.x * 64, block.y * 64});

  for_each_tile_row(block, [&](FloodTile* tiles, int across, int y) {
    std::array<Bits, 8> band{};
    std::copy_n(&rows[std::size_t{8} * y], 8, band.begin());
    const std::array<Bits, 8> open = cut_into_tiles(band);
    const int tile_y = block.y * 8 + y;
    const bool outside_y = is_outside_y(tile_y);
    const bool outside_north = is_outside_y(tile_y - 1);
    bool outside_west = is_outside_x(block.x * 8 - 1);
    for (int x = 0; x < across; ++x) {
      const bool outside_x = is_outside_x(block.x * 8 + x);
      tiles[x] = {{~open[x], ~open[x]}, 0, outside_x, outside_y, outside_west, outside_north, 0, 1};
      outside_west = outside_x;
    }
  });
  return true;
}

void FloodMap::clear() {
  for (const Cell block : loaded_blocks_) {
    for_each_tile_row(block, [](FloodTile* tiles, int across, int /*y*/) {
      std::fill_n(tiles, across, FloodTile{});
    });
  }
  loaded_blocks_.clear();
}

}  // namespace leaper::flood
