#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "engines/states/state_loop.hpp"
#include "engines/tour/stop_bound.hpp"
#include "leaper/detail/state_table.hpp"

namespace leaper::tour {

/// The states of a route among the stops, for a StateLoop.
class StopSpace {
 public:
  using Node = states::Node;

  struct State {
    rules::Items held = 0;
    /// StopGraph::end once the route has ended.
    std::uint32_t vertex = 0;
    std::uint32_t breaks = 0;
  };

  StopSpace(const StopGraph& graph, StopBound bound) : graph_(graph), bound_(std::move(bound)) {}

  Node node_of(State state) {
    const Node node =
        keys_.number_of({state.held, std::uint64_t{state.vertex} << 32 | state.breaks});
    if (node == records_.size()) records_.emplace_back();
    return node;
  }
  State state_of(Node node) const {
    const auto [held, rest] = keys_[node];
    return {held, static_cast<std::uint32_t>(rest >> 32), static_cast<std::uint32_t>(rest)};
  }
  bool is_end(Node node) const { return state_of(node).vertex == StopGraph::end; }

  states::NodeRecord& operator[](Node node) { return records_[node]; }
  std::size_t size() const { return records_.size(); }
  static bool stands(Node /*node*/) { return true; }
  static Square square_of(Node /*node*/) { return {}; }
  static CostUnit unit() { return {}; }
  std::int64_t peak_bytes() const {
    return keys_.peak_bytes() + bound_.peak_bytes() +
           static_cast<std::int64_t>(2 * sizeof(states::NodeRecord) * records_.size());
  }

  WideCost estimate(Node node) {
    const State state = state_of(node);
    if (state.vertex == StopGraph::end) return 0;
    return bound_(graph_.vertices[state.vertex].stop, state.held,
                  graph_.most_breaks - state.breaks);
  }
  bool is_worth_expanding(Node node) { return !states::is_no_way(estimate(node)); }

  void for_each_successor(Node node, auto visit) {
    const State state = state_of(node);
    if (state.vertex == StopGraph::end) return;
    const StopGraph::Vertex& vertex = graph_.vertices[state.vertex];
    const std::uint32_t breaks_left = graph_.most_breaks - state.breaks;
    for (const StopGraph::Edge& edge : vertex.edges) {
      const auto [needs, gives] = graph_.stops[graph_.vertices[edge.to].stop];
      if (edge.breaks <= breaks_left && (needs & ~state.held) == 0)
        visit(node_of({state.held | gives, edge.to, state.breaks + edge.breaks}), edge.cost);
    }
    if ((graph_.all_visits & ~state.held) != 0) return;
    for (const StopGraph::Edge& edge : vertex.endings) {
      if (edge.breaks <= breaks_left) visit(node_of({.vertex = StopGraph::end}), edge.cost);
    }
  }

 private:
  const StopGraph& graph_;
  StopBound bound_;
  detail::StateTable<std::pair<rules::Items, std::uint64_t>> keys_;
  std::vector<states::NodeRecord> records_;
};

}  // namespace leaper::tour
