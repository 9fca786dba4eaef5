#include "rules/turns.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// Each eighth of a turn adds half the cost of a quarter. A move with no step keeps the heading.
class Turns final : public Rule {
 public:
  explicit Turns(const Tables& tables) : costs_(tables.puzzle) {}

  void begin(State& state) const override { state.heading = costs_.first_heading(); }
  bool depart(Move& move) const override {
    const Heading heading = heading_of(move.step);
    if (heading == no_heading) return true;
    move.cost += costs_.between(move.to.heading, heading);
    move.to.heading = heading;
    return true;
  }

 private:
  TurnCosts costs_;
};

void check_turns(const Puzzle& puzzle) {
  const auto steps = puzzle.moves().steps();
  const auto is_askew = [](Step step) {
    return step.dx != 0 && step.dy != 0 && std::abs(step.dx) != std::abs(step.dy);
  };
  if (puzzle.moves().is_hex() || std::any_of(steps.begin(), steps.end(), is_askew))
    refuse_piece(puzzle, turns_rule, "its turns are not quarters or eighths");
}

}  // namespace

constexpr RuleType turns_rule{
    .name = "turn-cost",
    .is_in_force = [](const Puzzle& puzzle) { return puzzle.rules().turn_cost.has_value(); },
    .make = make<Turns>,
    .check = check_turns};

}  // namespace leaper::rules
