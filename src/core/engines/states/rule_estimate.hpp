#pragma once

#include <span>
#include <vector>

#include "rules/rule.hpp"

namespace leaper::states {

/// A consistent lower bound on the cost to a goal, from the offset alone. It is 0 under any rule
/// that it has not been taught, such as portals and wrap, with which the offset bounds nothing.
class RuleEstimate {
 public:
  RuleEstimate(const rules::Maze& maze, std::span<const Square> goals);

  WideCost operator()(const rules::State& state) const;

 private:
  std::int64_t steps_between(rules::Place from, rules::Place to) const;
  std::int64_t rides_between(const rules::State& state, rules::Place to) const;

  const Moves& moves_;
  std::vector<rules::Place> goals_;
  WideCost cheapest_step_ = 0;
  /// The most that a step changes max(|dx|, |dy|) and |dx| + |dy|.
  int reach_ = 0;
  int sum_reach_ = 0;
};

}  // namespace leaper::states
