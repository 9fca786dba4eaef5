#pragma once

// Bidirectional search, with the frontiers and stores of best_first.hpp. It needs only the standard
// library.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "leaper/best_first.hpp"

namespace leaper::best_first {

/// Dijkstra's algorithm from the starts and from the goals at once. The side whose next node is the
/// cheaper expands it, and the forward side goes first on a tie.
///
/// The space also needs for_each_predecessor(node, visit), which gives each node that has a step to
/// this one, with the cost of that step. So the way back need not cost what the way out does.
///
/// The first meeting of the two sides may not be the best. The search goes on until their next
/// nodes together cost as much as the best meeting. On any cheaper route each node would then have
/// been expanded by one side or the other, so both would have reached one of them at its true cost.
template <class S, class Frontier, NodeStore<S> Store, class Observer = Unobserved>
class Bidirectional {
 public:
  using Node = typename S::Node;
  using Cost = typename S::Cost;

  /// The frontier must be empty. For the backward side, the observer's g is the cost to a goal.
  Bidirectional(S space, const Frontier& frontier, Store& forward, Store& backward,
                Observer observe = {})
      : space_(std::move(space)),
        forward_{frontier, forward},
        backward_{frontier, backward},
        observe_(std::move(observe)) {}

  void add_start(Node start) { reach(forward_, start, start, 0); }
  void add_goal(Node goal) { reach(backward_, goal, goal, 0); }

  /// Searches until `budget` nodes in all have been expanded. A larger budget resumes it.
  Status run(std::int64_t budget) {
    while (has_waiting(forward_) && has_waiting(backward_)) {
      const Candidate<Node, Cost> ahead = forward_.frontier.top();
      const Candidate<Node, Cost> behind = backward_.frontier.top();
      if (meeting_ && ahead.g + behind.g >= meeting_->g) break;
      if (expanded_ >= budget) return Status::limit_reached;
      if (ahead.g <= behind.g) {
        space_.for_each_successor(ahead.node, expand(forward_, ahead));
      } else {
        space_.for_each_predecessor(behind.node, expand(backward_, behind));
      }
    }
    return meeting_ ? Status::found : Status::unreachable;
  }

  /// The route that run() found, start first, and its cost.
  std::vector<Node> route() const {
    std::vector<Node> nodes = follow_parents(forward_.records, meeting_->node);
    std::reverse(nodes.begin(), nodes.end());
    const std::vector<Node> rest = follow_parents(backward_.records, meeting_->node);
    nodes.insert(nodes.end(), rest.begin() + 1, rest.end());
    return nodes;
  }
  Cost cost() const { return meeting_->g; }

  /// The counts add up both sides, so the goals are among the generated.
  std::int64_t expanded() const { return expanded_; }
  std::int64_t generated() const { return generated_; }
  std::int64_t waiting() const { return generated_ - expanded_ - dropped_; }
  std::int64_t peak_frontier() const { return peak_frontier_; }

 private:
  struct Side {
    Frontier frontier;
    Store& records;
  };

  /// Drops the stale entries at the top of a side's frontier, and returns whether any entry is
  /// left.
  bool has_waiting(Side& side) {
    for (; !side.frontier.empty(); side.frontier.pop(), ++dropped_) {
      const Candidate<Node, Cost> best = side.frontier.top();
      if (best.g == side.records[best.node].g) return true;
    }
    return false;
  }

  /// Takes a side's next node, and returns what to call with each of its neighbours.
  auto expand(Side& side, Candidate<Node, Cost> best) {
    side.frontier.pop();
    ++expanded_;
    observe_(SearchEvent::Kind::expanded, best.node, side.records[best.node].parent, best.g);
    return [this, &side, best](Node next, Cost step_cost) {
      reach(side, next, best.node, best.g + step_cost);
    };
  }

  void reach(Side& side, Node node, Node parent, Cost g) {
    Record<Node, Cost>& record = side.records[node];
    if (g >= record.g) return;
    const bool is_new = record.g == record.unreached;
    record = {g, parent};
    side.frontier.push({node, g}, g);
    ++generated_;
    peak_frontier_ = std::max(peak_frontier_, waiting());
    observe_(is_new ? SearchEvent::Kind::generated : SearchEvent::Kind::updated, node, parent, g);

    const Cost rest = (&side == &forward_ ? backward_ : forward_).records[node].g;
    if (rest == Record<Node, Cost>::unreached) return;
    if (!meeting_ || g + rest < meeting_->g) meeting_ = {node, g + rest};
  }

  S space_;
  Side forward_;
  Side backward_;
  Observer observe_;
  /// Of the nodes that both sides have reached, the one with the cheapest route through it.
  std::optional<Candidate<Node, Cost>> meeting_;
  std::int64_t expanded_ = 0;
  std::int64_t generated_ = 0;
  std::int64_t dropped_ = 0;
  std::int64_t peak_frontier_ = 0;
};

}  // namespace leaper::best_first
