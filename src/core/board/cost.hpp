#pragma once

#include <cstdint>

#include "leaper/square.hpp"

namespace leaper::inline board {

// Searches add and compare integers, so ties are true ties and every processor agrees.

/// Holds the cost of any route, whatever the squares cost.
using WideCost = __int128_t;

/// A square's cost in billionths.
using Weight = std::int64_t;
constexpr Weight unit_weight = 1'000'000'000;

/// The lengths of a straight and an octile diagonal step. Their ratio is a convergent of √2, so no
/// fraction with a smaller denominator lies between the two: sums of up to 2^30 such steps, which
/// is every route on a map, compare exactly as their true lengths do.
constexpr std::int64_t straight_length = 1'311'738'121;
constexpr std::int64_t diagonal_length = 1'855'077'841;

constexpr bool is_unit_diagonal(Step step) {
  return (step.dx == 1 || step.dx == -1) && (step.dy == 1 || step.dy == -1);
}

}  // namespace leaper::inline board
