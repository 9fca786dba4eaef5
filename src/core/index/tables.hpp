#pragma once

// The tables of an index, which are the same in memory as in its file.

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "index/pruned_search.hpp"

namespace leaper::indexing {

/// Hubs that tend to share labels form groups of this many. A hub's slot is its group times this,
/// plus its lane.
constexpr std::uint32_t lanes = 8;

/// Which hubs of one group a label holds.
struct Block {
  std::uint32_t bits;

  std::uint32_t group() const { return bits >> lanes; }
  /// A bit for each lane.
  std::uint32_t held() const { return bits % (1U << lanes); }
};

/// std::popcount is a call, in code that has to run on any x86-64.
constexpr auto count_of = [] {
  std::array<std::uint8_t, 1U << lanes> counts{};
  for (unsigned held = 0; held < counts.size(); ++held) counts[held] = std::popcount(held);
  return counts;
}();

struct LabelStart {
  std::uint32_t block;
  std::uint32_t distance;
};

/// The labels of all nodes as starts, or as goals.
template <class Distance>
struct LabelSet {
  /// One for each node, and one more for the end. A label is in the order of its hubs' slots.
  std::span<const LabelStart> label_starts;
  std::span<const Block> blocks;
  /// One for each hub held, and `lanes` to spare, so that a vector can be loaded from any.
  std::span<const Distance> distances;
  /// For each slot, where the hub's tree begins in `tree_nodes`. A tree is sorted by node.
  std::span<const std::uint32_t> tree_starts;
  std::span<const TreeNode> tree_nodes;

  std::size_t group_count() const { return tree_starts.size() / lanes; }

  bool is_valid(std::size_t nodes) const {
    std::size_t out_of_range = 0;
    for (const Block block : blocks) out_of_range += block.group() >= group_count() ? 1 : 0;
    for (const TreeNode tree_node : tree_nodes) out_of_range += tree_node.node >= nodes ? 1 : 0;
    return out_of_range == 0 && label_starts.size() == nodes + 1 && labels_fit() &&
           tree_starts.size() % lanes == 1 && tree_starts.back() == tree_nodes.size() &&
           std::ranges::is_sorted(tree_starts);
  }

  bool labels_fit() const {
    for (std::size_t node = 0; node + 1 < label_starts.size(); ++node) {
      const auto [first, distance] = label_starts[node];
      const std::uint32_t last = label_starts[node + 1].block;
      if (first > last || last > blocks.size()) return false;
      std::size_t reach = std::size_t{distance} + lanes;
      for (const Block block : blocks.subspan(first, last - first)) reach += count_of[block.held()];
      if (reach > distances.size()) return false;
    }
    return true;
  }
};

template <class Distance>
struct Tables {
  /// As in Graph.
  std::span<const Cell> cells;
  std::span<const Node> links;
  std::span<const std::uint32_t> links_of;
  /// Empty unless the nodes are corners.
  std::span<const std::uint8_t> step_bitmap;
  LabelSet<Distance> of_goals;
  /// Empty where those of the goals serve for both.
  LabelSet<Distance> of_starts;

  /// In the file's order.
  void for_each_table(auto visit) {
    visit(cells);
    visit(links);
    visit(links_of);
    visit(step_bitmap);
    for (LabelSet<Distance>* side : {&of_goals, &of_starts}) {
      visit(side->label_starts);
      visit(side->blocks);
      visit(side->distances);
      visit(side->tree_starts);
      visit(side->tree_nodes);
    }
  }

  const LabelSet<Distance>& for_starts() const {
    return of_starts.label_starts.empty() ? of_goals : of_starts;
  }

  /// Whether a query stays within the tables, even if the checksum was forged.
  bool is_valid(const Grid& grid) const {
    std::size_t out_of_range = 0;
    for (const Cell cell : cells) out_of_range += grid.contains(square_of(cell)) ? 0 : 1;
    for (const Node link : links) out_of_range += link + 1 > cells.size() ? 1 : 0;  // `none` wraps
    for (const std::uint32_t place : links_of) out_of_range += place >= links.size() ? 1 : 0;
    return out_of_range == 0 && !links.empty() && links.back() == none &&
           std::ssize(links_of) == grid.width() * grid.height() &&
           of_goals.is_valid(cells.size()) &&
           (&for_starts() == &of_goals || of_starts.is_valid(cells.size())) &&
           for_starts().group_count() == of_goals.group_count();
  }
};

}  // namespace leaper::indexing
