#pragma once

#include <array>
#include <memory>
#include <vector>

#include "leaper/grid.hpp"
#include "search/best_first.hpp"
#include "search/cell.hpp"
#include "search/zeroed_array.hpp"

namespace leaper {

/// The records of a map's squares, in pages of 16x16 that are handed out at first touch.
/// A search costs time and memory for what it explores, however large the map.
template <class Cost>
class PagedStore {
 public:
  using Entry = Record<Cell, Cost>;

  explicit PagedStore(const Grid& grid)
      : pages_across_(pages_for(grid.width())),
        table_(pages_across_ * pages_for(grid.height()), Usage::sparse) {}

  Entry& operator[](Cell cell) {
    const auto x = static_cast<std::uint32_t>(cell.x);
    const auto y = static_cast<std::uint32_t>(cell.y);
    Page*& page = table_[y / side * pages_across_ + x / side];
    if (!page) [[unlikely]]
      hand_out(page);
    return (*page)[y % side * side + x % side];
  }

  /// Takes the pages back, to use them again.
  void clear() {
    for (Page** slot : slots_in_use_) *slot = nullptr;
    slots_in_use_.clear();
  }

 private:
  static constexpr std::uint32_t side = 16;
  using Page = std::array<Entry, std::size_t{side} * side>;

  static std::size_t pages_for(std::int64_t length) {
    return static_cast<std::size_t>(length + side - 1) / side;
  }

  [[gnu::noinline]] void hand_out(Page*& slot) {
    if (slots_in_use_.size() == pool_.size()) pool_.push_back(std::make_unique<Page>());
    Page& page = *pool_[slots_in_use_.size()];
    for (Entry& entry : page) entry.g = Entry::unreached;
    slots_in_use_.push_back(&slot);
    slot = &page;
  }

  std::size_t pages_across_;
  ZeroedArray<Page*> table_;
  std::vector<Page**> slots_in_use_;
  std::vector<std::unique_ptr<Page>> pool_;
};

}  // namespace leaper
