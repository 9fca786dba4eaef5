#pragma once

#include <vector>

#include "engines/states/state_loop.hpp"
#include "exact/step_bounds.hpp"
#include "leaper/board.hpp"
#include "leaper/detail/state_table.hpp"

namespace leaper::pieces {

/// A board's squares, joined by a list of steps, for a StateLoop. It leaves out those from which
/// the goal is outside the cone, so steps that all lead one way come to an end by themselves.
class StepSpace {
 public:
  using Node = states::Node;

  StepSpace(const Board& board, const Moves& moves, Square goal)
      : board_(board), steps_(moves.steps()), bounds_(steps_), goal_(goal) {}

  bool may_reach_goal(Square from) const {
    return bounds_.is_on_lattice(goal_.x - from.x, goal_.y - from.y) && moves_left(from);
  }
  /// The expansions of a few seconds' work, for a caller that has no budget.
  std::int64_t usual_budget() const { return (1 << 24) / std::ssize(steps_) + 1; }

  Node node_of(Square square) {
    const Node node = squares_.number_of(square);
    if (node == records_.size()) records_.emplace_back();
    return node;
  }
  states::NodeRecord& operator[](Node node) { return records_[node]; }
  std::size_t size() const { return records_.size(); }
  Square square_of(Node node) const { return squares_[node]; }
  bool is_goal(Node node) const { return squares_[node] == goal_; }
  static bool stands(Node /*node*/) { return true; }
  static bool is_worth_expanding(Node /*node*/) { return true; }
  static CostUnit unit() { return {}; }
  std::int64_t peak_bytes() const {
    return squares_.peak_bytes() + static_cast<std::int64_t>(3 * sizeof(records_[0]) * size());
  }

  WideCost estimate(Node node) const { return *moves_left(squares_[node]); }
  void for_each_successor(Node node, auto visit) {
    const Square from = squares_[node];
    for (const Step step : steps_) {
      if (board_.is_open(from + step) && moves_left(from + step))
        visit(node_of(from + step), WideCost{1});
    }
  }

 private:
  std::optional<std::int64_t> moves_left(Square from) const {
    return bounds_.least_moves(goal_.x - from.x, goal_.y - from.y);
  }

  const Board& board_;
  std::span<const Step> steps_;
  StepBounds bounds_;
  Square goal_;
  detail::StateTable<Square> squares_;
  std::vector<states::NodeRecord> records_;
};

}  // namespace leaper::pieces
