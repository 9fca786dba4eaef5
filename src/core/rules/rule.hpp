#pragma once

// To add a rule: give it a field in Rules, write its file with a Rule and an Entry, and list the
// entry in book.cpp. It then goes with no other rule, and no fast path, until one names it.

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "rules/maze.hpp"

namespace leaper::rules {

/// Where the piece is, and all that the rules remember of its route.
struct State {
  static constexpr std::int8_t no_heading = -1;

  /// A bit for each key that is held, and from first_visit_bit for each square visited.
  std::uint64_t held = 0;
  Place at;
  /// Of something that runs out: walls to break, or time. A state that has spent less, and is
  /// otherwise the same, can make every move that this one can, at the same cost.
  std::uint32_t spent = 0;
  /// In eighths of a turn.
  std::int8_t heading = no_heading;
  /// Set half-way through a move that has many endings, which so become one short edge each.
  bool in_portal = false;
  /// Likewise: 1 + the number of the step along which the piece is gliding.
  std::uint32_t gliding = 0;

  bool stands() const { return !in_portal && gliding == 0; }
  bool operator==(const State&) const = default;
};

constexpr int first_visit_bit = 26;

struct Move {
  State to;
  /// 0,0 through a portal and between levels.
  Step step;
  WideCost cost = 0;
};

class Game;

/// What one rule changes about a walk. Each hook's default changes nothing.
class Rule {
 public:
  virtual ~Rule() = default;

  /// Sets up a start.
  virtual void begin(State& /*state*/) const {}
  /// Corrects the place that a step leads to.
  virtual void steer(Place& /*to*/) const {}
  /// Whether an open square is a wall to a piece in this state.
  virtual bool bars(const State& /*state*/, Place /*place*/) const { return false; }
  /// A move sets out from `move.to`. False forbids it.
  virtual bool depart(Move& /*move*/) const { return true; }
  /// Whether the piece may land on the blocked square that it has come to.
  virtual bool forces_entry(State& /*state*/) const { return false; }
  /// A move has landed. False forbids it.
  virtual bool arrive(State& /*state*/) const { return true; }
  /// Offers moves besides the piece's steps, and goes on with those that are half made.
  virtual void add_moves(const Game& /*game*/, const State& /*state*/,
                         std::vector<Move>& /*moves*/) const {}
  /// Whether a route may end.
  virtual bool is_satisfied(const State& /*state*/) const { return true; }
};

/// A rule's page in the book.
struct Entry {
  /// Its option, without dashes, or "levels" or "rider".
  std::string_view name;
  bool (*is_in_force)(const Maze&);
  std::unique_ptr<Rule> (*make)(const Maze&);
  /// The rules with which its meaning is plain. One of a pair has to name the other.
  std::string_view goes_with{};
  /// Whether it needs more of a route than its last square, so that there is no field.
  bool remembers = true;
  /// Throws if it makes no sense for this piece or map.
  void (*check)(const Maze&) = nullptr;
};

template <class SomeRule>
std::unique_ptr<Rule> make(const Maze& maze) {
  return std::make_unique<SomeRule>(maze);
}

}  // namespace leaper::rules
