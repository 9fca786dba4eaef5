#pragma once

// IDA*, over the same spaces as best_first.hpp. It needs only the standard library.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "leaper/best_first.hpp"
#include "leaper/detail/state_table.hpp"

namespace leaper::best_first {

/// Iterative-deepening A* (Korf, 1985). Each round is a depth-first search that cuts off every node
/// whose f = g + h is above a bound. The next round's bound is the least f that was cut off.
///
/// If the estimate is never too high, no bound passes the least cost, so the first goal taken ends
/// a cheapest route. It remembers only the route that it is on, which it never crosses. So it needs
/// little memory, but it expands a node once for every route to it, in every round.
template <Space S, std::invocable<typename S::Node> Estimate, class Observer = Unobserved>
class IterativeDeepening {
 public:
  using Node = typename S::Node;
  using Cost = typename S::Cost;

  IterativeDeepening(S space, Estimate estimate, Observer observe = {})
      : space_(std::move(space)), estimate_(std::move(estimate)), observe_(std::move(observe)) {}

  void add_start(Node start) {
    cut_off(estimate_(start));
    starts_.push_back(std::move(start));
  }

  /// Searches until `budget` nodes in all have been expanded. A larger budget resumes it.
  Status run(std::int64_t budget) {
    while (!stack_.empty() || next_bound_) {
      if (stack_.empty()) {
        begin_round(*next_bound_);
        continue;
      }
      backtrack_to(stack_.back().depth);
      peak_frontier_ = std::max(peak_frontier_, waiting());
      if (space_.is_goal(stack_.back().node)) return Status::found;
      if (expanded_ >= budget) return Status::limit_reached;

      const Entry taken = std::move(stack_.back());
      stack_.pop_back();
      ++expanded_;
      observe_(SearchEvent::Kind::expanded, taken.node, path_.empty() ? taken.node : path_.back(),
               taken.g);
      path_.push_back(taken.node);
      on_path_.insert(taken.node);

      const std::ptrdiff_t older = std::ssize(stack_);
      space_.for_each_successor(taken.node, [&](const Node& next, Cost step_cost) {
        if (!on_path_.contains(next)) generate(next, taken.node, taken.g + step_cost);
      });
      std::reverse(stack_.begin() + older, stack_.end());  // The first successor is taken first.
    }
    return Status::unreachable;  // The last round cut nothing off, so it tried every route.
  }

  /// The route that run() found, start first, and its cost.
  std::vector<Node> route() const {
    std::vector<Node> nodes = path_;
    nodes.push_back(stack_.back().node);
    return nodes;
  }
  Cost cost() const { return stack_.back().g; }

  /// Both counts add up all the rounds, and a node that is cut off has been generated.
  std::int64_t expanded() const { return expanded_; }
  std::int64_t generated() const { return generated_; }
  /// The nodes of the current route, and those of their successors that are yet to be tried.
  std::int64_t waiting() const { return std::ssize(path_) + std::ssize(stack_); }
  std::int64_t peak_frontier() const { return peak_frontier_; }

 private:
  struct Entry {
    Node node;
    Cost g;
    std::size_t depth;
  };
  struct Hash {
    std::size_t operator()(const Node& node) const { return detail::hash_of(node); }
  };

  void begin_round(Cost bound) {
    bound_ = bound;
    next_bound_.reset();
    backtrack_to(0);
    for (const Node& start : starts_) generate(start, start, 0);
    std::reverse(stack_.begin(), stack_.end());
  }

  void generate(const Node& node, const Node& parent, Cost g) {
    ++generated_;
    observe_(SearchEvent::Kind::generated, node, parent, g);
    const Cost f = g + estimate_(node);
    if (f > bound_) return cut_off(f);
    stack_.push_back({node, g, path_.size()});
  }

  void cut_off(Cost f) { next_bound_ = std::min(next_bound_.value_or(f), f); }

  void backtrack_to(std::size_t depth) {
    for (; path_.size() > depth; path_.pop_back()) on_path_.erase(path_.back());
  }

  S space_;
  Estimate estimate_;
  Observer observe_;
  std::vector<Node> starts_;
  std::vector<Entry> stack_;
  std::vector<Node> path_;
  std::unordered_set<Node, Hash> on_path_;
  Cost bound_ = 0;
  std::optional<Cost> next_bound_;
  std::int64_t expanded_ = 0;
  std::int64_t generated_ = 0;
  std::int64_t peak_frontier_ = 0;
};

}  // namespace leaper::best_first
