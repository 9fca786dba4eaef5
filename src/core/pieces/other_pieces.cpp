#include "pieces/other_pieces.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/directional.hpp"
#include "leaper/solver.hpp"
#include "pieces/step_space.hpp"

namespace leaper::pieces {

Grid grid_of(const Board& board, const Moves& moves) {
  refuse_sixteen_on_a_board(moves);
  if (!board.is_bounded() || std::max(board.width(), board.height()) > Grid::max_side ||
      board.width() * board.height() > Grid::max_squares) {
    throw Error(fmt::format("{} moves need a board of at most 2^20 a side and 2^30 squares; give "
                            "one, as in --board 8x8",
                            to_string(moves)))
        .naming({"board"});
  }
  Grid grid(board.width(), board.height());
  for (const Square square : board.blocked()) grid.set_open(square, false);
  return grid;
}

Route solve_other_piece(const Board& board, const Moves& moves, Square from, Square to,
                        const SearchOptions& options) {
  if (!moves.is_step_list()) {
    const Grid grid = grid_of(board, moves);
    SearchOptions with_path = options;
    with_path.path = true;
    return Solver(MapView(grid, moves)).solve(from, to, with_path);
  }
  StepSpace space(board, moves, to);
  if (!space.may_reach_goal(from)) return {.algorithm = "formula", .engine = "formula"};
  states::Budget budget(options, space.usual_budget());
  states::StateLoop loop(space, options, budget);
  loop.add_start(space.node_of(from));
  return loop.route(loop.run([&](states::Node node) { return space.is_goal(node); }));
}

}  // namespace leaper::pieces
