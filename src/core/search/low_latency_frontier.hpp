#pragma once

#include <array>
#include <memory>
#include <vector>

#include "search/frontier.hpp"

namespace leaper::inline search {

/// A vector that grows a chunk at a time, so that it never stops to move what it holds.
template <class T>
class ChunkedVector {
 public:
  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  T& operator[](std::size_t index) { return (*chunks_[index / chunk_size])[index % chunk_size]; }
  T& back() { return (*this)[size_ - 1]; }

  void push_back(const T& value) {
    if (size_ == chunks_.size() * chunk_size) chunks_.push_back(std::make_unique<Chunk>());
    (*this)[size_++] = value;
  }
  void pop_back() { --size_; }
  /// Keeps the memory.
  void clear() { size_ = 0; }

 private:
  static constexpr std::size_t chunk_size = 512;
  using Chunk = std::array<T, chunk_size>;

  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::size_t size_ = 0;
};

/// A frontier with the order of PriorityFrontier, in which every call takes logarithmic time.
/// PriorityFrontier is faster on average, but now and then it sorts all the entries of one f, and
/// there may be millions.
template <class Node, class Cost>
class LowLatencyFrontier {
 public:
  bool empty() const { return stack_.empty() && heap_.empty(); }
  /// Empties it for a new search with this rule for ties.
  void reset(Ties ties) {
    goes_after_ = {ties == Ties::deepest};
    stack_.clear();
    heap_.clear();
    pushes_ = 0;
  }

  void push(Candidate<Node, Cost> candidate, Cost f) {
    const Entry entry{f, candidate.g, candidate.node, pushes_++};
    if (stack_.empty() || goes_after_(stack_.back(), entry)) return stack_.push_back(entry);
    heap_.push_back(entry);
    rise_from(heap_.size() - 1, entry);
  }

  Candidate<Node, Cost> top() {
    const Entry& best = heap_is_next() ? heap_[0] : stack_.back();
    return {best.node, best.g};
  }

  void pop() {
    if (!heap_is_next()) return stack_.pop_back();
    const Entry last = heap_.back();
    heap_.pop_back();
    // The last entry nearly always belongs at the bottom, so the hole goes all the way down first.
    std::size_t hole = 0;
    for (std::size_t child = 1; child < heap_.size(); child = 2 * hole + 1) {
      if (child + 1 < heap_.size()) child += goes_after_(heap_[child], heap_[child + 1]) ? 1 : 0;
      heap_[hole] = heap_[child];
      hole = child;
    }
    rise_from(hole, last);
  }

 private:
  using Entry = FrontierEntry<Node, Cost>;

  bool heap_is_next() {
    return stack_.empty() || (!heap_.empty() && goes_after_(stack_.back(), heap_[0]));
  }

  void rise_from(std::size_t hole, const Entry& entry) {
    for (; hole > 0 && goes_after_(heap_[(hole - 1) / 2], entry); hole = (hole - 1) / 2)
      heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = entry;
  }

  GoesAfter goes_after_{true};
  std::uint32_t pushes_ = 0;
  ChunkedVector<Entry> stack_;  // sorted with the best last, as a new entry often goes next
  ChunkedVector<Entry> heap_;
};

}  // namespace leaper::inline search
