#pragma once

// Counting where a route is more than its squares, or cannot be walked backwards.
//
// The search goes on until f passes the least cost, by when each state of a cheapest route has its
// true g. Its tight moves, those with g + cost = g', form a graph in which every walk from a start
// to an end is a cheapest route. Several walks may stand on the same squares, so they are merged by
// the subset construction (Rabin and Scott, 1959), and the walks of that are counted.

#include <cstdint>
#include <utility>
#include <vector>

#include "count/route_graph.hpp"
#include "engines/states/state_loop.hpp"
#include "rules/maze.hpp"
#include "search/stopwatch.hpp"

namespace leaper::counting {

struct TightGraph {
  using Node = states::Node;

  struct Place {
    Square square;
    WideCost g;
    bool stands;
    bool is_end;
  };

  std::vector<Node> ends;
  std::vector<Node> starts;
  /// To, then from.
  std::vector<std::pair<Node, Node>> moves;
  std::function<Place(Node)> place_of;
  std::size_t size = 0;
};

/// Fills in the count, the squares and, if `keeps_graph`, the routes. `expanded` and `bytes` have
/// been spent already. False if the allowance runs out.
bool count_by_squares(TightGraph graph, states::Allowance allowance, std::int64_t& expanded,
                      std::int64_t bytes, const SearchOptions& options, Routes::Data& result);

/// Among the nodes that the search has taken. The space and the test must outlive it.
template <class Space>
TightGraph tight_graph(Space& space, std::span<const states::Node> taken,
                       const std::function<bool(states::Node)>& is_goal, const Poll& poll) {
  TightGraph graph;
  for (std::size_t i = 0; i < taken.size(); ++i) {
    const states::Node node = taken[i];
    if (poll && i % 4096 == 0) poll();
    const WideCost g = space[node].g;
    if (space[node].parent == node) graph.starts.push_back(node);
    if (is_goal(node)) graph.ends.push_back(node);
    space.for_each_successor(node, [&](states::Node next, WideCost cost) {
      if (g + cost == space[next].g) graph.moves.emplace_back(next, node);
    });
  }
  graph.size = space.size();
  graph.place_of = [&](states::Node node) {
    return TightGraph::Place{space.square_of(node), space[node].g, space.stands(node),
                             is_goal(node)};
  };
  return graph;
}

/// Counts with a loop that has its starts and has not yet run. The space must keep every cheapest
/// route, and its estimate be consistent.
template <class Space>
Routes count_over_states(Route route, Space& space, states::StateLoop<Space>& loop,
                         const std::function<bool(states::Node)>& is_goal,
                         states::Allowance allowance, const SearchOptions& options) {
  auto result = std::make_shared<Routes::Data>();
  result->status = route.status;
  if (options.path) result->listed.emplace();
  if (route.found()) {
    const Stopwatch stopwatch;
    std::vector<states::Node> taken;
    WideCost least = states::NodeRecord::unreached;
    const Status status = loop.run([&](states::Node node) {
      if (loop.f(node) > least) return true;
      if (taken.empty() || taken.back() != node) taken.push_back(node);
      if (is_goal(node)) least = std::min(least, space[node].g);
      return false;
    });

    std::int64_t expanded = loop.expanded();
    if (status == Status::limit_reached ||
        !count_by_squares(tight_graph(space, taken, is_goal, options.poll), allowance, expanded,
                          loop.peak_bytes(), options, *result)) {
      *result = {.route = {}, .status = Status::limit_reached, .count = "", .squares = -1};
      if (options.path) result->listed.emplace();
    }
    route.expanded += expanded;
    route.seconds += stopwatch.seconds();
  }
  result->route = std::move(route);
  return Routes(std::move(result));
}

/// What is left of the budget once a route has been found.
SearchOptions options_to_count(const SearchOptions& options, const Route& route);

/// `route` is what solving gave.
Routes count_under_rules(Route route, const rules::Maze& maze, std::span<const Square> starts,
                         std::span<const Square> goals, const SearchOptions& options);

}  // namespace leaper::counting
