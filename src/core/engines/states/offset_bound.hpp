#pragma once

#include <cstdint>

#include "rules/rule.hpp"
#include "rules/turns.hpp"

namespace leaper::states {

/// Lower bounds on the way from a state to a place, from the offset between them. They are 0 under
/// any rule that this class does not know, and under portals, with which an offset bounds nothing.
class OffsetBound {
 public:
  explicit OffsetBound(const rules::Puzzle& puzzle);

  /// The fewest steps of the piece. A rider's move counts as one.
  std::int64_t steps(const rules::State& from, rules::Place to) const;
  WideCost cost(const rules::State& from, rules::Place to) const;

 private:
  /// The least magnitudes of the offset's components, going round the edges if the rules allow it.
  Step shortest_offset(rules::Place from, rules::Place to) const;
  std::int64_t rides(const rules::State& from, rules::Place to) const;
  WideCost turns(const rules::State& from, rules::Place to) const;

  const rules::Puzzle& puzzle_;
  rules::TurnCosts turn_costs_;
  bool applies_;
  bool counts_turns_;
  WideCost cheapest_step_;
  /// What a diagonal step costs beyond a straight one.
  WideCost diagonal_extra_ = 0;
  /// The most that a step changes max(|dx|, |dy|) and |dx| + |dy|.
  int reach_ = 0;
  int sum_reach_ = 0;
};

}  // namespace leaper::states
