#pragma once

#include <string>

#include "leaper/path.hpp"
#include "rules/puzzle.hpp"

namespace leaper::rules {

/// Whether a search follows the moves, or goes against them from where they end.
enum class Direction { forward, backward };

/// The single steps between squares, under the rules that need no memory of the route: wrap, levels
/// and one-way squares, besides corners and thin walls. Every door counts as open. The caller adds
/// portals, and decides whether the square that a step leads to may be entered.
class SquareGraph {
 public:
  explicit SquareGraph(const Puzzle& puzzle)
      : puzzle_(puzzle),
        minds_corners_(puzzle.moves().corner_cutting() != CornerCutting::both),
        has_arrows_(puzzle.rules().one_way) {}

  /// As Puzzle::is_floor(), for a place that is known to be on the map.
  [[gnu::always_inline]] bool is_floor(Place place) const {
    return (puzzle_.grid().row(place.z * puzzle_.rows() + place.y)[place.x >> 6] >> (place.x & 63) &
            1) != 0;
  }

  // These two change their argument, as returning an optional place triples the time of a search.

  /// Moves the place by a step. Returns false if that leaves the map or crosses a thin wall.
  [[gnu::always_inline]] bool shift(Place& place, Step step) const {
    const Place from = place;
    place.x += step.dx;
    place.y += step.dy;
    if (place.x >= 0 && place.x < puzzle_.width() && place.y >= 0 && place.y < puzzle_.rows())
        [[likely]]
      return !puzzle_.grid().has_thin_walls() || !puzzle_.has_thin_wall(from, place);
    place.x = wrapped(place.x, puzzle_.width());
    place.y = wrapped(place.y, puzzle_.rows());
    return puzzle_.rules().wrap;
  }

  /// The same, and false too if the step cuts a corner that it may not.
  [[gnu::always_inline]] bool take_step(Place& place, Step step) const {
    const Place from = place;
    return shift(place, step) && !cuts_a_corner(from, place, step);
  }
  [[gnu::always_inline]] bool cuts_a_corner(Place from, Place to, Step step) const {
    if (!minds_corners_ || !is_unit_diagonal(step)) return false;
    const int walls =
        (is_floor({to.x, from.y, from.z}) ? 0 : 1) + (is_floor({from.x, to.y, from.z}) ? 0 : 1);
    return walls > static_cast<int>(puzzle_.moves().corner_cutting());
  }

  /// False if an arrow here points another way. A change of level is the step 0,0.
  [[gnu::always_inline]] bool may_leave(Place place, Step step) const {
    if (!has_arrows_) return true;
    const Mark mark = puzzle_.mark(place);
    return !puzzle_.roles().arrow[mark] || step == headings[arrows.find(static_cast<char>(mark))];
  }

  /// Calls visit(other, step) for each step of the piece from this place or, going backward, to it.
  [[gnu::always_inline]] void for_each_step(Place place, Direction direction, auto visit) const {
    const bool is_forward = direction == Direction::forward;
    // Hexagons' steps are their own reverses, though not number for number.
    const bool is_negated = !is_forward && !puzzle_.moves().is_hex();
    for (const Step step : puzzle_.moves().steps_from({place.x, place.y})) {
      Place other = place;
      if (take_step(other, is_negated ? -step : step) &&
          may_leave(is_forward ? place : other, step))
        visit(other, step);
    }
  }

  /// The same for the levels above and below.
  void for_each_climb(Place place, Direction direction, auto visit) const {
    for (int z = place.z - 1; puzzle_.levels() > 1 && z <= place.z + 1; z += 2) {
      const Place other{place.x, place.y, z};
      if (puzzle_.contains(other) && may_leave(direction == Direction::forward ? place : other, {}))
        visit(other, Step{});
    }
  }

 private:
  static int wrapped(int coordinate, int size) { return (coordinate % size + size) % size; }

  const Puzzle& puzzle_;
  bool minds_corners_;
  bool has_arrows_;
};

/// Whether U, D, L and R can tell every move.
bool has_letters(const Puzzle& puzzle);
/// If so, the letters of a legal route, on which turns cost nothing. With wrap, the offsets between
/// its squares would not tell them.
std::string directions_of(const Puzzle& puzzle, const Path& path);

}  // namespace leaper::rules
