#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <utility>

namespace leaper::squares {

/// A radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990) of entries that have an unsigned `label`
/// and 32 other `bits`.
/// An entry's key is its label without some low bits, and is never below the key last taken.
/// Entries of one key come out first in, first out. Unlike PriorityFrontier it never sorts, and it
/// keeps nothing beside the entries, of which a rider's field has one for nearly every square.
template <class Entry>
class RadixQueue {
 public:
  using Label = decltype(Entry::label);

  void reset(int ignored_bits) {
    for (std::size_t i = 0; size_ > 0; ++i) {
      size_ -= buckets_[i].size();
      buckets_[i].clear();
    }
    shift_ = ignored_bits;
    key_ = 0;
  }

  std::size_t size() const { return size_; }

  [[gnu::always_inline]] void push(Label label, std::uint32_t bits) {
    // Filling it in place spares the processor a stall.
    Entry& entry = bucket_of(label).emplace_back();
    entry.label = label;
    entry.bits = bits;
    ++size_;
  }

  Entry pop() {
    if (buckets_[0].empty()) advance();
    const Entry entry = buckets_[0].front();
    buckets_[0].pop_front();
    --size_;
    return entry;
  }

 private:
  /// The bucket is numbered by the highest bit in which the key differs from the last one taken.
  std::deque<Entry>& bucket_of(Label label) {
    const Label difference = label >> shift_ ^ key_;
    if constexpr (sizeof(Label) > 8) {
      if (const auto high = static_cast<std::uint64_t>(difference >> 64))
        return buckets_[128 - std::countl_zero(high)];
    }
    return buckets_[64 - std::countl_zero(static_cast<std::uint64_t>(difference))];
  }

  /// Moves on to the least key, and files the entries of its bucket again.
  void advance() {
    std::deque<Entry>& bucket = *std::find_if(buckets_.begin(), buckets_.end(),
                                              [](const auto& each) { return !each.empty(); });
    Label least = ~Label{0};
    Label greatest = 0;
    for (const Entry entry : bucket) {
      least = std::min(least, Label{entry.label});
      greatest = std::max(greatest, Label{entry.label});
    }
    key_ = least >> shift_;
    if (key_ == greatest >> shift_) return bucket.swap(buckets_[0]);
    for (; !bucket.empty(); bucket.pop_front())
      bucket_of(bucket.front().label).push_back(bucket.front());
  }

  std::array<std::deque<Entry>, 8 * sizeof(Label) + 1> buckets_;
  std::size_t size_ = 0;
  int shift_ = 0;
  Label key_ = 0;
};

}  // namespace leaper::squares
