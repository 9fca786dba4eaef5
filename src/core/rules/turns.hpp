#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "rules/rule.hpp"

namespace leaper::rules {

/// The heading of a step along a row, a column or a diagonal. The step 0,0 has none.
constexpr Heading heading_of(Step step) {
  constexpr std::array<Heading, 9> by_signs{5, 6, 7, 4, no_heading, 0, 3, 2, 1};
  return by_signs[4 + 3 * std::clamp(step.dy, -1, 1) + std::clamp(step.dx, -1, 1)];
}

/// What turning costs. Without --turn-cost it costs nothing.
class TurnCosts {
 public:
  explicit TurnCosts(const Puzzle& puzzle)
      : first_(heading_of(puzzle.rules().facing.value_or(Step{}))),
        eighth_(puzzle.fixed_cost(to_weight(puzzle.rules().turn_cost.value_or(0))) / 2) {}

  Heading first_heading() const { return first_; }
  WideCost half_turn() const { return 4 * eighth_; }
  /// A piece that has no heading yet takes any for nothing.
  WideCost between(Heading from, Heading to) const {
    const int eighths = std::abs(to - from);
    return from == no_heading ? 0 : eighth_ * std::min(eighths, 8 - eighths);
  }

 private:
  Heading first_;
  WideCost eighth_;
};

}  // namespace leaper::rules
