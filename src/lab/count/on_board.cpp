#include <algorithm>

#include "count/count.hpp"
#include "count/counter.hpp"
#include "count/over_states.hpp"
#include "pieces/estimates.hpp"
#include "pieces/other_pieces.hpp"

namespace leaper {
namespace counting {
namespace {

/// A board as a Counter's space. The estimate measures to the start, and also gives the unit of
/// cost.
template <class CostType, class Estimate>
struct LabelledBoard {
  using Node = Square;
  using Cost = CostType;

  const Board& board;
  const Moves& moves;
  Estimate least_from_start;
  pieces::HashedArray<Label<Cost>> labels{tile_shift_to_count(moves)};

  static Square node_of(Square square) { return square; }
  static Square square_of(Square square) { return square; }
  static bool is_free(Square /*square*/) { return false; }

  void for_each_neighbour(Square square, auto visit) const {
    for (const Step step : moves.steps()) {
      if (board.is_open(square + step)) visit(square + step);
    }
  }
  Cost step_cost(Square from, Square to) const {
    const bool is_long = moves.is_octile() && from.x != to.x && from.y != to.y;
    return static_cast<Cost>(is_long ? diagonal_length : Estimate::unit);
  }
};

/// Returns a lower bound on the squares that the first pass will expand, so that a goal that is too
/// far can be refused at once.
///
/// With nothing in the way, the moves of two legs that meet may be shuffled together at no cost.
/// They then cover a parallelogram, which is on the board if its corners are. On a board without
/// edges any two legs can be made to meet.
std::int64_t sure_to_expand(const Board& board, const Path& path) {
  std::int64_t squares = path.size();
  if (board.has_blocked()) return squares;
  std::vector<Leg> legs = path.legs();
  if (!board.is_bounded()) {
    std::sort(legs.begin(), legs.end(), [](Leg a, Leg b) { return a.count > b.count; });
  }
  const auto after = [](Square from, Leg leg) {
    return Square{from.x + leg.step.dx * leg.count, from.y + leg.step.dy * leg.count};
  };
  Square corner = path.front();
  for (std::size_t i = 1; i < legs.size(); ++i) {
    const Leg first = legs[i - 1];
    const Leg second = legs[i];
    const bool in_line = first.step.dx * second.step.dy == first.step.dy * second.step.dx;
    if (!in_line && board.contains(after(corner, second))) {
      squares = std::max(squares, (first.count + 1) * (second.count + 1));
    }
    corner = after(corner, first);
  }
  return squares;
}

bool count_across(const Board& board, const Moves& moves, Square from, Square to,
                  BudgetTracker& tracker, Routes::Data& result) {
  const Path& path = result.route.path;
  // The length comes first, as a zigzag has a leg for each move.
  if (!tracker.could_afford(path.size()) || !tracker.could_afford(sure_to_expand(board, path))) {
    return false;
  }
  const auto count_in = [&](auto space) {
    return Counter(space, tracker, result).count({&from, 1}, {&to, 1}, path);
  };
  const Heuristic exact = Heuristic::exact();
  if (moves.is_octile()) {
    return count_in(
        LabelledBoard<WideCost, pieces::FixedPointEstimate>{board, moves, {exact, from}});
  }
  return count_in(LabelledBoard<MoveCount, pieces::IntegerEstimate>{
      board, moves, {exact.kind(), moves, {to, from}}});
}

Routes count_for_other_piece(const Board& board, const Moves& moves, Square from, Square to,
                             const SearchOptions& options) {
  Route route = solve(board, moves, from, to, options);
  if (moves.is_step_list())
    return count_for_step_list(std::move(route), board, moves, from, to, options);
  const Grid grid = pieces::grid_of(board, moves);
  return count_under_rules(std::move(route), {grid, moves}, {&from, 1}, {&to, 1}, options);
}

}  // namespace
}  // namespace counting

Routes count_routes(const Board& board, const Moves& moves, Square from, Square to,
                    const SearchOptions& options) {
  if (!moves.is_leaper()) return counting::count_for_other_piece(board, moves, from, to, options);
  return counting::solve_and_count(
      moves, options, pieces::Budget(moves, options.max_expanded, moves.is_octile()),
      [&](const SearchOptions& with_path) { return solve(board, moves, from, to, with_path); },
      [&](counting::BudgetTracker& tracker, Routes::Data& result) {
        return counting::count_across(board, moves, from, to, tracker, result);
      });
}

}  // namespace leaper
