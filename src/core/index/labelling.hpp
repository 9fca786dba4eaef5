#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "board/random.hpp"
#include "index/hub_choice.hpp"

namespace leaper::indexing {

/// Hub labels (Cohen, Halperin, Kaplan and Zwick, 2002): for any two nodes, some hub that both
/// labels hold lies on a cheapest route between them. In each round it samples the routes that are
/// not yet covered, chooses some hubs, and adds them to the labels.
template <class Distance>
class Labelling {
 public:
  /// The first is along the arcs. The second is against them, and is left out if that is the same.
  std::vector<Direction<Distance>> directions;
  /// By direction and rank: the nodes whose labels hold a hub, sorted.
  std::vector<std::vector<std::vector<TreeNode>>> trees;

  /// arc_length(from, to) measures the arc between two cells. Throws Overflow if a distance does
  /// not fit.
  Labelling(const Graph& graph, auto arc_length, BuildContext& context)
      : context_(context), ranks_(graph.cells.size(), none) {
    const std::size_t nodes = ranks_.size();
    context.charge(
        graph.arcs.items.size() * (2 * sizeof(Arc<Distance>) + sizeof(Node)) +
        nodes * (bytes_per_node + context.threads() * PrunedSearch<Distance>::bytes_per_node));
    const auto length = [&](Node from, Node to) {
      return arc_length(graph.cells[from], graph.cells[to]);
    };
    add_direction(graph.arcs, length);
    add_direction(inverted(graph.arcs, nodes),
                  [&](Node to, Node from) { return length(from, to); });
    if (directions[0].arcs == directions[1].arcs) directions.pop_back();
    trees.resize(directions.size());

    std::vector<PrunedSearch<Distance>> searches(context.threads(), PrunedSearch<Distance>(ranks_));
    std::vector<std::size_t> rounds;
    for (std::size_t done = 0; done < nodes; done += rounds.back())
      rounds.push_back(std::min(nodes - done, 4 + done / 3));
    for (std::size_t round = 0; round < rounds.size(); ++round) {
      add_hubs(choose_hubs(rounds[round], searches), searches);
      context.report(round + 1, rounds.size());
    }
  }

 private:
  using Searches = std::vector<PrunedSearch<Distance>>;

  static constexpr std::size_t bytes_per_node = 256;
  /// A sample four times as large takes twice as long, for labels that are 6% shorter.
  static constexpr std::size_t tree_nodes_per_root = 8;

  void add_direction(const Lists<Node>& arcs, auto length_of) {
    Direction<Distance>& direction = directions.emplace_back();
    direction.labels.resize(ranks_.size());
    direction.arcs.items.reserve(arcs.items.size());
    for (Node node = 0; node < ranks_.size(); ++node) {
      if (node % 4096 == 0) context_.poll();
      for (const Node next : arcs[node]) {
        const Distance128 length = length_of(node, next);
        if (length > Limits<Distance>::label) throw Overflow{};
        direction.arcs.items.push_back({next, static_cast<Distance>(length)});
      }
      direction.arcs.end_list();
    }
  }

  Tree<Distance> grow(PrunedSearch<Distance>& search, Node root, std::size_t way,
                      const Poll& poll) const {
    return search.grow(root, directions[way], directions[directions.size() - 1 - way], labelled_,
                       poll);
  }

  /// Calls work(thread, i, poll) for each root, in the order of the nodes. Searches that follow
  /// each other are then near on the map, and find the same labels in the cache.
  void for_each_root(std::span<const Node> roots, auto work) const {
    std::vector<std::size_t> order(roots.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return roots[i]; });
    context_.share_out(order.size(), [&](std::size_t thread, std::size_t turn, const Poll& poll) {
      work(thread, order[turn], poll);
    });
  }

  std::vector<Node> choose_hubs(std::size_t count, Searches& searches) {
    std::vector<Node> roots;
    for (Node node = 0; node < ranks_.size(); ++node) {
      if (ranks_[node] == none) roots.push_back(node);
    }
    for (auto left = std::ssize(roots); left > 1; --left)
      std::swap(roots[left - 1], roots[random_.below(left)]);

    const std::size_t charged = context_.charged();
    const std::size_t wanted = tree_nodes_per_root * roots.size();
    Sample sample(ranks_.size());
    for (std::size_t done = 0; done < roots.size() && sample.size() < wanted;) {
      // As many as should fill the sample, going by the trees so far.
      const std::size_t missing = (wanted - sample.size()) * done / (sample.size() + 1);
      const std::size_t more = std::clamp(missing, Sample::parts, Sample::parts + 4 * done);
      std::vector<std::vector<TreeNode>> grown(std::min(more, roots.size() - done));
      for_each_root({&roots[done], grown.size()}, [&](std::size_t thread, std::size_t i,
                                                      const Poll& poll) {
        grown[i] = grow(searches[thread], roots[done + i], i % directions.size(), poll).tree_nodes;
      });
      for (const std::vector<TreeNode>& tree : grown) {
        context_.charge(tree.size() * Sample::bytes_per_tree_node);
        sample.add(tree);
      }
      done += grown.size();
    }
    context_.release_down_to(charged);
    return sample.choose(count, roots, context_);
  }

  /// Adds the hubs in small batches, as those of one batch cannot prune each other's searches.
  void add_hubs(std::span<const Node> hubs, Searches& searches) {
    for (std::size_t i = 0; i < hubs.size(); ++i) ranks_[hubs[i]] = labelled_ + i;
    const std::size_t ways = directions.size();
    while (!hubs.empty()) {
      const std::size_t batch = std::min(hubs.size(), context_.threads() + labelled_ / 16);
      std::vector<Tree<Distance>> grown(batch * ways);
      for_each_root(hubs.first(batch), [&](std::size_t thread, std::size_t i, const Poll& poll) {
        for (std::size_t way = 0; way < ways; ++way)
          grown[i * ways + way] = sorted(grow(searches[thread], hubs[i], way, poll));
      });
      for (std::size_t i = 0; i < grown.size(); ++i) add_tree(std::move(grown[i]), i % ways);
      labelled_ += batch;
      hubs = hubs.subspan(batch);
    }
  }

  static Tree<Distance> sorted(const Tree<Distance>& tree) {
    const std::size_t size = tree.tree_nodes.size();
    std::vector<std::uint64_t> order(size);
    for (std::size_t i = 0; i < size; ++i)
      order[i] = std::uint64_t{tree.tree_nodes[i].node} << 32 | i;
    std::sort(order.begin(), order.end());
    std::vector<std::uint32_t> places(size);
    for (std::uint32_t place = 0; place < size; ++place) places[order[place] & none] = place;

    Tree<Distance> result{std::vector<TreeNode>(size), std::vector<Distance>(size)};
    for (std::size_t i = 0; i < size; ++i) {
      result.tree_nodes[places[i]] = {tree.tree_nodes[i].node, places[tree.tree_nodes[i].parent]};
      result.distances[places[i]] = tree.distances[i];
    }
    return result;
  }

  void add_tree(Tree<Distance> tree, std::size_t way) {
    // Each is held here, packed, and in the file, and what is freed may stay with the allocator.
    context_.charge(tree.tree_nodes.size() * 3 * (sizeof(TreeNode) + sizeof(Entry<Distance>)));
    const auto hub = static_cast<Rank>(trees[way].size());
    for (std::size_t i = 0; i < tree.tree_nodes.size(); ++i) {
      std::vector<Entry<Distance>>& label = directions[way].labels[tree.tree_nodes[i].node];
      const Distance distance = tree.distances[i];
      label.insert(std::ranges::upper_bound(label, distance, {}, &Entry<Distance>::distance),
                   {hub, distance});
    }
    trees[way].push_back(std::move(tree.tree_nodes));
  }

  BuildContext& context_;
  std::vector<Rank> ranks_;
  Rank labelled_ = 0;
  Random random_{1};
};

}  // namespace leaper::indexing
