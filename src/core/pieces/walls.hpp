#pragma once

#include <cstdint>
#include <optional>

#include "leaper/board.hpp"

namespace leaper::pieces {

struct BoardProblem {
  Board board;
  Square from;
  Square to;
};

/// Returns the same problem with its long empty stretches cut short. It has a route exactly when
/// the original has one: see docs/leapers.md.
BoardProblem shrink(const Board& board, const Moves& moves, Square from, Square to);

/// Whether it can be shown, within a Budget, that edges and blocked squares leave no route between
/// two squares. Both must be open, and their offset must be on the piece's Lattice.
bool are_disconnected(const Board& board, const Moves& moves, Square from, Square to,
                      std::optional<std::int64_t> max_expanded, const Poll& poll = {});

}  // namespace leaper::pieces
