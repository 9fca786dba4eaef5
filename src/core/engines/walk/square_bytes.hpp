#pragma once

#include <cstdint>

#include "rules/puzzle.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::walk {

// The parts of a square's byte.
constexpr unsigned rock_bit = 0x80;
/// The square is on an edge, or is a target, so the inner loop cannot handle it.
constexpr unsigned special_bit = 0x40;
/// They are 0 until the square is reached, and then 1 + the most breaks left. They are all ones
/// where nothing may land.
constexpr unsigned left_bits = 0x3F;

/// A byte for each square of a maze, row after row. It is laid out once, and after that only the
/// squares that a search or an edit has touched are set again.
class SquareBytes {
 public:
  explicit SquareBytes(const rules::Puzzle& puzzle)
      : puzzle_(puzzle), bytes_(puzzle.size() + 64, Usage::dense) {}

  std::uint8_t* data() const { return bytes_.data(); }
  std::uint8_t& operator[](std::size_t index) const { return bytes_[index]; }

  /// Makes a square unreached, and no target.
  void restore(Square square);
  /// From now on the caller cannot tell which squares it has changed.
  void lose_track() { is_tracked_ = false; }
  bool is_tracked() const { return is_tracked_; }
  /// Catches up with edits of the grid, and lays everything out afresh if track was lost.
  void refresh();

 private:
  void lay_out();

  const rules::Puzzle& puzzle_;
  ZeroedArray<std::uint8_t> bytes_;
  std::uint64_t revision_ = 0;
  bool is_tracked_ = false;
};

}  // namespace leaper::walk
