#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engines/flood/flood_map.hpp"

namespace leaper::flood {

/// Squares of one tile that a search may enter.
struct Seeds {
  Bits squares;
  int tile;
};

/// A stack of the seeds that have the same reduced cost. Writers keep the top in a pointer of their
/// own, so that a push needs neither a branch nor a capacity test.
class Layer {
 public:
  bool empty() const { return size_ == 0; }
  std::span<const Seeds> seeds() const { return {storage_.data(), size_}; }

  void clear() {
    size_ = 0;
    size_to_merge_ = 1024;
  }

  /// Moves up to a batch of seeds from the top into `batch`, and returns their number.
  template <std::size_t Size>
  std::size_t take(std::array<Seeds, Size>& batch) {
    const std::size_t taken = std::min(size_, Size);
    size_ -= taken;
    std::copy_n(&storage_[size_], Size, batch.begin());
    return taken;
  }

  /// Returns the top, with room for `room` more seeds. Pass the new top to close().
  Seeds* open(std::size_t room) {
    if (storage_.size() < size_ + 2 * room) storage_.resize(size_ + size_ / 2 + 2 * room);
    return &storage_[size_];
  }
  void close(const Seeds* top) { size_ = top - storage_.data(); }

  /// Merges the seeds of each tile, because a visit costs the same for one square as for many.
  void merge(FloodTile* tiles) {
    Seeds* const list = storage_.data();
    std::uint32_t size = 0;
    for (const Seeds seeds : std::span(list, size_)) {
      FloodTile& tile = tiles[seeds.tile];
      list[size] = seeds;
      const std::uint32_t hint = std::min<std::uint32_t>(tile.place, size);
      const std::uint32_t place = list[hint].tile == seeds.tile ? hint : size;
      list[place].squares |= seeds.squares;
      tile.place = place;
      size += place == size ? 1 : 0;
    }
    size_ = size;
  }

  /// Keeps a layer that is still filling to about one entry a tile.
  void merge_if_grown(FloodTile* tiles) {
    if (size_ < size_to_merge_) return;
    merge(tiles);
    size_to_merge_ = std::max(size_to_merge_, size_ + size_ / 2);
  }

 private:
  std::vector<Seeds> storage_;
  std::size_t size_ = 0;
  std::size_t size_to_merge_ = 0;
};

}  // namespace leaper::flood
