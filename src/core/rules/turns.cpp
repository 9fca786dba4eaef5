#include <algorithm>
#include <array>
#include <cstdlib>

#include "rules/book.hpp"
#include "rules/game.hpp"

namespace leaper::rules {
namespace {

constexpr int sign_of(int number) { return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0); }

/// Clockwise from the right, for a step along a row, a column or a diagonal.
constexpr std::int8_t eighths_of(Step step) {
  constexpr std::array<std::int8_t, 9> by_signs{5, 6, 7, 4, State::no_heading, 0, 3, 2, 1};
  return by_signs[4 + 3 * sign_of(step.dy) + sign_of(step.dx)];
}

/// Each eighth of a turn adds half the cost of a quarter. A move with no step keeps the heading.
class Turns final : public Rule {
 public:
  explicit Turns(const Maze& maze)
      : first_(eighths_of(maze.rules().facing.value_or(Step{}))),
        eighth_(*maze.rules().turn_cost > 0
                    ? maze.fixed_cost(to_weight(*maze.rules().turn_cost)) / 2
                    : 0) {}

  void begin(State& state) const override { state.heading = first_; }
  bool depart(Move& move) const override {
    const std::int8_t heading = eighths_of(move.step);
    if (heading == State::no_heading) return true;
    const int turn = std::abs(heading - move.to.heading);
    if (move.to.heading != State::no_heading) move.cost += eighth_ * std::min(turn, 8 - turn);
    move.to.heading = heading;
    return true;
  }

 private:
  std::int8_t first_;
  WideCost eighth_;
};

void check_turns(const Maze& maze) {
  const auto steps = maze.moves().steps();
  const auto is_askew = [](Step step) {
    return step.dx != 0 && step.dy != 0 && std::abs(step.dx) != std::abs(step.dy);
  };
  if (maze.moves().is_hex() || std::any_of(steps.begin(), steps.end(), is_askew))
    refuse_piece(maze, turns_entry, "its turns are not quarters or eighths");
}

}  // namespace

constexpr Entry turns_entry{
    .name = "turn-cost",
    .is_in_force = [](const Maze& maze) { return maze.rules().turn_cost.has_value(); },
    .make = make<Turns>,
    .check = check_turns};

}  // namespace leaper::rules
