#pragma once

#include <optional>
#include <string>

#include "leaper/path.hpp"
#include "rules/maze.hpp"

namespace leaper::rules {

/// Whether a search follows the moves, or goes against them from where they end.
enum class Direction { forward, backward };

/// The single steps between squares, under the rules that need no memory of the route: wrap, levels
/// and one-way squares, besides corners and thin walls. Every door counts as open. The caller adds
/// portals, and decides whether the square that a step leads to may be entered.
class SquareGraph {
 public:
  explicit SquareGraph(const Maze& maze)
      : maze_(maze),
        minds_corners_(maze.moves().corner_cutting() != CornerCutting::both),
        has_arrows_(maze.rules().one_way) {}

  /// The place so far away. Nothing off the map or beyond a thin wall.
  [[gnu::always_inline]] std::optional<Place> beside(Place from, Step step) const {
    const Place to{from.x + step.dx, from.y + step.dy, from.z};
    if (to.x < 0 || to.x >= maze_.width() || to.y < 0 || to.y >= maze_.rows()) [[unlikely]] {
      if (!maze_.rules().wrap) return std::nullopt;
      return Place{wrapped(to.x, maze_.width()), wrapped(to.y, maze_.rows()), to.z};
    }
    if (maze_.has_thin_wall(from, to)) return std::nullopt;
    return to;
  }

  /// The same, and nothing if the step cuts a corner that it may not.
  [[gnu::always_inline]] std::optional<Place> ahead(Place from, Step step) const {
    const std::optional<Place> to = beside(from, step);
    if (!to || !minds_corners_ || !is_unit_diagonal(step)) return to;
    const int walls = (maze_.is_floor({to->x, from.y, from.z}) ? 0 : 1) +
                      (maze_.is_floor({from.x, to->y, from.z}) ? 0 : 1);
    return walls <= static_cast<int>(maze_.moves().corner_cutting()) ? to : std::nullopt;
  }

  /// False if an arrow here points another way. A change of level is the step 0,0.
  bool may_leave(Place place, Step step) const {
    if (!has_arrows_) return true;
    const Mark mark = maze_.mark(place);
    return !maze_.roles().arrow[mark] || step == headings[arrows.find(static_cast<char>(mark))];
  }

  /// Calls visit(other, step) for each step of the piece from this place or, going backward, to it.
  [[gnu::always_inline]] void for_each_step(Place place, Direction direction, auto visit) const {
    const bool is_forward = direction == Direction::forward;
    // Hexagons' steps are their own reverses, though not number for number.
    const bool is_negated = !is_forward && !maze_.moves().is_hex();
    for (const Step step : maze_.moves().steps_from({place.x, place.y})) {
      const std::optional<Place> other = ahead(place, is_negated ? -step : step);
      if (other && may_leave(is_forward ? place : *other, step)) visit(*other, step);
    }
  }

  /// The same for the levels above and below.
  void for_each_climb(Place place, Direction direction, auto visit) const {
    for (int z = place.z - 1; maze_.levels() > 1 && z <= place.z + 1; z += 2) {
      const Place other{place.x, place.y, z};
      if (maze_.contains(other) && may_leave(direction == Direction::forward ? place : other, {}))
        visit(other, Step{});
    }
  }

 private:
  static int wrapped(int coordinate, int size) { return (coordinate % size + size) % size; }

  const Maze& maze_;
  bool minds_corners_;
  bool has_arrows_;
};

/// Whether U, D, L and R can tell every move.
bool has_letters(const Maze& maze);
/// If so, the letters of a legal route, on which turns cost nothing. With wrap, the offsets between
/// its squares would not tell them.
std::string directions_of(const Maze& maze, const Path& path);

}  // namespace leaper::rules
