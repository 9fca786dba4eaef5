#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engines/sweeps/step_costs.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::sweeps {

/// The labels of a map's squares, and the marks of their tight steps, in tiles that exist only once
/// a search has come near them. Tiles are numbered from 0 in the order in which they were added.
class Tiles {
 public:
  static constexpr int none = -1;

  explicit Tiles(const StepCosts::Summary& map);

  /// A tile's place counts tiles, where a cell counts squares.
  static Cell place_of(Cell cell) { return {cell.x / tile_side, cell.y / tile_side}; }
  static int index_in_tile(Cell cell) {
    return cell.y % tile_side * tile_side + cell.x % tile_side;
  }

  int size() const { return static_cast<int>(tiles_.size()); }
  bool cover_most_of_map() const { return 2 * tiles_.size() > tiles_of_map_; }
  /// The place may be one tile off the map.
  int find(Cell place) const { return numbers_[slot_of(place)] - 1; }
  int find_or_add(Cell place);
  Cell place(int tile) const { return tiles_[tile].place; }
  /// The top left square of the tile's window.
  Cell corner(int tile) const {
    return {place(tile).x * tile_side - margin, place(tile).y * tile_side - margin};
  }

  /// Gives a tile room for its labels and marks, which the caller must fill.
  void allocate(int tile);
  /// Row after row. It is null for `none`, and until the tile has been allocated.
  double* labels(int tile) const { return tile == none ? nullptr : tiles_[tile].labels; }
  /// As mark_tight_steps() writes them. The tile must have been allocated.
  std::uint8_t* marks(int tile) const {
    return reinterpret_cast<std::uint8_t*>(tiles_[tile].labels + tile_area);
  }

  /// The square must be on the map.
  double label(Cell cell) const {
    const double* const in_tile = labels(find(place_of(cell)));
    return in_tile ? in_tile[index_in_tile(cell)] : infinity;
  }
  /// A bit for each of `steps` that is marked as leading to a square, which must have been reached.
  unsigned marked_steps(Cell cell) const {
    const std::uint8_t* const mark = marks(find(place_of(cell))) + index_in_tile(cell);
    return mark_bytes_ == 1 ? mark[0] : mark[0] | mark[tile_area] << 8;
  }

  /// Copies the labels of a tile's window. A tile that `is_blank` has none of its own yet.
  void read_window(int tile, bool is_blank, Plane& window) const;

  /// Forgets every tile, and keeps the memory for the next search.
  void clear();

 private:
  struct Tile {
    Cell place;
    double* labels = nullptr;
  };
  struct Block {
    ZeroedArray<double> memory;
    std::size_t tiles;
  };

  std::size_t slot_of(Cell place) const { return (place.y + 1) * across_ + place.x + 1; }
  std::size_t doubles_per_tile() const {
    return tile_area + tile_area * mark_bytes_ / sizeof(double);
  }
  void add_block();

  std::size_t across_;
  std::size_t tiles_of_map_;
  std::size_t mark_bytes_;
  /// For each place, the number of its tile plus 1.
  ZeroedArray<int> numbers_;
  std::vector<Tile> tiles_;
  std::vector<Block> blocks_;
  std::size_t capacity_ = 0;
  std::size_t block_ = 0;
  std::size_t used_of_block_ = 0;
};

}  // namespace leaper::sweeps
