#pragma once

// Checks a heuristic within a range of the goal. It includes verify.hpp, which checks routes.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "leaper/heuristic.hpp"
#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "leaper/verify.hpp"

namespace leaper {

/// A heuristic's value on one square beside the true distance, with the goal at 0,0.
struct Estimate {
  Square square;
  double estimate = 0;
  double distance = 0;

  /// Whether the estimate exceeds the distance by more than rounding error.
  bool overestimates() const;
};

/// One move over which the estimate falls by more than the move costs.
struct Inconsistency {
  Estimate from;
  Estimate to;
  double cost = 1;
};

struct HeuristicReport {
  std::int64_t range = 0;
  /// How many squares within the range the piece can reach, and on how many h is too high.
  std::int64_t squares = 0;
  std::int64_t overestimated = 0;
  /// The mean of estimate / true distance over those squares, leaving out the goal.
  double mean_ratio = 0;
  /// For each kind of fault, this is the example that is the fewest moves from the goal.
  std::optional<Estimate> counterexample{};
  std::optional<Inconsistency> inconsistency{};

  bool admissible() const { return !counterexample; }
  /// A consistent heuristic is admissible too, so either fault rules it out.
  bool consistent() const { return admissible() && !inconsistency; }
};

constexpr std::int64_t default_check_range = 100;
constexpr std::int64_t max_check_range = 5'000;

/// Tests a heuristic on the unbounded board, on each reachable square with dx and dy from 0 to
/// `range`. The other quadrants are mirror images of that one. It calls `visit` with each square,
/// and takes O(range²) time. Throws if the piece reaches no square in range, or is a union whose
/// leaps are too long to search.
HeuristicReport check_heuristic(const Heuristic& heuristic, const Moves& moves,
                                std::int64_t range = default_check_range,
                                const std::function<void(const Estimate&)>& visit = {},
                                const Poll& poll = {});

/// Returns the findings in words, as lines that each end in a newline.
std::string to_string(const HeuristicReport& report);

}  // namespace leaper
