#pragma once

// To add a rule, give it a field in Rules, write a file with its Rule and its RuleType, and list
// the type in registry.cpp. It is then refused with every other rule until one of the two names the
// other, and no fast path or bound is used with it until that names it too.

#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/magma.hpp"
#include "rules/marked_squares.hpp"
#include "rules/puzzle.hpp"

namespace leaper::rules {

/// A direction in eighths of a turn, clockwise from the right.
using Heading = std::int8_t;
constexpr Heading no_heading = -1;

/// Where the piece is, and all that the rules remember of its route.
struct State {
  /// The keys collected and the visits made. Holding more never forbids a move.
  Items held = 0;
  Place at;
  /// How much has been used of something that runs out: walls to break, or time. A state that has
  /// spent less, and is otherwise the same, can make every move that this one can at the same cost.
  std::uint32_t spent = 0;
  Heading heading = no_heading;
  /// Set half-way through a portal. A move with many possible endings is split into short edges, so
  /// that all the moves which could end on a square share one edge to it.
  bool in_portal = false;
  /// Set half-way through a slide or a rider's move, to 1 + the number of the step that it repeats.
  std::uint32_t gliding = 0;

  /// Whether the piece is between two moves.
  bool stands() const { return !in_portal && gliding == 0; }
  bool operator==(const State&) const = default;
};

struct Move {
  State to;
  /// It is 0,0 through a portal and between levels.
  Step step;
  WideCost cost = 0;
};

/// A puzzle, and what has been worked out from the map alone. Every query and thread shares it.
struct Tables {
  /// The rules must have passed check_combination().
  explicit Tables(Puzzle checked) : puzzle(std::move(checked)), marked(puzzle), magma(puzzle) {}

  const Puzzle puzzle;
  const MarkedSquares marked;
  const Magma magma;
};

class MoveGenerator;

/// What one rule changes about a route. The default of each function changes nothing.
class Rule {
 public:
  virtual ~Rule() = default;

  /// Sets up the state on a start.
  virtual void begin(State& /*state*/) const {}
  /// Corrects the place that a step leads to, when that is off the map.
  virtual void steer(Place& /*to*/) const {}
  /// Whether an open square is a wall to a piece in this state.
  virtual bool bars(const State& /*state*/, Place /*place*/) const { return false; }
  /// Is called as a move sets out from `move.to`. Returning false forbids the move.
  virtual bool depart(Move& /*move*/) const { return true; }
  /// Whether the piece may land on the blocked square that it has come to.
  virtual bool forces_entry(State& /*state*/) const { return false; }
  /// Is called when a move has landed. Returning false forbids the move.
  virtual bool arrive(State& /*state*/) const { return true; }
  /// Adds moves besides the piece's steps, and continues those that are half made.
  virtual void add_moves(const MoveGenerator& /*generator*/, const State& /*state*/,
                         std::vector<Move>& /*moves*/) const {}
  /// Whether a route may end in this state.
  virtual bool is_satisfied(const State& /*state*/) const { return true; }
};

/// Registers a rule: its option's name, its factory, and the rules that it can be combined with.
struct RuleType {
  /// The option without its dashes, or "levels" or "rider".
  std::string_view name;
  bool (*is_in_force)(const Puzzle&);
  std::unique_ptr<Rule> (*make)(const Tables&);
  /// The names of the rules with which its meaning is plain. One of a pair has to name the other.
  std::string_view goes_with{};
  /// Whether it needs to know more of a route than its last square. If so, it has no field.
  bool remembers = true;
  /// Throws if the rule makes no sense for this piece or map.
  void (*check)(const Puzzle&) = nullptr;
};

template <class SomeRule>
std::unique_ptr<Rule> make(const Tables& tables) {
  return std::make_unique<SomeRule>(tables);
}

}  // namespace leaper::rules
