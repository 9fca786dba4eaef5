#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "leaper/grid.hpp"

namespace leaper::any_angle {

/// A grid's rows, read a word at a time. Its columns count from the left edge if `Dx` is 1, and
/// from the right edge if it is -1. Rows likewise count from the top or the bottom, by `dy`.
template <int Dx>
class MirroredRows {
 public:
  MirroredRows(const Grid& grid, int dy)
      : first_(grid.row(dy > 0 ? 0 : grid.height() - 1).data()),
        stride_(dy * std::ssize(grid.row(0))),
        width_(grid.width()),
        height_(grid.height()) {}

  std::int64_t width() const { return width_; }
  std::int64_t height() const { return height_; }

  bool is_open(std::int64_t column, std::int64_t row) const {
    if (column < 0 || column >= width_ || row < 0 || row >= height_) return false;
    const std::int64_t x = x_of(column);
    return (first_[row * stride_ + (x >> 6)] >> (x & 63) & 1) != 0;
  }

  /// The first wall from this column on, which may be the column just past the map. If there is
  /// none before `end`, the result is at least `end`. The row must be on the map.
  std::int64_t next_wall(std::int64_t column, std::int64_t row, std::int64_t end) const {
    return next(column, row, end, ~std::uint64_t{0});
  }
  /// The same for an open square. The column past the map stands for none.
  std::int64_t next_open(std::int64_t column, std::int64_t row, std::int64_t end) const {
    return next(column, row, end, 0);
  }

  /// The first row below this square in which its column differs from it, or else `end`. The square
  /// must be on the map.
  std::int64_t next_change_down(std::int64_t column, std::int64_t row, std::int64_t end) const {
    const std::uint64_t* const words = first_ + (x_of(column) >> 6);
    const std::uint64_t bit = std::uint64_t{1} << (x_of(column) & 63);
    const std::uint64_t first = words[row * stride_] & bit;
    while (row < end && (words[row * stride_] & bit) == first) ++row;
    return row;
  }

 private:
  std::int64_t x_of(std::int64_t column) const { return Dx > 0 ? column : width_ - 1 - column; }

  std::int64_t next(std::int64_t column, std::int64_t row, std::int64_t end,
                    std::uint64_t flip) const {
    const std::uint64_t* const words = first_ + row * stride_;
    for (end = std::min(end, width_); column < end;) {
      const std::int64_t x = x_of(column);
      const int passed = static_cast<int>(Dx > 0 ? x & 63 : ~x & 63);
      const std::uint64_t word = words[x >> 6] ^ flip;
      if (const std::uint64_t ahead = Dx > 0 ? word >> passed : word << passed; ahead != 0)
        return column + (Dx > 0 ? std::countr_zero(ahead) : std::countl_zero(ahead));
      column += 64 - passed;
    }
    return std::min(column, width_);
  }

  const std::uint64_t* first_;
  std::int64_t stride_;
  std::int64_t width_;
  std::int64_t height_;
};

}  // namespace leaper::any_angle
