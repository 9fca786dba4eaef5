#pragma once

#include "engines/waves/waves.hpp"

namespace leaper::waves {

/// Two searches in turns, from one start and from one goal, until they have met. Their estimates
/// add up to a constant, so both see the same map of reduced costs (Ikeda and others, 1994).
///
/// Why it is exact. On any cheapest route, take the first square that the forward search has not
/// expanded at its true cost. It waits with that cost, at or above the forward floor, and its two
/// true ranks add up to the route's cost plus the constant. Once the two floors add up to more than
/// that for some real route, its backward rank is below the backward floor, so that label is right
/// too. The least sum of labels over the waiting squares is then the least cost.
class BothEnds {
 public:
  BothEnds(const GridGraph& graph, Waves& forward, Waves& backward, Cell start, Cell goal);

  /// As Waves::run(). Once it has found the goal, the forward search holds the true cost of every
  /// square on a cheapest route.
  Status run(std::int64_t budget);
  std::int64_t expanded() const { return forward_.expanded() + backward_expanded(); }
  std::int64_t generated() const {
    return forward_.generated() + (has_gone_back_ ? backward_.generated() : 0);
  }

 private:
  std::int64_t backward_expanded() const { return has_gone_back_ ? backward_.expanded() : 0; }
  void begin_turn();
  /// If they have met, it completes the forward search's labels.
  bool have_met();
  void carry_costs_to_goal(std::vector<Cell> cells, WideCost least);

  const GridGraph& graph_;
  Waves& forward_;
  Waves& backward_;
  Cell start_;
  Cell goal_;
  Waves* in_turn_ = &forward_;
  std::int64_t end_of_turn_;
  bool has_gone_back_ = false;
};

}  // namespace leaper::waves
