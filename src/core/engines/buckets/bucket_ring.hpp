#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace leaper::buckets {

/// A monotone priority queue of numbered items, with a stack for each key in a ring of buckets
/// (Dial, 1969). The stacks are linked lists, and the caller stores each item's link.
class BucketRing {
 public:
  /// A key this far above the current one, or farther, is lowered to fit, so its item comes out
  /// early. A key below the current one is raised to it.
  static constexpr std::int64_t reach = 4032;

  void clear(std::int64_t first_key) {
    for (; used_words_ != 0; used_words_ &= used_words_ - 1)
      used_[std::countr_zero(used_words_)] = 0;
    key_ = first_key;
  }

  bool empty() const { return used_words_ == 0; }

  /// Returns the item's link.
  std::uint32_t push(std::int64_t key, std::uint32_t item) {
    const std::size_t bucket = std::clamp(key, key_, key_ + reach - 1) & 4095;
    const auto is_used = static_cast<std::uint32_t>(used_[bucket / 64] >> bucket % 64 & 1);
    const std::uint32_t link = heads_[bucket] | (is_used - 1);
    heads_[bucket] = item;
    used_[bucket / 64] |= std::uint64_t{1} << bucket % 64;
    used_words_ |= std::uint64_t{1} << bucket / 64;
    return link;
  }

  /// Moves on to the least key that has an item.
  std::int64_t least_key() {
    const std::int64_t word =
        (key_ >> 6) + __builtin_ctzll(std::rotr(used_words_, static_cast<int>(key_ >> 6 & 63)));
    return key_ = 64 * word + __builtin_ctzll(used_[word & 63]);
  }

  /// Returns the newest item whose key is least_key().
  std::uint32_t top() const { return heads_[key_ & 4095]; }

  /// Removes top(), given its link.
  void pop(std::uint32_t link) {
    const std::size_t bucket = key_ & 4095;
    heads_[bucket] = link;
    used_[bucket / 64] ^= static_cast<std::uint64_t>(link == ~std::uint32_t{0}) << bucket % 64;
    used_words_ ^= static_cast<std::uint64_t>(used_[bucket / 64] == 0) << bucket / 64;
  }

 private:
  std::int64_t key_ = 0;
  std::uint64_t used_words_ = 0;
  std::array<std::uint64_t, 64> used_{};  // a bit for each bucket
  std::array<std::uint32_t, 4096> heads_{};
};

}  // namespace leaper::buckets
