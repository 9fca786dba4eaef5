#pragma once

#include <array>

#include "leaper/grid.hpp"
#include "search/best_first.hpp"
#include "search/cell.hpp"
#include "search/page_table.hpp"

namespace leaper {

/// A value for each square of a map, in square pages that exist only once they are touched.
template <class T, std::uint32_t Side>
class PagedArray {
 public:
  static constexpr std::uint32_t side = Side;

  explicit PagedArray(const Grid& grid)
      : pages_across_(pages_for(grid.width())), pages_(pages_across_ * pages_for(grid.height())) {}

  /// Calls prepare(page) at a page's first touch since clear().
  [[gnu::always_inline]] T& at(Cell cell, auto prepare) {
    const auto x = static_cast<std::uint32_t>(cell.x);
    const auto y = static_cast<std::uint32_t>(cell.y);
    return pages_.at(y / side * pages_across_ + x / side, prepare)[y % side * side + x % side];
  }

  void clear() { pages_.clear(); }

 private:
  static std::size_t pages_for(std::int64_t length) {
    return static_cast<std::size_t>(length + side - 1) / side;
  }

  std::size_t pages_across_;
  PageTable<std::array<T, std::size_t{side} * side>> pages_;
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
  void clear() { records_.clear(); }

 private:
  PagedArray<Record<Cell, Cost>, 16> records_;
};

}  // namespace leaper
