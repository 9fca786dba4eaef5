#pragma once

// Breadth-first search, Dijkstra's algorithm and A* over your own states. Nothing has to be linked.
//
// A state is copyable and has == and a std::hash, or is a pair, tuple, array or vector of such.
// successors(state) returns a range of (next, cost) pairs, or of states for breadth-first search.
// To allocate nothing, write successors(state, visit), which calls visit(next, cost) or
// visit(next); floating costs then need naming, as in astar<double>(...).

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "leaper/best_first.hpp"
#include "leaper/detail/bucket_frontier.hpp"
#include "leaper/detail/own_states.hpp"

namespace leaper {

/// The outcome of a search over your own states. Its cost is a std::int64_t or a double.
template <class State, class Cost>
struct StateRoute {
  /// found, unreachable, limit_reached or searching.
  Status status = Status::searching;
  /// Without a route, a floating cost is infinity and a whole one is -1.
  Cost cost = std::numeric_limits<Cost>::has_infinity ? std::numeric_limits<Cost>::infinity() : -1;
  /// Start first; empty without a route.
  std::vector<State> path{};
  std::int64_t expanded = 0;
  std::int64_t generated = 0;

  bool found() const { return status == Status::found; }
};

struct StateOptions {
  /// The budget. Without one a search stops before its own tables take 2 GiB.
  std::optional<std::int64_t> max_expanded{};
  Poll poll{};
};

/// A search that is advanced in slices. begin_bfs(), begin_dijkstra() and begin_astar() make one.
/// What your functions throw passes through, as does an Error for a negative or NaN cost; the
/// search cannot go on after that. It can after a poll has thrown.
template <class States, class Frontier>
class StateSearch {
 public:
  using State = typename States::State;
  using Result = StateRoute<State, typename States::Cost>;

  StateSearch(const State& start, States states, StateOptions options)
      : options_(std::move(options)),
        states_(std::make_unique<States>(std::move(states))),
        loop_({states_.get()}, {states_.get()}, Frontier(), *states_) {
    if (options_.max_expanded.value_or(0) < 0)
      throw Error("the budget is negative; give 0 or more");
    loop_.add_start(states_->node_of(start));
  }

  /// Expands up to so many more states. Gives Status::searching while there is more to do.
  Status advance(std::int64_t expansions) {
    if (expansions < 0) throw Error("a slice cannot be negative; give 0 or more expansions");
    if (is_broken_) throw Error("an exception ended this search; begin another");
    while (status_ == Status::searching) {
      const std::int64_t stage = std::min({expansions, budget_left(), expansions_a_poll});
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

  /// As things stand.
  Result route() const {
    Result route{.status = status_, .expanded = loop_.expanded(), .generated = loop_.generated()};
    if (!route.found()) return route;
    route.cost = loop_.goal().g;
    for (const auto node : loop_.route_to(loop_.goal().node))
      route.path.push_back(states_->state_of(node));
    return route;
  }

  Result finish() {
    advance(best_first::no_budget);
    return route();
  }

 private:
  static constexpr std::int64_t expansions_a_poll = 1024;

  std::int64_t budget_left() const {
    if (options_.max_expanded) return *options_.max_expanded - loop_.expanded();
    constexpr std::int64_t most_bytes = std::int64_t{2000} << 20;
    constexpr std::int64_t bytes_a_candidate = 64;
    const std::int64_t waiting = loop_.generated() - loop_.expanded();
    return states_->peak_bytes() + bytes_a_candidate * waiting > most_bytes ? 0 : expansions_a_poll;
  }

  StateOptions options_;
  std::unique_ptr<States> states_;
  best_first::BestFirst<detail::Lent<States>, detail::Lent<States>, Frontier, States> loop_;
  Status status_ = Status::searching;
  bool is_broken_ = false;
};

/// The route is a cheapest one if estimate(state) never exceeds the cost from there to a goal.
template <class Cost = void, class State, class Successors, class IsGoal, class Estimate>
auto begin_astar(const State& start, Successors successors, IsGoal is_goal, Estimate estimate,
                 StateOptions options = {}) {
  using Sum = detail::Widened<decltype(detail::some_cost<Cost>(start, successors))>;
  using States = detail::OwnStates<State, Sum, Successors, IsGoal, Estimate>;
  using Frontier =
      std::conditional_t<std::is_integral_v<Sum>, detail::BucketFrontier<std::uint32_t>,
                         best_first::HeapFrontier<std::uint32_t, Sum>>;
  return StateSearch<States, Frontier>(
      start, {std::move(successors), std::move(is_goal), std::move(estimate)}, std::move(options));
}

template <class Cost = void, class State, class Successors, class IsGoal>
auto begin_dijkstra(const State& start, Successors successors, IsGoal is_goal,
                    StateOptions options = {}) {
  return begin_astar<Cost>(
      start, std::move(successors), std::move(is_goal), [](const State&) { return 0; },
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
  auto zero = [](const State&) { return 0; };
  using States = detail::OwnStates<State, std::int64_t, decltype(steps), IsGoal, decltype(zero)>;
  return StateSearch<States, best_first::FifoFrontier<std::uint32_t, std::int64_t>>(
      start, {std::move(steps), std::move(is_goal), zero}, std::move(options));
}

// The same three, run to the end.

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

}  // namespace leaper
