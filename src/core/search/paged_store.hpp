#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "leaper/grid.hpp"
#include "search/cell.hpp"
#include "search/frontier.hpp"
#include "search/page_table.hpp"

namespace leaper::inline search {

/// An array with a value for each square of a map, in pages that are allocated when first touched.
/// A page is Side by Side squares, or longer and thinner on a map that is thinner than that.
template <class T, std::uint32_t Side>
class PagedArray {
 public:
  explicit PagedArray(const Grid& grid)
      : x_bits_(x_bits_for(grid)),
        y_bits_(2 * side_bits - x_bits_),
        pages_across_(((grid.width() - 1) >> x_bits_) + 1),
        pages_(pages_across_ * (((grid.height() - 1) >> y_bits_) + 1)) {}

  /// Within a page, the rows follow one another.
  int page_width() const { return 1 << x_bits_; }
  int page_height() const { return 1 << y_bits_; }

  /// Calls prepare(page) at a page's first touch since clear().
  [[gnu::always_inline]] T& at(Cell cell, auto prepare) {
    const auto x = static_cast<std::uint32_t>(cell.x);
    const auto y = static_cast<std::uint32_t>(cell.y);
    // Shifts by a constant are quicker, and nearly every map has square pages.
    if (x_bits_ == side_bits) [[likely]]
      return pages_.at(y / Side * pages_across_ + x / Side, prepare)[y % Side * Side + x % Side];
    return pages_.at((y >> y_bits_) * pages_across_ + (x >> x_bits_),
                     prepare)[((y << x_bits_) + (x & (page_width() - 1))) % (Side * Side)];
  }

  /// Null if the square's page has not been touched since clear().
  const T* find(Cell cell) const {
    const auto* const page = pages_.find((cell.y >> y_bits_) * pages_across_ + (cell.x >> x_bits_));
    if (!page) return nullptr;
    return &(*page)[((cell.y & (page_height() - 1)) << x_bits_) + (cell.x & (page_width() - 1))];
  }

  void clear() { pages_.clear(); }

 private:
  static constexpr int side_bits = std::countr_zero(Side);

  static int x_bits_for(const Grid& grid) {
    const auto bits = [](std::int64_t length) {
      return std::min(64 - std::countl_zero(static_cast<std::uint64_t>(length - 1)), side_bits);
    };
    return grid.width() < grid.height() ? bits(grid.width()) : 2 * side_bits - bits(grid.height());
  }

  int x_bits_;
  int y_bits_;
  std::size_t pages_across_;
  PageTable<std::array<T, std::size_t{Side} * Side>> pages_;
};

/// The best-first loop's records for a map.
template <class Cost>
class PagedStore {
 public:
  explicit PagedStore(const Grid& grid) : records_(grid) {}

  [[gnu::always_inline]] Record<Cell, Cost>& operator[](Cell cell) {
    return records_.at(cell, [](auto& page) {
      for (auto& record : page) record.g = record.unreached;
    });
  }
  /// Null for a square that has not been reached. Unlike operator[], it takes no new page.
  const Record<Cell, Cost>* find(Cell cell) const {
    const Record<Cell, Cost>* const record = records_.find(cell);
    return record && record->g != Record<Cell, Cost>::unreached ? record : nullptr;
  }
  bool has_reached(Cell cell) const { return find(cell) != nullptr; }
  void clear() { records_.clear(); }

 private:
  PagedArray<Record<Cell, Cost>, 16> records_;
};

}  // namespace leaper::inline search
