#pragma once

#include <tsl/robin_map.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/frontier.hpp"

namespace leaper::pieces {

/// A value for any square of a board without edges, T{} at first. Squares are hashed a tile at a
/// time, which keeps the table small and the values of neighbours together.
template <class T>
class HashedArray {
 public:
  /// Tiles are 2^shift squares a side.
  explicit HashedArray(int shift) : shift_(shift), mask_((1 << shift) - 1) {}
  // The table points into the blocks, so an array can move but not be copied.
  HashedArray(HashedArray&&) noexcept = default;
  HashedArray& operator=(HashedArray&&) noexcept = default;

  T& operator[](Square square) {
    const auto found = tiles_.find(tile_of(square));
    return (found != tiles_.end() ? found->second : add(tile_of(square)))[place_of(square)];
  }
  /// Reads a value without adding a tile.
  T peek(Square square) const {
    const auto found = tiles_.find(tile_of(square));
    return found != tiles_.end() ? found->second[place_of(square)] : T{};
  }

  /// Calls visit(square, value) for every square of every tile.
  void for_each(auto visit) const {
    for (const auto& [tile, values] : tiles_) {
      for (int place = 0; place < 1 << 2 * shift_; ++place) {
        visit(Square{tile.x << shift_ | (place & mask_), tile.y << shift_ | place >> shift_},
              values[place]);
      }
    }
  }

  /// The most memory that this many tiles take, which is while the table grows: it then has six
  /// buckets a tile, old and new.
  std::int64_t peak_bytes() const {
    constexpr std::int64_t bucket_bytes = 32;
    constexpr std::int64_t value_bytes = sizeof(T);
    return static_cast<std::int64_t>(tiles_.size()) *
           (6 * bucket_bytes + (value_bytes << 2 * shift_));
  }

 private:
  static constexpr std::size_t first_buckets = 64;
  /// Small enough for the allocator to reuse from one query to the next.
  static constexpr std::size_t values_per_block = 1024;

  Square tile_of(Square square) const { return {square.x >> shift_, square.y >> shift_}; }
  std::int64_t place_of(Square square) const {
    return (square.y & mask_) << shift_ | (square.x & mask_);
  }

  T* add(Square tile) {
    if (blocks_.empty() || blocks_.back().size() == values_per_block) {
      blocks_.emplace_back().reserve(values_per_block);
    }
    auto& block = blocks_.back();
    const std::size_t first = block.size();
    block.resize(first + (std::size_t{1} << 2 * shift_));
    tiles_.emplace(tile, &block[first]);
    return &block[first];
  }

  int shift_;
  std::int64_t mask_;
  tsl::robin_map<Square, T*> tiles_{first_buckets};
  std::vector<std::vector<T>> blocks_;
};

/// The best-first loop's records for a board.
template <class Cost>
using HashedStore = HashedArray<Record<Square, Cost>>;

}  // namespace leaper::pieces
