#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/map_view.hpp"
#include "verify/places.hpp"
#include "verify/state.hpp"

namespace leaper::checker {

/// A map and its ends as a search problem: the first states, their successors and the goal test.
/// This is the meaning of docs/rules.md written out a second time. It checks the engines, so it
/// must never use their code for a move, a cost or a search.
class Problem {
 public:
  /// Throws for ends or rules that a Solver would refuse. The map must outlive the problem.
  Problem(const MapView& map, std::span<const Square> starts, std::span<const Square> goals);

  /// Lets each blocked start step out, as SearchOptions::step_out does.
  void allow_stepping_out(const Poll& poll);

  const MapView& map() const { return map_; }
  /// The map's grid, or else a square for each place of a piece that has a footprint.
  const Grid& places() const { return grid_; }
  const Rules& rules() const { return rules_; }
  /// Both are sorted.
  std::span<const Square> starts() const { return starts_; }
  std::span<const Square> visits() const { return visits_; }
  std::uint64_t all_visits() const { return (std::uint64_t{1} << visits_.size()) - 1; }

  /// The state on a start square, holding these keys. Nothing if the square is blocked.
  std::optional<State> start_on(Square square, Letters keys = 0) const;
  /// Appends each node that one move, or one part of a move, leads to. With `only`, it takes just
  /// the moves that begin with that step; 0,0 means those through a portal or between levels.
  void add_successors(const Node& from, std::vector<Node>& successors,
                      std::optional<Step> only = {}) const;
  bool is_goal(Square square) const;
  bool is_finished(const State& state) const;

  /// The letter of the key or the door on a square, or no letter.
  Letters key_on(Square square) const;
  Letters door_on(Square square) const;
  bool is_to_visit(Square square) const { return visit_marks_[mark_on(square)]; }
  bool is_locked(const State& state, Square square) const {
    return (door_on(square) & ~state.keys) != 0;
  }
  /// Takes the key on the state's square, and counts the square as visited.
  void pick_up(State& state) const;

  /// The square one step away on the same level, if there is one.
  std::optional<Square> neighbour(Square from, Step step) const;
  /// Whether every move is one of the piece's steps, and ends at exactly that offset.
  bool has_only_plain_steps() const;
  /// Whether a door can stop a move that does not land on it.
  bool doors_block_passing_moves() const;

  /// The most by which rounding can part two routes of equal cost, with so many moves. Turns and
  /// portals on a map in metres are rounded to whole units of cost, and steps that cost by
  /// direction are added up in doubles. It is 0 on any other map.
  WideCost rounding(std::int64_t moves, WideCost cost) const;
  /// Throws if a route of this cost may have a step that is too dear to be counted exactly.
  void check_countable(WideCost cost) const;

  /// These three word the fault of a route.
  std::string name_of(Square square) const;
  std::string why_no_move(const State& from, Square to) const;
  std::string why_unfinished(const State& state) const;

 private:
  void read_marks();
  void spread_magma();

  std::size_t index_of(Square square) const {
    return static_cast<std::size_t>(square.y * grid_.width() + square.x);
  }
  std::uint8_t mark_on(Square square) const {
    return marks_.empty() ? 0 : marks_[index_of(square)];
  }
  std::optional<Step> arrow_on(Square square) const;
  bool is_rock(Square square) const;
  bool is_covered(Square square, std::uint32_t moves) const;
  bool may_enter(State& state, Square square) const;
  bool cuts_corner(State& state, Step step) const;
  std::optional<Square> square_ahead(State& state, Step step) const;
  std::span<const Step> steps_from(Square square) const;

  /// Empty if nothing that the step crosses or climbs is in its way.
  std::string_view obstacle_to(Square from, Step step) const;
  WideCost directional_cost(Square from, Step step) const;
  WideCost leaving_cost(Square square, Step step) const;
  WideCost entering_cost(Square square, Step step) const;
  void turn(Node& node, Step step) const;
  void land(Node node, Square square, std::vector<Node>& successors) const;
  void advance(Node node, Step step, std::vector<Node>& successors) const;
  void slide(Node node, std::size_t step_number, std::vector<Node>& successors) const;
  void add_moves_out(const Node& from, std::vector<Node>& successors,
                     std::optional<Step> only) const;
  void add_level_and_portal_moves(const Node& from, std::vector<Node>& successors) const;

  MapView map_;
  std::optional<Grid> places_;
  const Grid& grid_;
  const Moves& moves_;
  bool is_directional_;
  Rules rules_;
  std::span<const std::uint8_t> marks_;
  std::int64_t rows_;  // of one level
  std::vector<Square> starts_;
  std::vector<Square> goals_;
  std::vector<Square> visits_;
  MovesOut moves_out_;
  Letters keys_ = 0;
  std::bitset<256> visit_marks_;
  /// The open squares of each portal's character.
  std::map<std::uint8_t, std::vector<Square>> portals_;
  /// With spreading magma, the number of moves after which each square is covered.
  std::vector<std::uint32_t> covered_after_;
  WideCost eighth_turn_cost_ = 0;
  WideCost portal_cost_ = 0;
  WideCost rounding_per_move_ = 0;
};

}  // namespace leaper::checker
