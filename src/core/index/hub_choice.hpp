#pragma once

#include <array>
#include <span>
#include <vector>

#include "index/pruned_search.hpp"

namespace leaper::indexing {

/// Sample trees of the routes that pass no hub yet. The next hubs are the nodes that lie on most of
/// them for each label that they would lengthen (Delling, Goldberg, Pajor and Werneck, 2014).
/// The choice bears on size and speed alone.
class Sample {
 public:
  /// The trees are dealt into this many parts. A node's best two do not count, as it may owe them
  /// to being near a root.
  static constexpr std::size_t parts = 16;
  static constexpr std::size_t bytes_a_branch = 56;

  explicit Sample(std::size_t nodes) : tallies_(nodes) {}

  std::size_t size() const { return twigs_.size(); }
  /// Parents must come before their children.
  void add(std::span<const Branch> tree);
  /// The best so many of the candidates, best first. It uses the sample up.
  std::vector<Node> choose(std::size_t count, std::span<const Node> candidates,
                           const Effort& effort);

 private:
  /// They are in preorder, so a twig's descendants follow it.
  struct Twig {
    Node node;
    std::uint32_t parent;
    std::uint32_t descendants;
    /// The sampled routes that pass it, and no chosen node.
    std::uint32_t routes;
    std::uint32_t part;
    std::uint32_t next_of_its_node;
  };

  /// Of one node's twigs.
  struct Tally {
    std::array<std::uint32_t, parts> routes{};
    std::uint32_t twigs_with_routes = 0;
    std::uint32_t first_twig = none;

    std::uint64_t score() const;
  };

  void take_routes(Twig& twig, std::uint32_t routes);
  void cover(std::uint32_t place);

  std::vector<Twig> twigs_;
  std::vector<Tally> tallies_;
  std::uint32_t trees_ = 0;
};

}  // namespace leaper::indexing
