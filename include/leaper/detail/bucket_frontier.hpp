#pragma once

// Not part of the API: it may change in any release.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "leaper/best_first.hpp"

namespace leaper::detail {

/// A frontier that gives the least f first, for whole numbers. Each f in a window has a stack of
/// its own (Dial, 1969), so the usual push and pop compare nothing. Any other f waits in a heap.
template <class Node>
class BucketFrontier {
 public:
  using Entry = best_first::Candidate<Node, std::int64_t>;

  bool empty() const { return in_ring_ == 0 && others_.empty(); }

  void push(Entry entry, std::int64_t f) {
    if (f < least_ || f - least_ >= window) return others_.push({{entry, f}, entry.g}, f);
    if (spare_ == nothing) {
      spare_ = static_cast<std::uint32_t>(links_.size());
      links_.emplace_back();
    }
    const std::uint32_t link = std::exchange(spare_, links_[spare_].below);
    const std::size_t stack = stack_of(f);
    links_[link] = {entry.g, entry.node, std::exchange(tops_[stack], link)};
    in_use_[stack / 64] |= std::uint64_t{1} << stack % 64;
    ++in_ring_;
  }

  Entry top() {
    if (in_ring_ == 0) {
      least_ = others_.top().node.f;
    } else if (tops_[stack_of(least_)] == nothing) {
      least_ = others_.empty() ? least_in_ring()
                               : std::clamp(others_.top().node.f, least_, least_in_ring());
    }
    if (heap_is_next()) return others_.top().node.entry;
    const Link& link = links_[tops_[stack_of(least_)]];
    return {link.node, link.g};
  }

  /// Removes what top() gave.
  void pop() {
    if (heap_is_next()) return others_.pop();
    const std::size_t stack = stack_of(least_);
    const std::uint32_t link = tops_[stack];
    tops_[stack] = std::exchange(links_[link].below, std::exchange(spare_, link));
    in_use_[stack / 64] ^= std::uint64_t{tops_[stack] == nothing} << stack % 64;
    --in_ring_;
  }

 private:
  static constexpr std::int64_t window = 2048;
  static constexpr std::uint32_t nothing = 0;

  struct Link {
    std::int64_t g = 0;
    Node node{};
    std::uint32_t below = nothing;
  };
  struct Other {
    Entry entry;
    std::int64_t f;
  };

  static std::size_t stack_of(std::int64_t f) { return static_cast<std::size_t>(f) % window; }
  bool heap_is_next() const { return !others_.empty() && others_.top().node.f <= least_; }

  /// The ring must not be empty.
  std::int64_t least_in_ring() const {
    for (std::int64_t f = least_;; f += 64 - f % 64) {
      const std::uint64_t onward = in_use_[stack_of(f) / 64] >> f % 64;
      if (onward != 0) return f + std::countr_zero(onward);
    }
  }

  std::int64_t least_ = 0;
  std::size_t in_ring_ = 0;
  /// The stacks are linked lists in one vector, as is the list of spare links.
  std::vector<Link> links_{Link{}};
  std::uint32_t spare_ = nothing;
  std::array<std::uint32_t, window> tops_{};
  std::array<std::uint64_t, window / 64> in_use_{};
  best_first::HeapFrontier<Other, std::int64_t> others_;
};

}  // namespace leaper::detail
