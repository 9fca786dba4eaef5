#pragma once

// The canonical path between two squares is a shortest one on an empty map, with two straight legs.
// With octile moves the first leg is diagonal. With orthogonal moves it is along the row.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <span>
#include <vector>

#include "search/grid_graph.hpp"

namespace leaper::indexing {

/// As std::clamp, which compiles to branches that a path's direction would mispredict.
inline int within(int value, int limit) { return std::max(std::min(value, limit), -limit); }

/// Where the canonical path from one square to another changes legs.
inline Cell bend_of(Cell from, Cell to, bool is_octile) {
  if (!is_octile) return {to.x, from.y};
  const int diagonals = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
  return {from.x + within(to.x - from.x, diagonals), from.y + within(to.y - from.y, diagonals)};
}

/// A bit for each legal step, laid out so that those of a row, a column or a diagonal are adjacent.
class StepBitmap {
 public:
  /// The bits must outlive it, and be as many as bits_of() gives.
  StepBitmap(const Grid& grid, bool is_octile, std::span<const std::uint8_t> bits = {});

  static std::vector<std::uint8_t> bits_of(const Grid& grid, const Moves& moves, const Poll& poll);
  std::size_t bytes() const { return bytes_; }

  /// Whether each step of the canonical path is legal.
  bool is_clear(Cell from, Cell to) const {
    const Cell bend = bend_of(from, to, is_octile_);
    const int diagonal = ((to.x - from.x) ^ (to.y - from.y)) < 0 ? rising : falling;
    const BitRange first = lines_[is_octile_ ? diagonal : row].between(from, bend);
    const BitRange second = lines_[bend.y == to.y ? row : column].between(bend, to);
    for (std::int64_t done = 0; done < std::max(first.length, second.length);
         done += bits_per_load) {
      if ((illegal_steps(first, done) | illegal_steps(second, done)) != 0) return false;
    }
    return true;
  }

 private:
  static constexpr int row = 0;
  static constexpr int column = 1;
  static constexpr int falling = 2;
  static constexpr int rising = 3;

  static constexpr std::int64_t bits_per_load = 56;

  struct BitRange {
    std::int64_t first_bit;
    std::int64_t length;
  };

  /// Numbers the squares so that one step along the line adds 1.
  struct Line {
    std::int64_t origin;
    std::int64_t per_x;
    std::int64_t per_y;

    std::int64_t at(Cell cell) const { return origin + per_x * cell.x + per_y * cell.y; }
    BitRange between(Cell a, Cell b) const {
      return {std::min(at(a), at(b)), std::abs(at(a) - at(b))};
    }
  };

  /// A bit for each illegal step among the next few.
  std::uint64_t illegal_steps(BitRange range, std::int64_t done) const {
    const std::int64_t skipped = std::min(done, range.length);
    const std::int64_t bit = range.first_bit + skipped;
    std::uint64_t word = 0;
    std::memcpy(&word, bits_ + (bit >> 3), sizeof word);
    return ~word >> (bit & 7) &
           ((std::uint64_t{1} << std::min(range.length - skipped, bits_per_load)) - 1);
  }

  std::array<Line, 4> lines_{};
  const std::uint8_t* bits_;
  std::size_t bytes_;
  bool is_octile_;
};

}  // namespace leaper::indexing
