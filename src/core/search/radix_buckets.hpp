#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace leaper::inline search {

/// A radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990) with wide digits. Every key f is above a
/// rising threshold, and an entry's bucket is given by the first base-64 digit in which the two
/// differ.
///
/// Invariant: every key in a bucket is less than every key in the buckets after it.
template <class Entry, class Key>
class RadixBuckets {
 public:
  RadixBuckets() { entries_.reserve(128); }

  bool empty() const { return used_places_ == 0; }
  Key threshold() const { return threshold_; }

  void push(const Entry& entry) {
    if (free_ == none) {
      entries_.push_back(entry);
      return put_in_bucket(static_cast<std::uint32_t>(entries_.size() - 1));
    }
    const std::uint32_t index = free_;
    free_ = entries_[index].link;
    entries_[index] = entry;
    put_in_bucket(index);
  }

  /// Raises the threshold to at least the least key, and passes take() each entry that is no longer
  /// above it.
  void raise_threshold(auto take) {
    const int place = std::countr_zero(used_places_);
    const int digit = std::countr_zero(used_digits_[place]);
    used_digits_[place] &= used_digits_[place] - 1;
    used_places_ ^= static_cast<std::uint32_t>(used_digits_[place] == 0) << place;
    const std::uint32_t first = heads_[place][digit];

    // A small bucket is taken whole. From a large one only the least key is taken, and the rest are
    // spread over new buckets.
    Key least = entries_[first].f;
    Key greatest = least;
    int size = 1;
    for (std::uint32_t index = entries_[first].link; index != none;
         index = entries_[index].link, ++size) {
      least = std::min(least, entries_[index].f);
      greatest = std::max(greatest, entries_[index].f);
    }
    threshold_ = size <= 6 ? greatest : least;

    for (std::uint32_t index = first; index != none;) {
      Entry& entry = entries_[index];
      const std::uint32_t next = entry.link;
      if (entry.f > threshold_) {
        put_in_bucket(index);
      } else {
        take(entry);
        entry.link = free_;
        free_ = index;
      }
      index = next;
    }
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};
  static constexpr std::size_t places = (8 * sizeof(Key) + 5) / 6;

  static unsigned highest_bit(Key bits) {
    if constexpr (sizeof(Key) > 8) {
      if (const auto high = static_cast<std::uint64_t>(bits >> 64))
        return 127 - __builtin_clzll(high);
    }
    return 63 ^ __builtin_clzll(static_cast<std::uint64_t>(bits));
  }

  void put_in_bucket(std::uint32_t index) {
    Entry& entry = entries_[index];
    const unsigned place = highest_bit(entry.f ^ threshold_) / 6;
    const auto digit = static_cast<unsigned>(entry.f >> 6 * place) % 64;
    const auto is_used = static_cast<std::uint32_t>(used_digits_[place] >> digit & 1);
    entry.link = heads_[place][digit] | (is_used - 1);
    heads_[place][digit] = index;
    used_digits_[place] |= std::uint64_t{1} << digit;
    used_places_ |= 1U << place;
  }

  Key threshold_ = 0;
  std::vector<Entry> entries_;  // each links to the next of its bucket, or of the free list
  std::uint32_t free_ = none;
  std::uint32_t used_places_ = 0;
  std::array<std::uint64_t, places> used_digits_{};
  std::array<std::array<std::uint32_t, 64>, places> heads_{};
};

}  // namespace leaper::inline search
