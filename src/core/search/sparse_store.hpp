#pragma once

#include <algorithm>
#include <vector>

#include "search/cell.hpp"
#include "search/frontier.hpp"

namespace leaper::inline search {

/// Records for a search that touches few and scattered squares. They are stored in the order of
/// first touch, behind a small hash table, so the search stays in the processor's cache. A node's
/// cell() is its key. A reference is valid until the next new node is added.
template <class Node>
class SparseStore {
 public:
  using Entry = Record<Node, std::int64_t>;

  explicit SparseStore(std::int64_t map_width) : map_width_(static_cast<std::uint32_t>(map_width)) {
    clear();
  }

  [[gnu::always_inline]] Entry& operator[](Node node) {
    const std::uint32_t key = node.cell().y * map_width_ + node.cell().x + 1;
    Slot& slot = find(key);
    if (slot.key == key) return records_[slot.index];
    slot = {key, static_cast<std::uint32_t>(records_.size())};
    if (records_.size() > mask_ / 4) grow();
    return records_.emplace_back();
  }

  void clear() {
    records_.clear();
    slots_.assign(512, {});
    mask_ = 511;
  }

 private:
  struct Slot {
    std::uint32_t key;  // 0 if free
    std::uint32_t index;
  };

  Slot& find(std::uint32_t key) {
    auto place = static_cast<std::size_t>(key * std::uint64_t{0x9E37'79B9'7F4A'7C15} >> 32) & mask_;
    while (slots_[place].key != key && slots_[place].key != 0) place = (place + 1) & mask_;
    return slots_[place];
  }

  [[gnu::noinline]] void grow() {
    in_use_.resize(records_.size() + 2);
    std::size_t count = 0;
    for (const Slot slot : slots_) {
      in_use_[count] = slot;
      count += slot.key != 0 ? 1 : 0;
    }
    slots_.assign(4 * slots_.size(), {});
    mask_ = slots_.size() - 1;
    for (std::size_t i = 0; i < count; ++i) find(in_use_[i].key) = in_use_[i];
  }

  std::uint32_t map_width_;
  std::size_t mask_ = 0;
  std::vector<Slot> slots_;
  std::vector<Slot> in_use_;
  std::vector<Entry> records_;
};

}  // namespace leaper::inline search
