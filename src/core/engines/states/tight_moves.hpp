#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "engines/states/state_loop.hpp"

namespace leaper::states {

using NodePair = std::pair<Node, Node>;

/// The pairs whose first is this node, in a sorted list.
inline std::span<const NodePair> pairs_from(std::span<const NodePair> pairs, Node node) {
  const auto first = std::lower_bound(pairs.begin(), pairs.end(), NodePair{node, 0});
  return {first, std::upper_bound(first, pairs.end(), NodePair{node, UINT32_MAX})};
}

/// The graph of all cheapest routes: every walk in it from a start to an end is one. A route ends
/// at the first goal that it reaches.
struct TightMoves {
  std::vector<Node> starts;
  /// They are sorted.
  std::vector<Node> ends;
  /// Each is from, then to. They are sorted.
  std::vector<NodePair> moves;
};

/// Keeps the moves with g + cost = g' that lead on to a goal, among the nodes that
/// StateLoop::take_cheapest_routes() returned.
template <class Space>
TightMoves tight_moves(Space& space, std::span<const Node> taken, auto is_goal, const Poll& poll) {
  TightMoves tight;
  std::vector<NodePair> reversed;
  for (std::size_t i = 0; i < taken.size(); ++i) {
    const Node node = taken[i];
    if (poll && i % 4096 == 0) poll();
    const WideCost g = space[node].g;
    if (space[node].parent == node) tight.starts.push_back(node);
    if (is_goal(node)) {
      tight.ends.push_back(node);
      continue;
    }
    space.for_each_successor(node, [&](Node next, WideCost cost) {
      if (g + cost == space[next].g) reversed.emplace_back(next, node);
    });
  }
  std::sort(reversed.begin(), reversed.end());

  std::vector<bool> is_useful(space.size());
  for (const Node end : tight.ends) is_useful[end] = true;
  for (std::vector<Node> waiting = tight.ends; !waiting.empty();) {
    const Node node = waiting.back();
    waiting.pop_back();
    for (const auto& [to, from] : pairs_from(reversed, node)) {
      tight.moves.emplace_back(from, to);
      if (!is_useful[from]) waiting.push_back(from);
      is_useful[from] = true;
    }
  }
  std::sort(tight.moves.begin(), tight.moves.end());
  std::erase_if(tight.starts, [&](Node start) { return !is_useful[start]; });
  return tight;
}

}  // namespace leaper::states
