#pragma once

#include <cstdint>
#include <queue>
#include <tuple>
#include <vector>

#include "leaper/options.hpp"

namespace leaper {

/// A node that waits to be expanded, and the cost of the route that reached it.
template <class Node, class Cost>
struct Candidate {
  Node node;
  Cost g;
};

/// First in, first out. It makes the best-first loop a breadth-first search.
template <class Node, class Cost>
class FifoFrontier {
 public:
  bool empty() const { return queue_.empty(); }
  void push(Candidate<Node, Cost> candidate, Cost /*f*/) { queue_.push(candidate); }
  Candidate<Node, Cost> top() const { return queue_.front(); }
  void pop() { queue_.pop(); }

 private:
  std::queue<Candidate<Node, Cost>> queue_;
};

/// Least f first; f is never negative. Among equals, `deepest` takes the greatest g and then the
/// newest, and `oldest` the first pushed.
template <class Node, class Cost>
class PriorityFrontier {
 public:
  explicit PriorityFrontier(Ties ties) : deepest_(ties == Ties::deepest) {}

  bool empty() const { return heap_.empty(); }
  void push(Candidate<Node, Cost> candidate, Cost f) {
    ++pushes_;
    heap_.push({f, deepest_ ? -candidate.g : 0, deepest_ ? -pushes_ : pushes_, candidate});
  }
  Candidate<Node, Cost> top() { return heap_.top().candidate; }
  void pop() { heap_.pop(); }

 private:
  struct Entry {
    Cost f;
    Cost depth;
    std::int64_t age;
    Candidate<Node, Cost> candidate;
    bool operator<(const Entry& other) const {
      return std::tie(f, depth, age) > std::tie(other.f, other.depth, other.age);
    }
  };
  bool deepest_;
  std::int64_t pushes_ = 0;
  std::priority_queue<Entry> heap_;
};

}  // namespace leaper
