#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "rules/rule.hpp"

namespace leaper::rules {

/// Lists the moves that the rules allow from a state. It never changes, so threads may share it.
class MoveGenerator {
 public:
  /// The tables must outlive it.
  explicit MoveGenerator(const Tables& tables);

  const Tables& tables() const { return tables_; }
  const Puzzle& puzzle() const { return puzzle_; }
  /// The state of a piece that starts here and already holds these items. Nothing on a blocked
  /// square.
  std::optional<State> start_at(Square square, Items held = 0) const;
  void list_moves(const State& state, std::vector<Move>& moves) const;
  bool may_end(const State& state) const;

  // The parts of a move, for the rules that add their own.

  bool is_open(const State& state, Place place) const;
  /// Where a step leads, open or not. Nothing off the map, or if it cuts a corner that it may not.
  std::optional<Place> ahead(const State& state, Step step) const;
  Step gliding_step(const State& state) const {
    return puzzle_.moves().steps_from({state.at.x, state.at.y})[state.gliding - 1];
  }
  /// Nothing if a rule forbids it.
  std::optional<Move> depart(const State& state, Step step) const;
  /// Ends the move on this place, and adds it to the list unless a rule forbids that.
  void land(Move move, Place place, std::vector<Move>& moves) const;

 private:
  std::optional<Place> beside(Place from, Step step) const;

  const Tables& tables_;
  const Puzzle& puzzle_;
  std::vector<std::unique_ptr<Rule>> rules_;
  /// If so, a rule takes each step further than one square, and the plain step is not offered.
  bool glides_;
};

}  // namespace leaper::rules
