#pragma once

#include <algorithm>
#include <vector>

#include "index/file.hpp"
#include "index/links.hpp"
#include "leaper/path.hpp"

namespace leaper::indexing {

/// Lists the nodes from this one to the hub in a slot.
template <class Distance>
void climb_to_hub(const LabelSet<Distance>& side, std::uint32_t slot, Node node,
                  std::vector<Node>& nodes) {
  const std::uint32_t first = side.tree_starts[slot];
  const auto tree = side.tree_nodes.subspan(first, side.tree_starts[slot + 1] - first);
  std::size_t place = std::ranges::lower_bound(tree, node, {}, &TreeNode::node) - tree.begin();
  for (std::size_t left = tree.size(); left > 0 && place < tree.size(); --left) {
    nodes.push_back(tree[place].node);
    if (tree[place].parent == place) return;
    place = tree[place].parent;
  }
  throw damaged();
}

/// Lists the nodes of the cheapest way from a link of the start to this link of the goal.
template <class Distance>
void list_nodes(const Tables<Distance>& tables, const Links<Distance>& of_start,
                const HubDistances<Distance>& hubs, const Link<Distance>& last,
                std::vector<Node>& nodes) {
  const std::uint32_t slot = best_meeting(hubs.distances(), last.label).slot;
  const auto first = std::ranges::find_if(of_start, [&](const Link<Distance>& link) {
    return link.label.distance_to(slot) == hubs.distances()[slot];
  });
  if (first == of_start.end()) throw damaged();
  climb_to_hub(tables.for_starts(), slot, first->node, nodes);
  const auto after_hub = std::ssize(nodes);
  climb_to_hub(tables.of_goals, slot, last.node, nodes);
  nodes.pop_back();
  std::reverse(nodes.begin() + after_hub, nodes.end());
}

inline void go_straight_to(Path& path, Cell to) {
  const auto dx = static_cast<int>(to.x - path.back().x);
  const auto dy = static_cast<int>(to.y - path.back().y);
  path.append({within(dx, 1), within(dy, 1)}, std::max(std::abs(dx), std::abs(dy)));
}

/// Extends the path to a node: by a canonical path over corners, and by one move over squares.
template <class Distance>
void go_to(Path& path, Cell to, const QueryData<Distance>& data) {
  const Cell from = cell_of(path.back());
  if (data.metric.is_over_corners()) {
    go_straight_to(path, bend_of(from, to, data.is_octile));
    go_straight_to(path, to);
  } else if (to != from) {
    path.append({to.x - from.x, to.y - from.y});
  }
}

/// Ends a path with the reverse of the canonical path from the goal.
inline void end_at_goal(Path& path, Cell goal, bool is_octile) {
  go_straight_to(path, bend_of(goal, cell_of(path.back()), is_octile));
  go_straight_to(path, goal);
}

}  // namespace leaper::indexing
