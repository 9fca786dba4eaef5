#pragma once

#include <array>
#include <vector>

#include "engines/flood/tiles.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::flood {

/// The layer flood's state for 8x8 squares. It is all zeros until the tile is loaded.
struct alignas(32) FloodTile {
  /// For each of the two searches: the walls, and the squares that it has reached.
  std::array<Bits, 2> closed;
  /// For a reached square, this is bit 1 of its layer, which is enough to tell which neighbour came
  /// before it.
  Bits label;
  /// Whether steps lie outside the box of the two ends. A tile's own flag also covers the steps
  /// over its east or south edge.
  bool outside_x, outside_y, outside_west, outside_north;
  /// The place in a layer where this tile was last listed. It may be stale, so it must be checked.
  std::uint32_t place : 31;
  std::uint32_t is_loaded : 1;
};

/// The tiles of one query. They are copied from the grid 64x64 squares at a time as the flood
/// arrives, so a query costs what it explores and always sees the latest edits.
class FloodMap {
 public:
  explicit FloodMap(const Grid& grid);

  const TileLayout& layout() const { return layout_; }
  FloodTile* tiles() const { return tiles_.data(); }

  void begin(Cell start, Cell goal);
  /// Loads a tile and the others of its block. Returns false for a tile of the margin.
  bool load(int tile);
  /// Returns every loaded tile to zeros.
  void clear();

  bool is_outside_x(int tile_x) const { return tile_x < box_low_.x || tile_x > box_high_.x; }
  bool is_outside_y(int tile_y) const { return tile_y < box_low_.y || tile_y > box_high_.y; }

 private:
  /// Calls visit(first tile, number of tiles, row within the block) for each row of tiles.
  void for_each_tile_row(Cell block, auto visit) const;

  const Grid& grid_;
  TileLayout layout_;
  ZeroedArray<FloodTile> tiles_;
  Cell box_low_, box_high_;  // in tiles
  std::vector<Cell> loaded_blocks_;
};

}  // namespace leaper::flood
