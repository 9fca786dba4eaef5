#pragma once

// Not part of the API: it may change in any release.

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

#include "leaper/best_first.hpp"
#include "leaper/detail/state_table.hpp"

namespace leaper::detail {

/// A search adds in 64 bits or more, whatever type the steps' costs have.
template <class Number>
using Widened = std::conditional_t<std::is_floating_point_v<Number>,
                                   std::common_type_t<Number, double>, std::int64_t>;

template <class Steps>
auto cost_among(Steps&& steps) {
  const auto& [next, cost] = *std::begin(steps);
  return cost;
}

/// Returns a value of the search's cost type. That is the type that the caller named, or else the
/// one that the successors return, or else int.
template <class Named, class State, class Successors>
auto some_cost(const State& state, Successors& successors) {
  if constexpr (!std::is_void_v<Named>) {
    return Named{};
  } else if constexpr (std::invocable<Successors&, const State&>) {
    return cost_among(successors(state));
  } else {
    return 0;
  }
}

/// A route that costs this much counts as no route.
template <class Cost>
constexpr Cost cost_limit = best_first::Record<int, Cost>::unreached;

/// Calls visit(next, cost) for each step from a state, whichever form the caller's function has.
template <class Cost, class Steps, class State>
void for_each_step(Steps& steps, const State& state, Cost so_far, auto visit) {
  const auto take = [&]<class Number>(const State& next, Number cost) {
    if (!(cost >= 0)) throw Error("a step's cost is negative or NaN; it must be 0 or more");
    if constexpr (std::is_integral_v<Cost>) {
      static_assert(std::is_integral_v<Number>, "name the cost's type, as in astar<double>(...)");
      if (static_cast<std::uint64_t>(cost) >= static_cast<std::uint64_t>(cost_limit<Cost> - so_far))
        throw Error("a route's cost has reached 2^62; give smaller costs, or floating ones");
    } else if (std::isinf(cost)) {
      return;  // A step of infinite cost is no step.
    }
    visit(next, static_cast<Cost>(cost));
  };
  if constexpr (std::invocable<Steps&, const State&>) {
    for (const auto& [next, cost] : steps(state)) take(next, cost);
  } else {
    steps(state, take);
  }
}

/// Wraps a caller's functions, and checks their costs and estimates. As a search space, its nodes
/// are the states themselves, and it stores none of them.
template <class StateType, class CostType, class Successors, class IsGoal, class Estimate>
class OwnStates {
 public:
  using State = StateType;
  using Cost = CostType;
  using Node = State;

  OwnStates(Successors successors, IsGoal goal_test, Estimate guess)
      : successors_(std::move(successors)),
        is_goal_(std::move(goal_test)),
        estimate_(std::move(guess)) {}

  /// The cost of the route to the state that is being expanded, so that a sum cannot overflow.
  Cost so_far = 0;

  static State node_of(const State& state) { return state; }
  static State state_of(const State& node) { return node; }
  static std::int64_t peak_bytes() { return 0; }

  bool is_goal(const State& state) { return static_cast<bool>(is_goal_(state)); }
  void for_each_successor(const State& state, auto visit) {
    for_each_step(successors_, state, so_far, visit);
  }

  /// No cost is negative, so an estimate stays admissible when it is raised to 0 or rounded down.
  Cost estimate(const State& state) {
    const auto value = estimate_(state);
    if (std::isnan(value)) throw Error("an estimate is NaN; it must be a number for every state");
    constexpr Cost most = cost_limit<Cost> / 2;
    if (static_cast<double>(value) >= static_cast<double>(most)) return most;
    return value > 0 ? static_cast<Cost>(value) : 0;
  }

 private:
  Successors successors_;
  IsGoal is_goal_;
  Estimate estimate_;
};

/// The same states, numbered as they are first seen, so that their records fit in a vector.
template <class States>
class NumberedStates {
 public:
  using State = typename States::State;
  using Cost = typename States::Cost;
  using Node = std::uint32_t;
  using Records = std::vector<best_first::Record<Node, Cost>>;

  explicit NumberedStates(States states) : states_(std::move(states)) {}

  Node node_of(const State& state) {
    const Node node = table_.number_of(state);
    if (node == records_.size()) records_.emplace_back();
    return node;
  }
  const State& state_of(Node node) const { return table_[node]; }
  Records& records() { return records_; }
  std::int64_t peak_bytes() const {
    return table_.peak_bytes() + static_cast<std::int64_t>(3 * sizeof(records_[0]) * table_.size());
  }

  bool is_goal(Node node) { return states_.is_goal(table_[node]); }
  Cost estimate(Node node) { return states_.estimate(table_[node]); }
  void for_each_successor(Node node, auto visit) {
    const State state = table_[node];  // a copy, as the table may grow
    states_.so_far = records_[node].g;
    states_.for_each_successor(state,
                               [&](const State& next, Cost cost) { visit(node_of(next), cost); });
  }

 private:
  States states_;
  StateTable<State> table_;
  Records records_;
};

/// Numbered states with predecessors too, and with a second record for the search from the goal.
template <class States, class Predecessors>
class TwoWayStates {
 public:
  using State = typename States::State;
  using Cost = typename States::Cost;
  using Node = std::uint32_t;
  using Records = typename NumberedStates<States>::Records;

  TwoWayStates(States states, Predecessors predecessors)
      : states_(std::move(states)), predecessors_(std::move(predecessors)) {}

  Node node_of(const State& state) { return recorded(states_.node_of(state)); }
  const State& state_of(Node node) const { return states_.state_of(node); }
  Records& records() { return states_.records(); }
  Records& backward_records() { return backward_; }
  std::int64_t peak_bytes() const {
    return states_.peak_bytes() +
           static_cast<std::int64_t>(3 * sizeof(backward_[0]) * backward_.size());
  }

  void for_each_successor(Node node, auto visit) {
    states_.for_each_successor(node, [&](Node next, Cost cost) { visit(recorded(next), cost); });
  }
  void for_each_predecessor(Node node, auto visit) {
    const State state = state_of(node);  // a copy, as the table may grow
    for_each_step(predecessors_, state, backward_[node].g,
                  [&](const State& before, Cost cost) { visit(node_of(before), cost); });
  }

 private:
  Node recorded(Node node) {
    if (node == backward_.size()) backward_.emplace_back();
    return node;
  }

  NumberedStates<States> states_;
  Predecessors predecessors_;
  Records backward_;
};

/// Refers to some states, and serves a search as its space and its estimate.
template <class States>
struct StatesView {
  using Node = typename States::Node;
  using Cost = typename States::Cost;

  States* states;

  bool is_goal(const Node& node) const { return states->is_goal(node); }
  void for_each_successor(const Node& node, auto visit) const {
    states->for_each_successor(node, visit);
  }
  void for_each_predecessor(const Node& node, auto visit) const {
    states->for_each_predecessor(node, visit);
  }
  Cost operator()(const Node& node) const { return states->estimate(node); }
};

}  // namespace leaper::detail
