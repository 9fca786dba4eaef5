#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "board/sort_unique.hpp"
#include "engines/states/budget.hpp"
#include "engines/states/paths.hpp"
#include "leaper/route.hpp"
#include "search/frontier.hpp"
#include "search/grid_graph.hpp"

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

  /// Where moves can be free, ties go to the oldest node. The newest would wander all over a free
  /// region.
  StateLoop(Space& space, const SearchOptions& options, Budget& budget, bool has_free_moves = false)
      : space_(space),
        options_(options),
        budget_(budget),
        estimates_(options.algorithm == Algorithm::automatic ||
                   options.algorithm == Algorithm::astar),
        loop_({this}, {this},
              Frontier(options.algorithm == Algorithm::bfs || has_free_moves ? Ties::oldest
                                                                             : options.ties),
              space, {this}) {
    if (options.heuristic && options.heuristic->kind() == Heuristic::Kind::zero) estimates_ = false;
  }

  void add_start(Node start) { loop_.add_start(start); }

  /// Searches until `stop` accepts a node. It goes on from where it last stopped.
  Status run(Stop stop) {
    stop_ = std::move(stop);
    for (;;) {
      const std::int64_t grant = budget_.grant(peak_bytes(), state_work);
      const std::int64_t before = loop_.expanded();
      const Status status = loop_.run(before + grant);
      const std::int64_t expanded = loop_.expanded() - before;
      budget_.spend(expanded, loop_.generated() - std::exchange(reported_, loop_.generated()),
                    expanded * state_work);
      if (status != Status::limit_reached || grant == 0) return status;
    }
  }

  /// Searches until f passes the least cost of a goal, and returns the nodes that it took, sorted.
  /// The estimate is never too high, so they include every node of every cheapest route, each with
  /// its true g. Returns nothing if the budget runs out.
  std::optional<std::vector<Node>> take_cheapest_routes(const Stop& is_goal) {
    std::vector<Node> taken;
    WideCost least = NodeRecord::unreached;
    const Status status = run([&](Node node) {
      if (space_[node].g + estimate(node) > least) return true;
      taken.push_back(node);
      if (is_goal(node)) least = std::min(least, space_[node].g);
      return false;
    });
    if (status == Status::limit_reached) return std::nullopt;
    sort_unique(taken);
    return taken;
  }

  Candidate<Node, WideCost> goal() const { return loop_.goal(); }
  std::int64_t peak_bytes() const {
    constexpr std::int64_t bytes_per_candidate = 2 * sizeof(FrontierEntry<Node, WideCost>);
    return space_.peak_bytes() + bytes_per_candidate * (loop_.generated() - loop_.expanded());
  }

  /// Every node from the start to where run() stopped.
  std::vector<Node> nodes_of_route() const { return loop_.route_to(goal().node); }

  Route route(Status status) const {
    const Algorithm chosen = options_.algorithm;
    Route route{.status = status,
                .algorithm = to_string(chosen == Algorithm::automatic ? Algorithm::astar : chosen),
                .expanded = budget_.expanded(),
                .generated = budget_.generated(),
                .peak_frontier = loop_.peak_frontier(),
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
  Budget& budget_;
  /// How many of the generated nodes the budget has been told of.
  std::int64_t reported_ = 0;
  bool estimates_;
  Stop stop_;
  BestFirst<Parts, Parts, Frontier, Space, Parts> loop_;
};

}  // namespace leaper::states
