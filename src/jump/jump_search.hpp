#pragma once

#include <array>
#include <vector>

#include "jump/jump_space.hpp"
#include "search/best_first.hpp"
#include "search/map_rules.hpp"
#include "search/page_table.hpp"

namespace leaper {

/// Jump points are few and scattered, so this store keeps its pages and resets single records.
class JumpStore {
 public:
  using Entry = Record<JumpPoint, std::int64_t>;

  explicit JumpStore(const Grid& grid)
      : pages_across_(static_cast<std::size_t>(grid.width() / side + 1)),
        pages_(pages_across_ * static_cast<std::size_t>(grid.height() / side + 1)) {}

  Entry& operator[](JumpPoint point) {
    const auto x = static_cast<std::uint32_t>(point.cell().x);
    const auto y = static_cast<std::uint32_t>(point.cell().y);
    Entry& entry =
        pages_.at(y / side * pages_across_ + x / side, [](Page&) {})[y % side * side + x % side];
    if (entry.g == Entry::unreached) touched_.push_back(&entry);
    return entry;
  }

  void clear() {
    for (Entry* entry : touched_) entry->g = Entry::unreached;
    touched_.clear();
    if (pages_.pages_in_use() > 2048) pages_.clear();  // on a large map they move with the queries
  }

 private:
  static constexpr std::uint32_t side = 16;
  using Page = std::array<Entry, std::size_t{side} * side>;

  std::size_t pages_across_;
  PageTable<Page> pages_;
  std::vector<Entry*> touched_;
};

/// Octile moves without corner cutting, on squares of equal cost.
class JumpSearch {
 public:
  explicit JumpSearch(const Grid& grid) : map_(grid), records_(grid) {}

  Route solve(const Task& task, const CostScale& scale);

 private:
  JumpMap map_;
  JumpStore records_;
};

}  // namespace leaper
