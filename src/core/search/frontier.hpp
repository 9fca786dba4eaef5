#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "leaper/options.hpp"
#include "search/loop.hpp"
#include "search/radix_buckets.hpp"

namespace leaper::inline search {

template <class Node, class Cost>
struct FrontierEntry {
  Cost f;
  Cost g;
  Node node;
  std::uint32_t age;  // if it wraps, only a tie is broken differently
  std::uint32_t link = 0;
};

/// The order of a frontier: the least f goes first. On a tie, `deepest` takes the greatest g and
/// then the newest entry, and `oldest` takes the entry that was pushed first.
struct GoesAfter {
  bool deepest;
  bool operator()(const auto& a, const auto& b) const {
    if (a.f != b.f) return a.f > b.f;
    if (!deepest) return a.age > b.age;
    return a.g != b.g ? a.g < b.g : a.age < b.age;
  }
};

/// A priority queue in that order, for an f that is never negative. Only the few entries up to a
/// threshold are kept sorted, and the rest wait in a radix heap.
template <class Node, class Cost>
class PriorityFrontier {
 public:
  explicit PriorityFrontier(Ties ties) : goes_after_{ties == Ties::deepest} { sorted_.reserve(32); }

  bool empty() const { return sorted_.empty() && overflow_.empty() && waiting_.empty(); }

  void push(Candidate<Node, Cost> candidate, Cost f) {
    const Entry entry{f, candidate.g, candidate.node, pushes_++};
    if (f > waiting_.threshold()) return waiting_.push(entry);

    // A new entry nearly always belongs close to the top.
    if (sorted_.size() > reach && goes_after_(entry, sorted_[sorted_.size() - reach])) {
      overflow_.push_back(entry);
      return std::push_heap(overflow_.begin(), overflow_.end(), goes_after_);
    }
    insert(entry);
  }

  Candidate<Node, Cost> top() {
    if (sorted_.empty() && overflow_.empty()) refill();
    const Entry& best = overflow_is_next() ? overflow_.front() : sorted_.back();
    return {best.node, best.g};
  }

  /// Removes what top() gave.
  void pop() {
    if (!overflow_is_next()) return sorted_.pop_back();
    std::pop_heap(overflow_.begin(), overflow_.end(), goes_after_);
    overflow_.pop_back();
  }

 private:
  static constexpr std::size_t reach = 16;

  using Entry = FrontierEntry<Node, Cost>;

  bool overflow_is_next() const {
    return !overflow_.empty() &&
           (sorted_.empty() || goes_after_(sorted_.back(), overflow_.front()));
  }

  void insert(const Entry& entry) {
    sorted_.push_back(entry);
    auto place = sorted_.end() - 1;
    for (; place != sorted_.begin() && goes_after_(entry, place[-1]); --place) *place = place[-1];
    *place = entry;
  }

  void refill() {
    waiting_.raise_threshold([&](const Entry& entry) { sorted_.push_back(entry); });
    if (sorted_.size() > 1) std::sort(sorted_.begin(), sorted_.end(), goes_after_);
  }

  GoesAfter goes_after_;
  std::uint32_t pushes_ = 0;
  std::vector<Entry> sorted_;    // the best is last
  std::vector<Entry> overflow_;  // a heap of entries that belong far from the top
  RadixBuckets<Entry, Cost> waiting_;
};

}  // namespace leaper::inline search
