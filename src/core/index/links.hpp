#pragma once

#include <vector>

#include "board/per_thread.hpp"
#include "index/merge.hpp"
#include "index/query_data.hpp"

namespace leaper::indexing {

/// A node that a square is linked to.
template <class Distance>
struct Link {
  Node node;
  Cell cell;
  Label<Distance> label;
};

template <class Distance>
using Links = std::vector<Link<Distance>>;

template <class Distance>
void find_links(const QueryData<Distance>& data, const LabelSet<Distance>& side, Cell square,
                Links<Distance>& links) {
  const Tables<Distance>& tables = data.tables;
  links.clear();
  for (auto place = tables.links_of[place_of(square, data.grid)]; tables.links[place] != none;
       ++place) {
    Link<Distance>& link = links.emplace_back();
    link.node = tables.links[place];
    link.cell = tables.cells[link.node];
    const auto [block, distance] = side.label_starts[link.node];
    link.label.blocks = side.blocks.subspan(block, side.label_starts[link.node + 1].block - block);
    link.label.distances = &side.distances[distance];
    link.label.offset = data.path_length(square, link.cell);
    __builtin_prefetch(link.label.blocks.data());
    __builtin_prefetch(link.label.distances);
  }
}

/// The least distance from a start to each hub, indexed by the hub's slot. It borrows memory that
/// belongs to the thread, so a thread may have only one at a time.
template <class Distance>
class HubDistances {
 public:
  HubDistances(const QueryData<Distance>& data, const Links<Distance>& links) : links_(links) {
    auto& blank_between_uses = per_thread<std::vector<Group>>();
    const std::size_t count = data.tables.of_goals.group_count();
    if (blank_between_uses.size() < count) blank_between_uses.resize(count, blank());
    groups_ = blank_between_uses.data();
    for (const Link<Distance>& link : links) lower(distances(), link.label);
  }
  HubDistances(const HubDistances&) = delete;
  HubDistances& operator=(const HubDistances&) = delete;
  ~HubDistances() {
    Group* const groups = groups_;
    for (const Link<Distance>& link : links_) {
      for (const Block block : link.label.blocks) groups[block.group()] = blank();
    }
  }

  Distance* distances() const { return reinterpret_cast<Distance*>(groups_); }

 private:
  struct alignas(32) Group {
    std::array<Distance, lanes> distances;
  };

  static constexpr Group blank() {
    Group group{};
    group.distances.fill(Limits<Distance>::infinity);
    return group;
  }

  const Links<Distance>& links_;
  Group* groups_;
};

}  // namespace leaper::indexing
