#pragma once

// The best-first search loop. The engines run it, and state_search.hpp runs it over your own
// states. It needs only the standard library.

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
#include <queue>
#include <type_traits>
#include <utility>
#include <vector>

#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper::best_first {

/// What is searched: its nodes, the steps between them, and which of them are goals.
template <class S>
concept Space = requires(const S space, typename S::Node node,
                         void (*visit)(typename S::Node next, typename S::Cost step_cost)) {
  { space.is_goal(node) } -> std::same_as<bool>;
  space.for_each_successor(node, visit);
};

/// The cheapest route to a node so far. A start is its own parent.
template <class Node, class Cost>
struct Record {
  static constexpr Cost unreached = [] {
    if constexpr (std::is_floating_point_v<Cost>) {
      return std::numeric_limits<Cost>::infinity();
    } else {
      return Cost{1} << (8 * sizeof(Cost) - 2);  // which leaves room to add
    }
  }();

  Cost g = unreached;
  Node parent{};
};

/// Maps each node to its record. A node that is looked up for the first time gets a fresh one.
template <class T, class S>
concept NodeStore = requires(T store, typename S::Node node) {
  { store[node] } -> std::same_as<Record<typename S::Node, typename S::Cost>&>;
};

/// A node that waits to be expanded, and the cost of the route that reached it.
template <class Node, class Cost>
struct Candidate {
  Node node;
  Cost g;
};

/// A frontier that gives the node of least f first. On a tie it gives the one of greatest g, which
/// is likely to be nearest a goal.
template <class Node, class Cost>
class HeapFrontier {
 public:
  bool empty() const { return heap_.empty(); }
  void push(Candidate<Node, Cost> candidate, Cost f) { heap_.push({f, candidate}); }
  Candidate<Node, Cost> top() const { return heap_.top().candidate; }
  void pop() { heap_.pop(); }

 private:
  struct Entry {
    Cost f;
    Candidate<Node, Cost> candidate;

    bool operator<(const Entry& other) const {
      return f != other.f ? f > other.f : candidate.g < other.candidate.g;
    }
  };

  std::priority_queue<Entry> heap_;
};

/// First in, first out. It makes the loop a breadth-first search.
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

/// Last in, first out. With AnyRoute, it makes the loop a depth-first search.
template <class Node, class Cost>
class LifoFrontier {
 public:
  bool empty() const { return stack_.empty(); }
  void push(Candidate<Node, Cost> candidate, Cost /*f*/) { stack_.push_back(candidate); }
  Candidate<Node, Cost> top() const { return stack_.back(); }
  void pop() { stack_.pop_back(); }

 private:
  std::vector<Candidate<Node, Cost>> stack_;
};

/// The loop orders nodes by f = g + h, and keeps the cheapest route to each.
struct CheapestRoute {
  static constexpr bool uses_cost = true;
};
/// The loop orders nodes by h alone, and keeps the first route to each. This is greedy search.
struct AnyRoute {
  static constexpr bool uses_cost = false;
};

/// Returns the nodes from this one back to its start.
template <class Store, class Node>
std::vector<Node> follow_parents(Store& records, Node node) {
  std::vector<Node> nodes{node};
  while (records[node].parent != node) nodes.push_back(node = records[node].parent);
  return nodes;
}

constexpr std::int64_t no_budget = std::numeric_limits<std::int64_t>::max();

struct Unobserved {
  void operator()(SearchEvent::Kind /*kind*/, auto /*node*/, auto /*parent*/, auto /*g*/) const {}
};

/// A* (Hart, Nilsson and Raphael, 1968). With an estimate of zero it is Dijkstra's algorithm, and
/// with a first-in, first-out frontier it is breadth-first search. With an estimate that is W times
/// too high it is weighted A*, whose route costs at most W times the least.
///
/// Invariant, unless it aims for AnyRoute: until a goal is taken, some node of a cheapest route
/// waits in the frontier with its true g. So if the estimate is never too high, the first goal
/// taken ends a cheapest route.
template <Space S, std::invocable<typename S::Node> Estimate, class Frontier, NodeStore<S> Store,
          class Observer = Unobserved, class Aim = CheapestRoute>
class BestFirst {
 public:
  using Node = typename S::Node;
  using Cost = typename S::Cost;

  BestFirst(S space, Estimate estimate, Frontier frontier, Store& records, Observer observe = {},
            Aim /*aim*/ = {})
      : space_(std::move(space)),
        estimate_(std::move(estimate)),
        frontier_(std::forward<Frontier>(frontier)),
        records_(records),
        observe_(std::move(observe)) {}

  void add_start(Node start) { reach(start, start, 0); }

  /// Searches until `budget` nodes in all have been expanded. Call it again with a larger budget to
  /// resume. It also pauses, with Status::searching, once it has dropped `most_dropped` stale
  /// entries from the frontier.
  Status run(std::int64_t budget, std::int64_t most_dropped = no_budget) {
    while (!frontier_.empty()) {
      peak_frontier_ = std::max(peak_frontier_, waiting());
      const Candidate<Node, Cost> best = frontier_.top();
      const Record<Node, Cost> record = records_[best.node];
      if (best.g > record.g) {  // a stale entry: a cheaper route has been found
        if (most_dropped-- == 0) return Status::searching;
        frontier_.pop();
        ++dropped_;
        continue;
      }
      if (space_.is_goal(best.node)) {
        goal_ = best;
        return Status::found;
      }
      if (expanded_ >= budget) return Status::limit_reached;

      frontier_.pop();
      ++expanded_;
      observe_(SearchEvent::Kind::expanded, best.node, record.parent, best.g);
      space_.for_each_successor(best.node, [&](Node next, Cost step_cost) {
        reach(next, best.node, best.g + step_cost);
      });
    }
    return Status::unreachable;
  }

  /// The goal that run() found, and its cost.
  Candidate<Node, Cost> goal() const { return goal_; }
  Cost cost() const { return goal_.g; }
  Cost estimate(Node node) const { return estimate_(node); }
  std::int64_t expanded() const { return expanded_; }
  /// How often a node joined the frontier, starts included.
  std::int64_t generated() const { return generated_; }
  /// The size of the frontier, now and at its greatest. A node that was reached again counts twice
  /// until its stale entry is dropped.
  std::int64_t waiting() const { return generated_ - expanded_ - dropped_; }
  std::int64_t peak_frontier() const { return peak_frontier_; }

  /// The route to a node that has been reached, start first.
  std::vector<Node> route_to(Node node) const {
    std::vector<Node> nodes = follow_parents(records_, node);
    std::reverse(nodes.begin(), nodes.end());
    return nodes;
  }
  std::vector<Node> route() const { return route_to(goal_.node); }

 private:
  // A node that was already expanded may be reached again, so the estimate need not be consistent.
  void reach(Node node, Node parent, Cost g) {
    Record<Node, Cost>& record = records_[node];
    const bool is_new = record.g == record.unreached;
    if (Aim::uses_cost ? g >= record.g : !is_new) return;
    record = {g, parent};
    frontier_.push({node, g}, (Aim::uses_cost ? g : 0) + estimate_(node));
    ++generated_;
    observe_(is_new ? SearchEvent::Kind::generated : SearchEvent::Kind::updated, node, parent, g);
  }

  S space_;
  Estimate estimate_;
  Frontier frontier_;
  Store& records_;
  Observer observe_;
  Candidate<Node, Cost> goal_{};
  std::int64_t expanded_ = 0;
  std::int64_t generated_ = 0;
  std::int64_t dropped_ = 0;
  std::int64_t peak_frontier_ = 0;
};

}  // namespace leaper::best_first
