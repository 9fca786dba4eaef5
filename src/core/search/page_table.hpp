#pragma once

#include <memory>
#include <vector>

#include "search/zeroed_array.hpp"

namespace leaper::inline search {

/// Numbered pages that exist only once a query touches them, and are reused by the next query.
/// So a query costs time and memory for what it explores, however large the map.
template <class Page>
class PageTable {
 public:
  explicit PageTable(std::size_t size) : slots_(size, Usage::sparse) {}

  /// Calls prepare(page) at the first touch since clear().
  Page& at(std::size_t number, auto prepare) {
    if (!slots_[number]) [[unlikely]]
      hand_out(number, prepare);
    return *slots_[number];
  }

  /// Null for a page that has not been touched since clear().
  const Page* find(std::size_t number) const { return slots_[number]; }

  void clear() {
    for (const std::size_t number : in_use_) slots_[number] = nullptr;
    in_use_.clear();
  }

 private:
  [[gnu::noinline]] void hand_out(std::size_t number, auto prepare) {
    if (in_use_.size() == pool_.size()) pool_.push_back(std::make_unique<Page>());
    Page& page = *pool_[in_use_.size()];
    prepare(page);
    in_use_.push_back(number);
    slots_[number] = &page;
  }

  ZeroedArray<Page*> slots_;
  std::vector<std::size_t> in_use_;
  std::vector<std::unique_ptr<Page>> pool_;
};

}  // namespace leaper::inline search
