#include "solver/centre_lines.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "board/grid_internals.hpp"

namespace leaper::solver {
namespace {

/// Visits the squares that a line passes through, in order. The line is divided into equal parts,
/// so many that it crosses each side of a square after a whole number of them.
class LineWalk {
 public:
  LineWalk(Square from, Square to)
      : square_(from),
        heading_{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1},
        per_column_(2 * std::max<std::int64_t>(std::abs(to.y - from.y), 1)),
        per_row_(2 * std::max<std::int64_t>(std::abs(to.x - from.x), 1)),
        parts_(per_column_ * per_row_ / 2),
        next_column_(to.x == from.x ? parts_ : per_column_ / 2),
        next_row_(to.y == from.y ? parts_ : per_row_ / 2) {}

  Square square() const { return square_; }
  std::int64_t parts() const { return parts_; }
  std::int64_t parts_in_square() const { return leaves_at() - entered_at_; }
  bool is_at_end() const { return leaves_at() == parts_; }

  /// Goes to the next square and returns the step, which is diagonal only through a corner.
  Step advance() {
    entered_at_ = leaves_at();
    Step step;
    if (next_column_ == entered_at_) {
      step.dx = heading_.dx;
      next_column_ += per_column_;
    }
    if (next_row_ == entered_at_) {
      step.dy = heading_.dy;
      next_row_ += per_row_;
    }
    square_ = square_ + step;
    return step;
  }

 private:
  std::int64_t leaves_at() const { return std::min({next_column_, next_row_, parts_}); }

  Square square_;
  Step heading_;
  std::int64_t per_column_;
  std::int64_t per_row_;
  std::int64_t parts_;
  std::int64_t next_column_;
  std::int64_t next_row_;
  std::int64_t entered_at_ = 0;
};

}  // namespace

double line_cost(const Grid& grid, Square from, Square to) {
  const auto across = static_cast<double>(to.x - from.x);
  const double down = static_cast<double>(to.y - from.y) * GridInternals::aspect(grid);
  const double length = std::sqrt(across * across + down * down);
  if (!grid.stores_costs()) return length;

  LineWalk walk(from, to);
  WideCost sum = 0;
  for (;; walk.advance()) {
    sum += WideCost{GridInternals::weight(grid, walk.square())} * walk.parts_in_square();
    if (walk.is_at_end()) break;
  }
  return static_cast<double>(sum) * length / static_cast<double>(walk.parts() * unit_weight);
}

bool is_clear_for_point(const Grid& grid, Square from, Square to) {
  const auto can_go = [&](Square square, Step step) {
    return can_step(grid, CornerCutting::none, square, step);
  };
  for (LineWalk walk(from, to); !walk.is_at_end();) {
    const Square square = walk.square();
    const Step step = walk.advance();
    const auto can_go_round = [&](Step first, Step second) {
      return can_go(square, first) && can_go(square + first, second);
    };
    const bool is_clear = is_unit_diagonal(step) ? can_go_round({step.dx, 0}, {0, step.dy}) ||
                                                       can_go_round({0, step.dy}, {step.dx, 0})
                                                 : can_go(square, step);
    if (!is_clear) return false;
  }
  return true;
}

bool is_clear_for_box(const Grid& places, Square from, Square to) {
  const std::int64_t columns = std::abs(to.x - from.x);
  const std::int64_t rows = std::abs(to.y - from.y);
  const int dx = to.x < from.x ? -1 : 1;
  const int dy = to.y < from.y ? -1 : 1;
  const auto row_after = [&](std::int64_t column) {
    return column >= columns ? rows : (column * rows + columns - 1) / columns;
  };
  for (std::int64_t column = 0; column <= columns; ++column) {
    // These are the rows that the box is between while it is less than one column from this one.
    const std::int64_t first = column == 0 ? 0 : (column - 1) * rows / columns;
    const std::int64_t last = row_after(column + 1);
    for (std::int64_t row = first; row <= last; ++row) {
      const Square place{from.x + column * dx, from.y + row * dy};
      if (!places.is_open(place)) return false;
      if (!places.has_thin_walls()) continue;
      if (row > first && places.has_thin_wall(place, place - Step{0, dy})) return false;
      const bool comes_from_side = column > 0 && row <= row_after(column);
      if (comes_from_side && places.has_thin_wall(place, place - Step{dx, 0})) return false;
    }
  }
  return true;
}

}  // namespace leaper::solver
