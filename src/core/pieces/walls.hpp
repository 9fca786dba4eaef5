#pragma once

#include <cstdint>
#include <optional>

#include "leaper/board.hpp"

namespace leaper::pieces {

struct Puzzle {
  Board board;
  Square from;
  Square to;
};

/// The same puzzle with its long empty stretches cut short. It has a route just when the original
/// has one: see docs/leapers.md.
Puzzle shrink(const Board& board, const Moves& moves, Square from, Square to);

/// Whether edges and blocked squares can be shown, within a Budget, to keep two squares apart.
/// Both are open, and their offset is on the piece's Lattice.
bool are_walled_apart(const Board& board, const Moves& moves, Square from, Square to,
                      std::optional<std::int64_t> max_expanded, const Poll& poll = {});

}  // namespace leaper::pieces
