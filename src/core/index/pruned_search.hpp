#pragma once

#include <functional>
#include <queue>
#include <vector>

#include "index/graph.hpp"
#include "index/ruler.hpp"

namespace leaper::indexing {

/// Hubs are numbered in the order in which they are chosen; a lower number is senior.
using Rank = std::uint32_t;

/// A distance does not fit its type.
struct TooFar {};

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
  std::vector<std::vector<Entry<Distance>>> labels;
};

/// One node of a tree of cheapest routes. The root is its own parent.
struct Branch {
  Node node;
  /// A place in the same tree.
  std::uint32_t parent;
};

template <class Distance>
struct Tree {
  std::vector<Branch> branches;
  std::vector<Distance> distances;
};

/// Dijkstra's algorithm, pruned as by Akiba, Iwata and Yoshida (2013): it finds the nodes to which
/// no cheapest route from the root passes a senior hub.
///
/// The labels tell of the hubs that they already have. Those still being labelled, by other
/// threads, are met on the way, and cast a shadow on all behind them. So the tree is the same
/// either way.
template <class Distance>
class PrunedSearch {
 public:
  static constexpr std::size_t bytes_a_node = 4 * sizeof(Distance) + 16;

  /// A node that is no hub yet has the rank `none`.
  explicit PrunedSearch(const std::vector<Rank>& ranks)
      : ranks_(ranks), visits_(ranks.size()), to_hub_(ranks.size(), endless) {}

  /// Parents come before their children. The hubs below `labelled` are in the labels.
  Tree<Distance> grow(Node root, const Direction<Distance>& along,
                      const Direction<Distance>& against, Rank labelled, const Poll& poll) {
    for (const auto [hub, distance] : against.labels[root]) to_hub_[hub] = distance;
    Tree<Distance> tree;
    reach(root, {0, 0, false});
    for (std::size_t turn = 1; !queue_.empty(); ++turn) {
      if (turn % 4096 == 0) poll();
      const auto [distance, node] = queue_.top();
      queue_.pop();
      const Visit visit = visits_[node];
      if (distance > visit.distance || is_covered(along.labels[node], distance)) continue;
      if (distance > Limits<Distance>::label) throw TooFar{};

      const auto place = static_cast<std::uint32_t>(tree.branches.size());
      const bool in_shadow = visit.in_shadow || ranks_[node] < ranks_[root];
      if (!in_shadow) {
        tree.branches.push_back({node, visit.parent});
        tree.distances.push_back(distance);
      }
      for (const auto [next, length] : along.arcs[node]) {
        if (ranks_[next] >= labelled) reach(next, {distance + length, place, in_shadow});
      }
    }
    for (const Entry<Distance>& entry : against.labels[root]) to_hub_[entry.hub] = endless;
    for (const Node node : touched_) visits_[node] = {};
    touched_.clear();
    return tree;
  }

 private:
  static constexpr Distance endless = Limits<Distance>::endless;

  struct Visit {
    Distance distance = endless;
    std::uint32_t parent = 0;
    bool in_shadow = false;
  };

  void reach(Node node, const Visit& offer) {
    Visit& visit = visits_[node];
    if (offer.distance == visit.distance) visit.in_shadow |= offer.in_shadow;
    if (offer.distance >= visit.distance) return;
    if (visit.distance == endless) touched_.push_back(node);
    visit = offer;
    queue_.emplace(offer.distance, node);
  }

  /// The latest hubs are the nearest, and so the likeliest.
  bool is_covered(const std::vector<Entry<Distance>>& label, Distance distance) const {
    return std::any_of(label.rbegin(), label.rend(), [&](const Entry<Distance>& entry) {
      return to_hub_[entry.hub] + entry.distance <= distance;
    });
  }

  using Waiting = std::pair<Distance, Node>;

  const std::vector<Rank>& ranks_;
  std::vector<Visit> visits_;
  std::vector<Distance> to_hub_;
  std::vector<Node> touched_;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue_;
};

}  // namespace leaper::indexing
