#pragma once

namespace leaper::inline board {

/// Throws unless it is a finite number, 0 or more.
void check_radius(double radius);

}  // namespace leaper::inline board
