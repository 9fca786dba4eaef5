#pragma once

#include <algorithm>
#include <vector>

#include "index/labelling.hpp"
#include "index/tables.hpp"

namespace leaper::indexing {

/// The hub in each slot, or `none`. Each hub in turn that has no group starts one, and takes in
/// those that it meets most often in some labels that hold it. That affects only size and speed.
template <class Distance>
std::vector<Rank> grouped_hubs(const Labelling<Distance>& labelling, const BuildContext& context) {
  constexpr std::size_t most_labels = 32;
  const auto& trees = labelling.trees.front();
  std::vector<Rank> slots;
  std::vector<bool> is_placed(trees.size());
  std::vector<int> meetings(trees.size());
  std::vector<Rank> met;
  for (Rank first = 0; first < trees.size(); ++first) {
    if (is_placed[first]) continue;
    context.poll();
    const std::vector<TreeNode>& tree = trees[first];
    for (std::size_t i = 0; i < tree.size(); i += 1 + tree.size() / most_labels) {
      for (const Entry<Distance>& entry : labelling.directions.front().labels[tree[i].node]) {
        if (!is_placed[entry.hub] && meetings[entry.hub]++ == 0) met.push_back(entry.hub);
      }
    }
    std::ranges::sort(met, {}, [&](Rank hub) { return std::pair(-meetings[hub], hub); });
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      slots.push_back(lane < met.size() ? met[lane] : none);
      if (lane < met.size()) is_placed[met[lane]] = true;
    }
    for (const Rank hub : met) meetings[hub] = 0;
    met.clear();
  }
  return slots;
}

/// One direction's labels and trees, as a LabelSet holds them.
template <class Distance>
class PackedLabels {
 public:
  /// It frees the labels and the trees as it packs them.
  PackedLabels(Direction<Distance> direction, std::vector<std::vector<TreeNode>> trees,
               const std::vector<Rank>& slots, const BuildContext& context) {
    std::vector<std::uint32_t> slot_of(trees.size());
    trees_.items.reserve(std::accumulate(
        trees.begin(), trees.end(), std::size_t{0},
        [](std::size_t sum, const std::vector<TreeNode>& tree) { return sum + tree.size(); }));
    for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
      if (slots[slot] != none) {
        slot_of[slots[slot]] = slot;
        const std::vector<TreeNode> tree = std::move(trees[slots[slot]]);
        trees_.items.insert(trees_.items.end(), tree.begin(), tree.end());
      }
      trees_.end_list();
    }
    pack_labels(direction, slot_of, context);
  }

  LabelSet<Distance> side() const {
    return {label_starts_, blocks_, distances_, trees_.starts, trees_.items};
  }

 private:
  void pack_labels(Direction<Distance>& direction, const std::vector<std::uint32_t>& slot_of,
                   const BuildContext& context) {
    distances_.reserve(trees_.items.size() + lanes);
    for (Node node = 0; node < direction.labels.size(); ++node) {
      if (node % 256 == 0) context.poll();
      std::vector<Entry<Distance>> label = std::move(direction.labels[node]);
      for (Entry<Distance>& entry : label) entry.hub = slot_of[entry.hub];
      std::ranges::sort(label, {}, &Entry<Distance>::hub);
      std::uint32_t group = none;
      for (const auto [slot, distance] : label) {
        if (std::exchange(group, slot / lanes) != slot / lanes)
          blocks_.push_back({BuildContext::checked_size(std::size_t{group} << lanes)});
        blocks_.back().bits |= 1U << slot % lanes;
        distances_.push_back(distance);
      }
      label_starts_.push_back({BuildContext::checked_size(blocks_.size()),
                               BuildContext::checked_size(distances_.size())});
    }
    distances_.resize(distances_.size() + lanes);
  }

  std::vector<LabelStart> label_starts_{{0, 0}};
  std::vector<Block> blocks_;
  std::vector<Distance> distances_;
  Lists<TreeNode> trees_;
};

}  // namespace leaper::indexing
