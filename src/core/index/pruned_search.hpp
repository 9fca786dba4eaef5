#pragma once

#include <functional>
#include <queue>
#include <vector>

#include "index/graph.hpp"
#include "index/metric.hpp"

namespace leaper::indexing {

/// Hubs are numbered in the order in which they are chosen; a lower number is a higher rank.
using Rank = std::uint32_t;

/// Thrown when a distance does not fit its type.
struct Overflow {};

template <class Distance>
struct Arc {
  Node to;
  Distance length;

  bool operator==(const Arc&) const = default;
};

template <class Distance>
struct Entry {
  Rank hub;
  Distance distance;
};

/// The graph in one direction, and each node's distances from its hubs along those arcs.
template <class Distance>
struct Direction {
  Lists<Arc<Distance>> arcs;
  /// Each has its nearest hub first.
  std::vector<std::vector<Entry<Distance>>> labels;
};

/// One node of a tree of cheapest routes. The root is its own parent.
struct TreeNode {
  Node node;
  /// A place in the same tree.
  std::uint32_t parent;
};

template <class Distance>
struct Tree {
  std::vector<TreeNode> tree_nodes;
  std::vector<Distance> distances;
};

/// Dijkstra's algorithm, pruned as by Akiba, Iwata and Yoshida (2013): it finds the nodes to which
/// no cheapest route from the root passes a hub of higher rank.
///
/// The labels prune for the hubs that they already hold. A hub that another thread is still adding
/// is met during the search, and every node behind it is left out. The tree is the same either way.
template <class Distance>
class PrunedSearch {
 public:
  static constexpr std::size_t bytes_per_node = 4 * sizeof(Distance) + 16;

  /// A node that is no hub yet has the rank `none`.
  explicit PrunedSearch(const std::vector<Rank>& ranks)
      : ranks_(ranks), visits_(ranks.size()), to_hub_(ranks.size(), infinity) {}

  /// Parents come before their children. The hubs below `labelled` are in the labels.
  Tree<Distance> grow(Node root, const Direction<Distance>& along,
                      const Direction<Distance>& against, Rank labelled, const Poll& poll) {
    for (const auto [hub, distance] : against.labels[root]) to_hub_[hub] = distance;
    Tree<Distance> tree;
    reach(root, {0, 0, false}, along);
    for (std::size_t turn = 1; !queue_.empty(); ++turn) {
      if (turn % 4096 == 0) poll();
      const auto [distance, node] = queue_.top();
      queue_.pop();
      const Visit visit = visits_[node];
      if (distance > visit.distance) continue;
      if (distance > Limits<Distance>::label) throw Overflow{};

      const auto place = static_cast<std::uint32_t>(tree.tree_nodes.size());
      const bool is_behind_hub = visit.is_behind_hub || ranks_[node] < ranks_[root];
      if (!is_behind_hub) {
        tree.tree_nodes.push_back({node, visit.parent});
        tree.distances.push_back(distance);
      }
      for (const auto [next, length] : along.arcs[node]) {
        if (distance + length <= visits_[next].distance && ranks_[next] >= labelled)
          reach(next, {distance + length, place, is_behind_hub}, along);
      }
    }
    for (const Entry<Distance>& entry : against.labels[root]) to_hub_[entry.hub] = infinity;
    for (const Node node : touched_) visits_[node] = {};
    touched_.clear();
    return tree;
  }

 private:
  static constexpr Distance infinity = Limits<Distance>::infinity;

  struct Visit {
    Distance distance = infinity;
    std::uint32_t parent = 0;
    bool is_behind_hub = false;
    bool is_queued = false;
  };

  /// The offer is no longer than the node's distance so far. A node is tested against the labels
  /// before it is queued, as most are pruned. One that passes would pass at any shorter distance.
  void reach(Node node, const Visit& offer, const Direction<Distance>& along) {
    Visit& visit = visits_[node];
    if (offer.distance == visit.distance) {
      visit.is_behind_hub |= offer.is_behind_hub;
      return;
    }
    if (visit.distance == infinity) touched_.push_back(node);
    if (!visit.is_queued) {
      visit.distance = distance_by_a_hub(along.labels[node], offer.distance);
      if (visit.distance <= offer.distance) return;
    }
    visit = offer;
    visit.is_queued = true;
    queue_.emplace(offer.distance, node);
  }

  /// The length of some route from the root by a hub in this label, if one is at most `limit`.
  Distance distance_by_a_hub(const std::vector<Entry<Distance>>& label, Distance limit) const {
    for (const Entry<Distance>& entry : label) {
      if (entry.distance > limit) break;
      const Distance distance = to_hub_[entry.hub] + entry.distance;
      if (distance <= limit) return distance;
    }
    return infinity;
  }

  using Waiting = std::pair<Distance, Node>;

  const std::vector<Rank>& ranks_;
  std::vector<Visit> visits_;
  std::vector<Distance> to_hub_;
  std::vector<Node> touched_;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue_;
};

}  // namespace leaper::indexing
