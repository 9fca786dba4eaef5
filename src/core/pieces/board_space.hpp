#pragma once

#include <cstddef>
#include <span>
#include <vector>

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

inline Path path_through(const std::vector<Square>& squares) {
  Path path(squares.front());
  for (std::size_t i = 1; i < squares.size(); ++i) {
    path.append({static_cast<int>(squares[i].x - squares[i - 1].x),
                 static_cast<int>(squares[i].y - squares[i - 1].y)});
  }
  return path;
}

}  // namespace leaper::pieces
