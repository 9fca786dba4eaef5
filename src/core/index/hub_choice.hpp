#pragma once

#include <array>
#include <span>
#include <vector>

#include "index/pruned_search.hpp"

namespace leaper::indexing {

/// Sample trees of the routes that pass no hub yet. The next hubs are the nodes that lie on most of
/// them for each label that they would lengthen (Delling, Goldberg, Pajor and Werneck, 2014).
/// The choice affects only the size and the speed, never an answer.
class Sample {
 public:
  /// The trees are dealt into this many parts. A node's best two do not count, as it may owe them
  /// to being near a root.
  static constexpr std::size_t parts = 16;
  static constexpr std::size_t bytes_per_tree_node = 56;

  explicit Sample(std::size_t nodes) : counts_(nodes) {}

  std::size_t size() const { return sampled_.size(); }
  /// Parents must come before their children.
  void add(std::span<const TreeNode> tree);
  /// Returns the `count` best candidates, best first. The sample cannot be used again.
  std::vector<Node> choose(std::size_t count, std::span<const Node> candidates,
                           const BuildContext& context);

 private:
  /// A node of one sample tree. These are in preorder, so its descendants follow it.
  struct SampledNode {
    Node node;
    std::uint32_t parent;
    std::uint32_t descendants;
    /// The sampled routes that pass it, and no chosen node.
    std::uint32_t routes;
    std::uint32_t part;
    std::uint32_t next_of_its_node;
  };

  /// The totals for one node of the graph, over all the trees.
  struct NodeCounts {
    std::array<std::uint32_t, parts> routes{};
    std::uint32_t trees_with_routes = 0;
    std::uint32_t first_place = none;

    std::uint64_t score() const;
  };

  void take_routes(SampledNode& sampled, std::uint32_t routes);
  void cover(std::uint32_t place);

  std::vector<SampledNode> sampled_;
  std::vector<NodeCounts> counts_;
  std::uint32_t trees_ = 0;
};

}  // namespace leaper::indexing
