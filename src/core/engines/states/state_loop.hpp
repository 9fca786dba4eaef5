#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "engines/states/allowance.hpp"
#include "leaper/route.hpp"
#include "search/frontier.hpp"
#include "search/map_rules.hpp"

namespace leaper::states {

using Node = std::uint32_t;
using NodeRecord = Record<Node, WideCost>;

/// The best-first loop over numbered states. It assumes nothing of their moves: those may have no
/// way back, and an offset need not bound their cost. The space gives
///
/// - each node's record, successors and admissible estimate;
/// - square_of(node), and stands(node), which is false half-way through a move;
/// - is_worth_expanding(node), which may drop a node that another does better than;
/// - unit() and peak_bytes().
template <class Space>
class StateLoop {
 public:
  /// Is asked of each node as it is taken, in order of f, and perhaps twice.
  using Stop = std::function<bool(Node)>;

  StateLoop(Space& space, const SearchOptions& options, Allowance allowance)
      : space_(space),
        options_(options),
        allowance_(allowance),
        estimates_(options.algorithm == Algorithm::automatic ||
                   options.algorithm == Algorithm::astar),
        loop_({this}, {this},
              Frontier(options.algorithm == Algorithm::bfs ? Ties::oldest : options.ties), space,
              {this}) {
    if (options.heuristic && options.heuristic->kind() == Heuristic::Kind::zero) estimates_ = false;
  }

  void add_start(Node start) { loop_.add_start(start); }

  /// It goes on from where it last stopped.
  Status run(Stop stop) {
    stop_ = std::move(stop);
    for (;;) {
      const std::int64_t grant = allowance_.grant(loop_.expanded(), peak_bytes());
      const Status status = loop_.run(loop_.expanded() + grant);
      if (status != Status::limit_reached || grant == 0) return status;
      if (options_.poll) options_.poll();
    }
  }

  WideCost f(Node node) const { return space_[node].g + estimate(node); }
  Candidate<Node, WideCost> goal() const { return loop_.goal(); }
  std::int64_t expanded() const { return loop_.expanded(); }
  std::int64_t generated() const { return loop_.generated(); }
  std::int64_t peak_bytes() const {
    constexpr std::int64_t bytes_a_candidate = 2 * sizeof(FrontierEntry<Node, WideCost>);
    return space_.peak_bytes() + bytes_a_candidate * (loop_.generated() - loop_.expanded());
  }

  /// Every node from the start to where run() stopped.
  std::vector<Node> nodes_of_route() const { return loop_.route_to(goal().node); }

  Route route(Status status) const {
    const Algorithm chosen = options_.algorithm;
    Route route{.status = status,
                .algorithm = to_string(chosen == Algorithm::automatic ? Algorithm::astar : chosen),
                .expanded = loop_.expanded(),
                .generated = loop_.generated(),
                .engine = "states"};
    if (!route.found()) return route;
    for (const Node node : nodes_of_route()) {
      if (space_.stands(node)) go_to(route.path, space_.square_of(node));
    }
    route.cost = space_.unit().to_double(goal().g);
    route.moves = route.path.size() - 1;
    return route;
  }

 private:
  using Frontier = PriorityFrontier<Node, WideCost>;

  /// The loop's space, estimate and observer.
  struct Parts {
    using Node = states::Node;
    using Cost = WideCost;

    StateLoop* owner;

    bool is_goal(Node node) const { return owner->stop_(node); }
    void for_each_successor(Node node, auto visit) const {
      if (owner->space_.is_worth_expanding(node)) owner->space_.for_each_successor(node, visit);
    }
    Cost operator()(Node node) const { return owner->estimate(node); }
    void operator()(SearchEvent::Kind kind, Node node, Node parent, Cost g) const {
      if (owner->options_.observer) owner->report(kind, node, parent, g);
    }
  };

  WideCost estimate(Node node) const { return estimates_ ? space_.estimate(node) : 0; }

  void report(SearchEvent::Kind kind, Node node, Node parent, WideCost g) const {
    if (!space_.stands(node)) return;
    while (!space_.stands(parent)) parent = space_[parent].parent;
    const CostUnit unit = space_.unit();
    options_.observer({kind, space_.square_of(node), space_.square_of(parent), unit.to_double(g),
                       unit.to_double(estimate(node))});
  }

  Space& space_;
  const SearchOptions& options_;
  Allowance allowance_;
  bool estimates_;
  Stop stop_;
  BestFirst<Parts, Parts, Frontier, Space, Parts> loop_;
};

}  // namespace leaper::states
