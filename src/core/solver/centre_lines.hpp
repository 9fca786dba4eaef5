#pragma once

// Straight lines between the centres of two squares. Such a line never runs along a square's side,
// so it passes through a plain sequence of squares, which whole numbers decide.

#include "leaper/grid.hpp"

namespace leaper::solver {

/// The line's length in each square times that square's cost, counted in squares' widths. It does
/// not ask whether the squares are open.
double line_cost(const Grid& grid, Square from, Square to);

/// Whether a point may follow the line from an open square. It may not enter a wall or cross a thin
/// one, and it may pass through a corner only if one of the two ways round that corner is free.
bool is_clear_for_point(const Grid& grid, Square from, Square to);

/// Whether a box may follow the line, on a grid whose open squares are the places where it fits.
/// Between places the box overlaps what it would cover at each of those around it, so no
/// thin wall may part those.
bool is_clear_for_box(const Grid& places, Square from, Square to);

}  // namespace leaper::solver
