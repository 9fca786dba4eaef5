#pragma once

#include <cstdint>
#include <string>

#include "board/cost.hpp"
#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "leaper/path.hpp"

namespace leaper {

/// Walks a route by the rules alone, trusting no search, and adds up what it costs.
class Replay {
 public:
  /// The start is open. The grid and the moves must outlive the replay.
  Replay(const Grid& grid, const Moves& moves, Square start)
      : grid_(grid), moves_(moves), here_(start) {}

  /// Each stops at a step that is not allowed, and returns false.
  bool step_to(Square square);
  bool follow(const Path& path);

  /// Names the step at which the replay stopped, and says why.
  const std::string& fault() const { return fault_; }
  Square here() const { return here_; }
  std::int64_t steps() const { return steps_; }
  double cost() const;
  /// A straight step between plain squares counts 2 * straight_length * unit_weight.
  WideCost exact_cost() const { return straight_ * straight_length + diagonal_ * diagonal_length; }

 private:
  bool walk(Leg leg);
  bool refuse(Square square, std::string_view reason);

  const Grid& grid_;
  const Moves& moves_;
  Square here_;
  std::int64_t steps_ = 0;
  /// Twice the weights paid for by moves of length 1, and of length √2.
  WideCost straight_ = 0;
  WideCost diagonal_ = 0;
  std::string fault_;
};

}  // namespace leaper
