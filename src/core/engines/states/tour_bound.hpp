#pragma once

// A lower bound on a route that must still make some visits (Held and Karp, 1970).
//
// The rest of the route goes to a first visit, passes through them all, and goes from the last to
// the end. Its middle part is a spanning tree of the visits. So it costs at least the cheapest way
// to any visit, plus a minimum spanning tree, plus the cheapest way from any visit to the end.
//
// Each visit also has a penalty, which is added to every edge that touches it. A route has just two
// such edges, so twice the penalties can be taken off again, and the bound holds whatever they are.
// They are chosen once, by subgradient ascent, to make the tree for the whole route like a path.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "leaper/detail/state_table.hpp"
#include "rules/marked_squares.hpp"

namespace leaper::states {

/// The cost of a way that does not exist. A hundred of them can be added up.
constexpr WideCost no_way = WideCost{1} << 118;
/// Whether a bound includes no_way. Penalties may have taken a little off it.
constexpr bool is_no_way(WideCost bound) { return bound > no_way / 2; }

class TourBound {
 public:
  /// A square that the route must stand on. Its costs are lower bounds, or no_way.
  struct Visit {
    /// The bit that is held once it has been made.
    rules::Items item = 0;
    WideCost from_start = no_way;
    WideCost to_end = no_way;
    /// The cost to each visit.
    std::vector<WideCost> to{};
  };

  explicit TourBound(std::vector<Visit> visits);

  /// cost_to(i) bounds the way from the piece to visit i. Returns 0 once all visits are made.
  WideCost operator()(rules::Items held, auto cost_to) {
    const rules::Items missing = all_ & ~held;
    if (missing == 0) return 0;
    WideCost first = no_way;
    for (std::size_t i = 0; i < visits_.size(); ++i) {
      if ((missing & visits_[i].item) != 0) first = std::min(first, cost_to(i) + penalties_[i]);
    }
    return std::min(first + after_first(missing), no_way);
  }

  std::int64_t peak_bytes() const { return 2 * known_.peak_bytes(); }

 private:
  WideCost after_first(rules::Items missing);
  /// The tree and the way to the end. It adds each visit's edges to `degrees`.
  WideCost tree_and_end(rules::Items missing, std::span<int> degrees) const;
  void choose_penalties();

  std::vector<Visit> visits_;
  rules::Items all_ = 0;
  std::vector<WideCost> penalties_;
  /// after_first() of each set that has been asked about.
  detail::StateTable<rules::Items> known_;
  std::vector<WideCost> values_;
};

}  // namespace leaper::states
