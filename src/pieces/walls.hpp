#pragma once

#include "leaper/board.hpp"
#include "pieces/budget.hpp"

namespace leaper {

struct Puzzle {
  Board board;
  Square from;
  Square to;
};

/// The same puzzle with its long empty stretches cut short. It has a route just when the original
/// has one: see docs/leapers.md.
Puzzle shrink(const Board& board, const Moves& moves, Square from, Square to);

/// Whether edges and blocked squares can be shown, within the budget, to keep two squares apart.
/// Both are open, and their offset is on the piece's Lattice.
bool are_walled_apart(const Board& board, const Moves& moves, Square from, Square to,
                      const Budget& budget);

}  // namespace leaper
