#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <numeric>
#include <vector>

#include "leaper/square.hpp"
#include "search/frontier.hpp"

namespace leaper::pieces {

/// A frontier with the order of PriorityFrontier that needs no heap. It requires one start, moves
/// that cost 1 and a consistent whole-number heuristic.
///
/// A move then adds 0, 1 or 2 to f, so a ring of layers holds every waiting node. A node that
/// joins the current layer is both its newest and, if the deepest was just taken, its deepest. So
/// that layer is a queue for `oldest`, and for `deepest` a stack that is sorted once.
class LayeredFrontier {
 public:
  using Entry = Candidate<Square, std::int64_t>;

  explicit LayeredFrontier(Ties ties) : deepest_(ties == Ties::deepest) {}

  bool empty() const { return waiting_ == 0; }
  void push(Entry entry, std::int64_t f) {
    layers_[static_cast<std::size_t>(f) % ring].push_back(entry);
    ++waiting_;
  }
  Entry top() {
    while (layers_[current_].empty()) {
      current_ = (current_ + 1) % ring;
      if (deepest_) sort_by_depth(layers_[current_]);
    }
    return deepest_ ? layers_[current_].back() : layers_[current_].front();
  }
  /// Removes what top() has just given.
  void pop() {
    deepest_ ? layers_[current_].pop_back() : layers_[current_].pop_front();
    --waiting_;
  }

 private:
  static constexpr std::size_t ring = 4;

  /// Sorts stably, with a counting sort where the depths are close together.
  static void sort_by_depth(std::deque<Entry>& layer) {
    const auto shallower = [](const Entry& a, const Entry& b) { return a.g < b.g; };
    if (std::is_sorted(layer.begin(), layer.end(), shallower)) return;
    const auto [shallowest, deepest] = std::minmax_element(layer.begin(), layer.end(), shallower);
    const std::int64_t least = shallowest->g;
    const auto depths = static_cast<std::size_t>(deepest->g - least + 1);
    if (depths > 4 * layer.size()) return std::stable_sort(layer.begin(), layer.end(), shallower);

    const std::vector<Entry> entries(layer.begin(), layer.end());
    std::vector<std::size_t> places(depths + 1);
    for (const Entry& entry : entries) ++places[entry.g - least + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    for (const Entry& entry : entries) layer[places[entry.g - least]++] = entry;
  }

  bool deepest_;
  std::array<std::deque<Entry>, ring> layers_;
  std::size_t current_ = 0;
  std::int64_t waiting_ = 0;
};

}  // namespace leaper::pieces
