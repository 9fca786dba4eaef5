#pragma once

// The geometry of routes at any angle. It is all in whole numbers, so no test depends on rounding.
//
// A route may touch a wall. It may not enter one, run between two that share a side, or pass
// between two that share only a corner. Everything off the map is wall.

#include <cmath>
#include <cstdint>
#include <optional>

#include "leaper/grid.hpp"
#include "leaper/units.hpp"

namespace leaper::any_angle {

/// The parts into which a square's side is divided. A decimal grain keeps typed points exact.
constexpr std::int64_t grain = 10'000;

/// A point, in grains from the outer corner of the top left square. On a map of at most 2^30
/// squares, an x times a y is under 2^57, so cross products fit in 64 bits.
struct Position {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend constexpr bool operator==(const Position&, const Position&) = default;
};

constexpr Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
constexpr std::int64_t cross(Position a, Position b) { return a.x * b.y - a.y * b.x; }

constexpr Position top_left_of(Square square) { return {square.x * grain, square.y * grain}; }
constexpr Position centre_of(Square square) {
  return {square.x * grain + grain / 2, square.y * grain + grain / 2};
}

/// Rounds a point that is counted in squares, as Route::line is, to the nearest grain. A point that
/// is far away or not a number gives a position off every map.
Position position_of(Point point);
Point point_of(Position position);

inline double squared_length(Position offset) {
  const auto dx = static_cast<double>(offset.x);
  const auto dy = static_cast<double>(offset.y);
  return dx * dx + dy * dy;
}

/// The distance in squares.
inline double distance(Position a, Position b) { return std::sqrt(squared_length(a - b)) / grain; }

/// Whether the position lies within the map or on its edge.
bool is_on_map(const Grid& grid, Position position);

/// Whether exactly two walls meet here, and only by their corners. An end there belongs to the
/// square to its right and below.
bool is_between_corners(const Grid& grid, Position position);

/// An open square that an end at this position belongs to, if there is one.
std::optional<Square> open_square_at(const Grid& grid, Position position);

/// Whether a route may begin or end here.
inline bool is_free(const Grid& grid, Position position) {
  return open_square_at(grid, position).has_value();
}

/// Whether the straight line between two positions is a legal route. It is false off the map.
bool in_sight(const Grid& grid, Position a, Position b);

}  // namespace leaper::any_angle
