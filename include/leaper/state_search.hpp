#pragma once

// The textbook searches over your own states. Nothing has to be linked.
//
// A state is copyable and has == and a std::hash, or is a pair, tuple, array or vector of such.
// successors(state) returns a range of (next, cost) pairs, or of states for breadth-first search.
// To allocate nothing, write successors(state, visit), which calls visit(next, cost) or
// visit(next); floating costs then need naming, as in astar<double>(...).

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "leaper/best_first.hpp"
#include "leaper/bidirectional.hpp"
#include "leaper/branching.hpp"
#include "leaper/detail/bucket_frontier.hpp"
#include "leaper/detail/own_states.hpp"
#include "leaper/iterative_deepening.hpp"

namespace leaper {

/// The outcome of a search over your own states. Its cost is a std::int64_t or a double.
template <class State, class Cost>
struct StateRoute {
  /// found, unreachable, limit_reached or searching.
  Status status = Status::searching;
  /// Without a route, a floating cost is infinity and a whole one is -1.
  Cost cost = std::numeric_limits<Cost>::has_infinity ? std::numeric_limits<Cost>::infinity() : -1;
  /// The states from the start to the goal. It is empty without a route.
  std::vector<State> path{};
  std::int64_t expanded = 0;
  std::int64_t generated = 0;
  /// The most nodes that waited at once.
  std::int64_t peak_frontier = 0;
  /// Whether the method can miss the cheapest route, as dfs, greedy and a weight above 1 can. Your
  /// estimate is trusted never to be too high.
  bool may_miss = false;

  bool found() const { return status == Status::found; }
  /// Whether there is a route, and it is known to be a cheapest one.
  bool cheapest() const { return found() && !may_miss; }
  std::optional<double> branching() const {
    return effective_branching(std::ssize(path) - 1, generated);
  }
};

struct StateOptions {
  /// The budget: the most states to expand. Without one, a search stops before its own tables take
  /// 2 GiB. IDA* keeps no table, so nothing but a budget or the poll stops it.
  std::optional<std::int64_t> max_expanded{};
  Poll poll{};
};

/// A search that is advanced in slices. begin_astar() and the other begin_ functions make one. An
/// exception from your functions passes through, as does an Error for a negative or NaN cost, and
/// the search cannot go on after that. It can go on after a poll has thrown.
template <class States, class Loop>
class StateSearch {
 public:
  using State = typename States::State;
  using Result = StateRoute<State, typename States::Cost>;

  /// The loop holds a reference to `states`, which this object keeps alive.
  StateSearch(const State& start, std::unique_ptr<States> states, Loop loop, StateOptions options,
              bool may_miss = false)
      : options_(std::move(options)),
        states_(std::move(states)),
        loop_(std::move(loop)),
        may_miss_(may_miss) {
    if (options_.max_expanded.value_or(0) < 0)
      throw Error("the budget is negative; give 0 or more");
    loop_.add_start(states_->node_of(start));
  }

  /// Expands up to `expansions` more states. Returns Status::searching while there is more to do.
  Status advance(std::int64_t expansions) {
    if (expansions < 0) throw Error("a slice cannot be negative; give 0 or more expansions");
    if (is_broken_) throw Error("an exception ended this search; begin another");
    while (status_ == Status::searching) {
      const std::int64_t stage = std::min({expansions, budget_left(), expansions_per_poll});
      is_broken_ = true;
      const Status status = loop_.run(loop_.expanded() + stage);
      is_broken_ = false;
      if (status != Status::limit_reached || budget_left() == 0) status_ = status;
      expansions -= stage;
      if (expansions == 0) break;
      if (options_.poll && status_ == Status::searching) options_.poll();
    }
    return status_;
  }

  /// Returns the result so far.
  Result route() const {
    Result route{.status = status_,
                 .expanded = loop_.expanded(),
                 .generated = loop_.generated(),
                 .peak_frontier = loop_.peak_frontier(),
                 .may_miss = may_miss_};
    if (!route.found()) return route;
    route.cost = loop_.cost();
    for (const auto& node : loop_.route()) route.path.push_back(states_->state_of(node));
    return route;
  }

  Result finish() {
    advance(best_first::no_budget);
    return route();
  }

 private:
  static constexpr std::int64_t expansions_per_poll = 1024;

  std::int64_t budget_left() const {
    if (options_.max_expanded) return *options_.max_expanded - loop_.expanded();
    constexpr std::int64_t most_bytes = std::int64_t{2000} << 20;
    constexpr std::int64_t bytes_per_candidate = 48 + 4 * sizeof(typename States::Node);
    const std::int64_t bytes = states_->peak_bytes() + bytes_per_candidate * loop_.waiting();
    return bytes > most_bytes ? 0 : expansions_per_poll;
  }

  StateOptions options_;
  std::unique_ptr<States> states_;
  Loop loop_;
  bool may_miss_;
  Status status_ = Status::searching;
  bool is_broken_ = false;
};

namespace detail {

struct NoEstimate {
  int operator()(const auto& /*state*/) const { return 0; }
};

template <class Cost, class State, class Successors, class IsGoal, class Estimate>
auto own_states(const State& start, Successors successors, IsGoal is_goal, Estimate estimate) {
  using Sum = Widened<decltype(some_cost<Cost>(start, successors))>;
  return OwnStates<State, Sum, Successors, IsGoal, Estimate>(
      std::move(successors), std::move(is_goal), std::move(estimate));
}

/// The fastest frontier that gives the least f first.
template <class Node, class Cost>
using LeastFirst = std::conditional_t<std::is_integral_v<Cost>, BucketFrontier<Node>,
                                      best_first::HeapFrontier<Node, Cost>>;

/// Sets up the best-first loop with this frontier and aim.
template <template <class, class> class Frontier, class States, class Aim>
auto begin_loop(const typename States::State& start, States own, Aim aim, StateOptions options,
                bool may_miss = !Aim::uses_cost) {
  auto states = std::make_unique<NumberedStates<States>>(std::move(own));
  const StatesView<NumberedStates<States>> view{states.get()};
  best_first::BestFirst loop(view, view, Frontier<std::uint32_t, typename States::Cost>(),
                             states->records(), best_first::Unobserved(), aim);
  return StateSearch(start, std::move(states), std::move(loop), std::move(options), may_miss);
}

}  // namespace detail

/// The route is a cheapest one if estimate(state) never exceeds the cost from there to a goal.
template <class Cost = void, class State, class Successors, class IsGoal, class Estimate>
auto begin_astar(const State& start, Successors successors, IsGoal is_goal, Estimate estimate,
                 StateOptions options = {}) {
  return detail::begin_loop<detail::LeastFirst>(
      start,
      detail::own_states<Cost>(start, std::move(successors), std::move(is_goal),
                               std::move(estimate)),
      best_first::CheapestRoute(), std::move(options));
}

/// A* with its estimate multiplied by `weight`. If the estimate itself is never too high, the route
/// costs at most that many times the least. With whole costs, the product is rounded down.
template <class Cost = void, class State, class Successors, class IsGoal, class Estimate>
auto begin_weighted_astar(const State& start, Successors successors, IsGoal is_goal,
                          Estimate estimate, double weight, StateOptions options = {}) {
  if (!(weight >= 0) || std::isinf(weight))
    throw Error("the weight must be a finite number, 0 or more");
  auto weighted = [guess = std::move(estimate), weight](const State& state) mutable {
    return weight == 0 ? 0 : weight * static_cast<double>(guess(state));
  };
  return detail::begin_loop<detail::LeastFirst>(
      start,
      detail::own_states<Cost>(start, std::move(successors), std::move(is_goal),
                               std::move(weighted)),
      best_first::CheapestRoute(), std::move(options), weight > 1);
}

template <class Cost = void, class State, class Successors, class IsGoal>
auto begin_dijkstra(const State& start, Successors successors, IsGoal is_goal,
                    StateOptions options = {}) {
  return begin_astar<Cost>(start, std::move(successors), std::move(is_goal), detail::NoEstimate(),
                           std::move(options));
}

/// Every step costs 1.
template <class State, class Successors, class IsGoal>
auto begin_bfs(const State& start, Successors successors, IsGoal is_goal,
               StateOptions options = {}) {
  auto steps = [successors = std::move(successors)](const State& state, auto visit) mutable {
    if constexpr (std::invocable<Successors&, const State&>) {
      for (const auto& next : successors(state)) visit(next, 1);
    } else {
      successors(state, [&](const State& next) { visit(next, 1); });
    }
  };
  return detail::begin_loop<best_first::FifoFrontier>(
      start,
      detail::own_states<int>(start, std::move(steps), std::move(is_goal), detail::NoEstimate()),
      best_first::CheapestRoute(), std::move(options));
}

/// Takes the newest state first, and keeps the first route to each. It may miss the cheapest.
template <class Cost = void, class State, class Successors, class IsGoal>
auto begin_dfs(const State& start, Successors successors, IsGoal is_goal,
               StateOptions options = {}) {
  return detail::begin_loop<best_first::LifoFrontier>(
      start,
      detail::own_states<Cost>(start, std::move(successors), std::move(is_goal),
                               detail::NoEstimate()),
      best_first::AnyRoute(), std::move(options));
}

/// Takes the state of least estimate first, and keeps the first route to each. It may miss the
/// cheapest. With whole costs, the estimate is rounded down.
template <class Cost = void, class State, class Successors, class IsGoal, class Estimate>
auto begin_greedy(const State& start, Successors successors, IsGoal is_goal, Estimate estimate,
                  StateOptions options = {}) {
  return detail::begin_loop<best_first::HeapFrontier>(
      start,
      detail::own_states<Cost>(start, std::move(successors), std::move(is_goal),
                               std::move(estimate)),
      best_first::AnyRoute(), std::move(options));
}

/// IDA*. It finds as cheap a route as A* does, in memory proportional to the route's length.
template <class Cost = void, class State, class Successors, class IsGoal, class Estimate>
auto begin_idastar(const State& start, Successors successors, IsGoal is_goal, Estimate estimate,
                   StateOptions options = {}) {
  auto own = detail::own_states<Cost>(start, std::move(successors), std::move(is_goal),
                                      std::move(estimate));
  auto states = std::make_unique<decltype(own)>(std::move(own));
  const detail::StatesView<decltype(own)> view{states.get()};
  const auto note_cost = [noted = states.get()](SearchEvent::Kind kind, const State& /*state*/,
                                                const State& /*parent*/, auto g) {
    if (kind == SearchEvent::Kind::expanded) noted->so_far = g;
  };
  return StateSearch(start, std::move(states),
                     best_first::IterativeDeepening(view, view, note_cost), std::move(options));
}

/// Dijkstra's algorithm from both ends. predecessors(state) has the form of the successors, and
/// gives each state with a step to this one, and the cost of that step. Where every step can be
/// taken back at the same cost, pass the successors twice.
template <class Cost = void, class State, class Successors, class Predecessors>
auto begin_bidirectional(const State& start, Successors successors, Predecessors predecessors,
                         const std::type_identity_t<State>& goal, StateOptions options = {}) {
  auto own = detail::own_states<Cost>(start, std::move(successors), nullptr, nullptr);
  using States = detail::TwoWayStates<decltype(own), Predecessors>;
  auto states = std::make_unique<States>(std::move(own), std::move(predecessors));
  best_first::Bidirectional loop(detail::StatesView<States>{states.get()},
                                 detail::LeastFirst<std::uint32_t, typename States::Cost>(),
                                 states->records(), states->backward_records());
  loop.add_goal(states->node_of(goal));
  return StateSearch(start, std::move(states), std::move(loop), std::move(options));
}

// The same searches, run to the end.

template <class Cost = void, class State, class Successors, class IsGoal, class Estimate>
auto astar(const State& start, Successors successors, IsGoal is_goal, Estimate estimate,
           const StateOptions& options = {}) {
  return begin_astar<Cost>(start, std::move(successors), std::move(is_goal), std::move(estimate),
                           options)
      .finish();
}

template <class Cost = void, class State, class Successors, class IsGoal>
auto dijkstra(const State& start, Successors successors, IsGoal is_goal,
              const StateOptions& options = {}) {
  return begin_dijkstra<Cost>(start, std::move(successors), std::move(is_goal), options).finish();
}

template <class State, class Successors, class IsGoal>
auto bfs(const State& start, Successors successors, IsGoal is_goal,
         const StateOptions& options = {}) {
  return begin_bfs(start, std::move(successors), std::move(is_goal), options).finish();
}

template <class Cost = void, class State, class Successors, class IsGoal, class Estimate>
auto weighted_astar(const State& start, Successors successors, IsGoal is_goal, Estimate estimate,
                    double weight, const StateOptions& options = {}) {
  return begin_weighted_astar<Cost>(start, std::move(successors), std::move(is_goal),
                                    std::move(estimate), weight, options)
      .finish();
}

template <class Cost = void, class State, class Successors, class IsGoal>
auto dfs(const State& start, Successors successors, IsGoal is_goal,
         const StateOptions& options = {}) {
  return begin_dfs<Cost>(start, std::move(successors), std::move(is_goal), options).finish();
}

template <class Cost = void, class State, class Successors, class IsGoal, class Estimate>
auto greedy(const State& start, Successors successors, IsGoal is_goal, Estimate estimate,
            const StateOptions& options = {}) {
  return begin_greedy<Cost>(start, std::move(successors), std::move(is_goal), std::move(estimate),
                            options)
      .finish();
}

template <class Cost = void, class State, class Successors, class IsGoal, class Estimate>
auto idastar(const State& start, Successors successors, IsGoal is_goal, Estimate estimate,
             const StateOptions& options = {}) {
  return begin_idastar<Cost>(start, std::move(successors), std::move(is_goal), std::move(estimate),
                             options)
      .finish();
}

template <class Cost = void, class State, class Successors, class Predecessors>
auto bidirectional(const State& start, Successors successors, Predecessors predecessors,
                   const std::type_identity_t<State>& goal, const StateOptions& options = {}) {
  return begin_bidirectional<Cost>(start, std::move(successors), std::move(predecessors), goal,
                                   options)
      .finish();
}

}  // namespace leaper
