#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engines/flood/tiles.hpp"

namespace leaper::flood {

/// A first-in, first-out queue of sets of squares. Entries are numbered as they come, and one that
/// still waits can be found by its number and added to.
class TileQueue {
 public:
  struct Entry {
    Bits squares;
    int tile;
    int level;
  };

  bool empty() const { return head_ == tail_; }
  std::uint32_t next_number() const { return tail_; }

  Entry& operator[](std::uint32_t number) { return ring_[number & mask_]; }
  Entry pop() { return (*this)[head_++]; }
  /// The queue must have room. An empty set is dropped, without a branch.
  void push(Entry entry) {
    (*this)[tail_] = entry;
    tail_ += entry.squares != 0 ? 1 : 0;
  }

  /// Whether there is room for the nine pushes that may follow a pop.
  bool has_room() const { return tail_ - head_ + 9 <= mask_; }
  void make_room() {
    if (has_room()) return;
    // With two copies of the ring side by side, each entry is at its place under the wider mask
    // too.
    ring_.resize(2 * ring_.size());
    std::copy_n(ring_.begin(), mask_ + 1, ring_.begin() + mask_ + 1);
    mask_ += mask_ + 1;
  }

 private:
  std::uint32_t mask_ = 63;
  std::vector<Entry> ring_ = std::vector<Entry>(mask_ + 1);
  std::uint32_t head_ = 0;
  std::uint32_t tail_ = 0;
};

}  // namespace leaper::flood
