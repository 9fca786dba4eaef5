#include "index/hub_choice.hpp"

#include <algorithm>
#include <utility>

namespace leaper::indexing {

void Sample::add(std::span<const TreeNode> tree) {
  const auto size = static_cast<std::uint32_t>(tree.size());
  std::vector<std::uint32_t> routes(size, 1);
  for (std::uint32_t i = size; i-- > 1;) routes[tree[i].parent] += routes[i];

  const std::uint32_t part = trees_++ % parts;
  std::vector<std::uint32_t> places(size, sampled_.size());
  std::vector<std::uint32_t> next_child(size);
  sampled_.resize(BuildContext::checked_size(sampled_.size() + size));
  for (std::uint32_t i = 0; i < size; ++i) {
    const auto [node, parent] = tree[i];
    if (i > 0) places[i] = std::exchange(next_child[parent], next_child[parent] + routes[i]);
    next_child[i] = places[i] + 1;
    NodeCounts& counts = counts_[node];
    counts.routes[part] += routes[i];
    ++counts.trees_with_routes;
    sampled_[places[i]] = {.node = node,
                           .parent = i > 0 ? places[parent] : none,
                           .descendants = routes[i] - 1,
                           .routes = routes[i],
                           .part = part,
                           .next_of_its_node = std::exchange(counts.first_place, places[i])};
  }
}

std::uint64_t Sample::NodeCounts::score() const {
  std::uint64_t all = 0;
  std::uint32_t best = 0;
  std::uint32_t second = 0;
  for (const std::uint32_t count : routes) {
    all += count;
    second = std::max(second, std::min(best, count));
    best = std::max(best, count);
  }
  // The best two still break ties. A node seen in few trees is taken to be in a few more.
  constexpr std::uint64_t weight = 4096;
  constexpr std::uint32_t unseen = 4;
  return ((all - best - second) * weight + std::uint64_t{second} * 16 + best) /
         (trees_with_routes + unseen);
}

void Sample::take_routes(SampledNode& sampled, std::uint32_t routes) {
  NodeCounts& counts = counts_[sampled.node];
  counts.routes[sampled.part] -= routes;
  sampled.routes -= routes;
  if (sampled.routes == 0) --counts.trees_with_routes;
}

void Sample::cover(std::uint32_t place) {
  const SampledNode top = sampled_[place];
  if (top.routes == 0) return;
  for (std::uint32_t above = top.parent; above != none; above = sampled_[above].parent)
    take_routes(sampled_[above], top.routes);
  for (std::uint32_t below = place; below <= place + top.descendants; ++below) {
    SampledNode& sampled = sampled_[below];
    if (sampled.routes > 0) {
      take_routes(sampled, sampled.routes);
    } else {
      below += sampled.descendants;
    }
  }
}

std::vector<Node> Sample::choose(std::size_t count, std::span<const Node> candidates,
                                 const BuildContext& context) {
  // Scores hardly ever rise, so one is looked at again only when it comes to the top.
  std::priority_queue<std::pair<std::uint64_t, Node>> waiting;
  for (const Node node : candidates) waiting.emplace(counts_[node].score(), node);
  std::vector<Node> chosen;
  while (chosen.size() < count) {
    const auto [old_score, node] = waiting.top();
    waiting.pop();
    if (const std::uint64_t score = counts_[node].score(); score < old_score) {
      waiting.emplace(score, node);
      continue;
    }
    context.poll();
    chosen.push_back(node);
    for (auto place = counts_[node].first_place; place != none;
         place = sampled_[place].next_of_its_node)
      cover(place);
  }
  return chosen;
}

}  // namespace leaper::indexing
