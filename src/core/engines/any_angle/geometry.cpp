#include "engines/any_angle/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "engines/any_angle/rows.hpp"

namespace leaper::any_angle {
namespace {

std::int64_t squares_to_cover(std::int64_t grains) { return (grains + grain - 1) / grain; }

/// Whether a route may run from `from` to `to` along a line between squares. is_open(i, side) tells
/// of the i-th square on side 0 or 1 of that line.
bool is_clear_between_squares(std::int64_t from, std::int64_t to, auto is_open) {
  unsigned sides_before = 3;
  for (std::int64_t i = std::min(from, to) / grain; i < squares_to_cover(std::max(from, to)); ++i) {
    const unsigned sides = (is_open(i, 0) ? 1 : 0) | (is_open(i, 1) ? 2 : 0);
    // An open side that changes over means two walls that share a corner.
    if ((sides & sides_before) == 0) return false;
    sides_before = sides;
  }
  return true;
}

/// Follows a line that goes neither left nor up, in mirrored coordinates, from row to row.
template <int Dx>
bool is_clear_across_squares(const MirroredRows<Dx>& rows, Position from, Position to) {
  std::int64_t row = from.y / grain;
  std::int64_t first = from.x / grain;
  if (const std::int64_t last_row = squares_to_cover(to.y) - 1; row < last_row) {
    // The line leaves each row at x = column + rest / whole, counted in squares.
    const auto [dx, dy] = to - from;
    const std::int64_t whole = dy * grain;
    const auto step = std::div(dx, dy);
    auto exit = std::div(from.x * dy + dx * ((row + 1) * grain - from.y), whole);
    for (; row < last_row; ++row) {
      const std::int64_t end = exit.quot + (exit.rem > 0 ? 1 : 0);
      if (rows.next_wall(first, row, end) < end) return false;
      if (exit.rem == 0 && !rows.is_open(end, row) && !rows.is_open(end - 1, row + 1)) return false;
      first = exit.quot;
      exit.rem += step.rem * grain;
      const std::int64_t carry = exit.rem >= whole ? 1 : 0;
      exit.quot += step.quot + carry;
      exit.rem -= carry * whole;
    }
  }
  const std::int64_t end = squares_to_cover(to.x);
  return rows.next_wall(first, row, end) >= end;
}

bool may_leave(const Grid& grid, Position end, Position toward) {
  return is_free(grid, end) &&
         ((toward.x >= end.x && toward.y >= end.y) || !is_between_corners(grid, end));
}

}  // namespace

Position position_of(Point point) {
  const auto in_grains = [](double squares) {
    constexpr double far_off_any_map = 4.0 * Grid::max_side;
    return std::abs(squares) < far_off_any_map ? std::llround((squares + 0.5) * grain) : -grain;
  };
  return {in_grains(point.x), in_grains(point.y)};
}

Point point_of(Position position) {
  const auto [x, y] = position - centre_of({0, 0});
  return {static_cast<double>(x) / grain, static_cast<double>(y) / grain};
}

bool is_on_map(const Grid& grid, Position position) {
  const Position far = top_left_of({grid.width(), grid.height()});
  return position.x >= 0 && position.x <= far.x && position.y >= 0 && position.y <= far.y;
}

bool is_between_corners(const Grid& grid, Position position) {
  const Square square{position.x / grain, position.y / grain};
  if (position != top_left_of(square)) return false;
  const bool is_open = grid.is_open(square);
  return grid.is_open(square + Step{-1, -1}) == is_open &&
         grid.is_open(square + Step{-1, 0}) != is_open &&
         grid.is_open(square + Step{0, -1}) != is_open;
}

std::optional<Square> open_square_at(const Grid& grid, Position position) {
  if (!is_on_map(grid, position)) return std::nullopt;
  const Square square{position.x / grain, position.y / grain};
  if (grid.is_open(square)) return square;
  if (is_between_corners(grid, position)) return std::nullopt;
  const int left = position.x % grain == 0 ? -1 : 0;
  const int up = position.y % grain == 0 ? -1 : 0;
  for (const Step step : {Step{left, 0}, Step{0, up}, Step{left, up}}) {
    if (grid.is_open(square + step)) return square + step;
  }
  return std::nullopt;
}

bool in_sight(const Grid& grid, Position a, Position b) {
  if (!may_leave(grid, a, b) || !may_leave(grid, b, a)) return false;
  if (a == b) return true;
  if (a.y == b.y && a.y % grain == 0) {
    return is_clear_between_squares(a.x, b.x, [&](std::int64_t x, int side) {
      return grid.is_open({x, a.y / grain - side});
    });
  }
  if (a.x == b.x && a.x % grain == 0) {
    return is_clear_between_squares(a.y, b.y, [&](std::int64_t y, int side) {
      return grid.is_open({a.x / grain - side, y});
    });
  }
  if (a.y > b.y) std::swap(a, b);
  if (a.x <= b.x) return is_clear_across_squares(MirroredRows<1>(grid, 1), a, b);
  const std::int64_t right = grid.width() * grain;
  return is_clear_across_squares(MirroredRows<-1>(grid, 1), {right - a.x, a.y}, {right - b.x, b.y});
}

}  // namespace leaper::any_angle
