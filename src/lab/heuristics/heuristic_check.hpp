#pragma once

// What the prover shares with the check within a range.

#include <cstdint>

#include "leaper/check.hpp"

namespace leaper::lab {

/// Whether a is greater than b by more than rounding error.
bool exceeds(double a, double b);

/// By moves first, and then in a straight line.
bool is_nearer(const Estimate& a, const Estimate& b);

/// What A* takes a heuristic to mean for this piece.
Heuristic::Function meaning_of(const Heuristic& heuristic, const Moves& moves);

/// Throws unless check_heuristic() takes it.
void require_check_range(std::int64_t range);

}  // namespace leaper::lab
