#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engines/waves/label_pages.hpp"

namespace leaper::waves {

/// Squares filed by rank in buckets of one width, and taken a whole bucket at a time. The next
/// buckets form a ring (Dial, 1969), and what ranks beyond it waits in a heap.
class WaveQueue {
 public:
  /// No rank may be below `floor`. Buckets are 2^shift wide.
  void clear(WideLabel floor, int shift);

  /// The current bucket's least rank. Nothing waits below it.
  WideLabel floor() const { return floor_; }
  int shift() const { return shift_; }

  template <class Label>
  [[gnu::always_inline]] void push(Cell cell, Label rank) {
    const Label above = rank - static_cast<Label>(floor_);
    if (above > static_cast<Label>(last_in_ring_)) [[unlikely]]
      return push_far(cell, rank);
    std::vector<Cell>& bucket = ring_[(now_ + static_cast<unsigned>(above >> shift_)) % ring_size];
    if (bucket.size() == bucket.capacity()) [[unlikely]]
      make_room(bucket);
    bucket.push_back(cell);
    ++in_ring_;
  }

  /// Moves on to the first bucket that holds a square, and empties it into `wave`.
  /// False if there is none.
  bool take(std::vector<Cell>& wave);

  /// Changes the width. It empties the ring into `cells`, which the caller must file again.
  void resize(int shift, std::vector<Cell>& cells);
  /// Appends every square.
  void list(std::vector<Cell>& cells) const;
  std::size_t size() const { return in_ring_ + far_.size(); }
  std::size_t size_of_ring() const { return in_ring_; }
  bool relies_on_heap() const { return far_.size() > ring_size; }

 private:
  static constexpr unsigned ring_size = 256;

  struct Far {
    WideLabel rank;
    Cell cell;

    // A total order, so that every standard library's heap gives the same routes.
    bool operator<(const Far& other) const {
      return rank != other.rank ? rank > other.rank : cell > other.cell;
    }
  };

  void set_shift(int shift);
  void push_far(Cell cell, WideLabel rank);
  void make_room(std::vector<Cell>& bucket);
  void recycle(std::vector<Cell>& bucket);

  WideLabel floor_ = 0;
  int shift_ = 0;
  /// Above the floor. Its bits are all ones, so it may be cut short to a narrow label.
  WideLabel last_in_ring_ = 0;
  unsigned now_ = 0;
  std::size_t in_ring_ = 0;
  std::array<std::vector<Cell>, ring_size> ring_;
  std::vector<Far> far_;
  /// An empty bucket gives up its memory, which the next to be filled finds still in the cache.
  std::vector<std::vector<Cell>> spares_;
};

}  // namespace leaper::waves
