#pragma once

#include <array>

#include "leaper/grid.hpp"
#include "search/best_first.hpp"
#include "search/cell.hpp"
#include "search/page_table.hpp"

namespace leaper {

/// The records of a map's squares, in pages of 16x16.
template <class Cost>
class PagedStore {
 public:
  using Entry = Record<Cell, Cost>;

  explicit PagedStore(const Grid& grid)
      : pages_across_(pages_for(grid.width())), pages_(pages_across_ * pages_for(grid.height())) {}

  Entry& operator[](Cell cell) {
    const auto x = static_cast<std::uint32_t>(cell.x);
    const auto y = static_cast<std::uint32_t>(cell.y);
    Page& page = pages_.at(y / side * pages_across_ + x / side, [](Page& fresh) {
      for (Entry& entry : fresh) entry.g = Entry::unreached;
    });
    return page[y % side * side + x % side];
  }

  void clear() { pages_.clear(); }

 private:
  static constexpr std::uint32_t side = 16;
  using Page = std::array<Entry, std::size_t{side} * side>;

  static std::size_t pages_for(std::int64_t length) {
    return static_cast<std::size_t>(length + side - 1) / side;
  }

  std::size_t pages_across_;
  PageTable<Page> pages_;
};

}  // namespace leaper
