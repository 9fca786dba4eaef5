#pragma once

#include <span>

#include "board/cost.hpp"
#include "leaper/board.hpp"

namespace leaper::pieces {

/// The open squares of a board, joined by a piece's moves.
template <class CostType>
struct BoardSpace {
  using Node = Square;
  using Cost = CostType;

  const Board& board;
  std::span<const Step> steps;
  Square goal;
  Cost move_cost;
  Cost diagonal_cost;  // of a one-square diagonal step

  bool is_goal(Square square) const { return square == goal; }

  void for_each_successor(Square square, auto visit) const {
    for (const Step step : steps) {
      if (board.is_open(square + step)) {
        visit(square + step, is_unit_diagonal(step) ? diagonal_cost : move_cost);
      }
    }
  }
};

}  // namespace leaper::pieces
