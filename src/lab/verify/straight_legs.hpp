#pragma once

// The checker's own geometry of straight legs. It shares with the engines only the type Position,
// and how a point is rounded to one.

#include <cstdint>
#include <optional>

#include "engines/any_angle/geometry.hpp"
#include "leaper/grid.hpp"

namespace leaper::checker {

using any_angle::grain;
using any_angle::Position;

/// In squares.
double leg_length(Position from, Position to);

/// The square that holds a position. One on a side or a corner goes to the square right and below.
inline Square square_below(Position at) { return {at.x / grain, at.y / grain}; }
inline bool is_lattice_point(Position at) { return at.x % grain == 0 && at.y % grain == 0; }

/// Whether a route may begin or end at this position, which must be on the map.
bool is_open_end(const Grid& grid, Position at);

/// Cuts a leg where it crosses the sides of squares, and goes through the pieces in order. The two
/// ends must differ and be on the map.
class LegPieces {
 public:
  LegPieces(Position from, Position to);

  /// The square that the piece lies in. A piece that runs along a side lies in two, of which this
  /// is the one right or below, and `beside` is the other. Otherwise they are the same.
  Square square() const { return square_; }
  Square beside() const { return square_ + across_; }
  /// If the piece begins on a corner of the squares, the square right of and below that corner.
  std::optional<Square> corner() const { return corner_; }
  /// How much of the leg's length the piece has.
  double share() const;

  /// Returns false after the last piece.
  bool advance();

 private:
  std::int64_t ends_at() const;

  Step heading_;
  Step across_;
  Square square_;
  std::optional<Square> corner_;
  // Time runs from 0 to duration_, in a unit that makes the time of every crossing whole.
  std::int64_t duration_;
  std::int64_t begins_at_ = 0;
  std::int64_t column_time_;
  std::int64_t row_time_;
  std::int64_t next_column_at_;
  std::int64_t next_row_at_;
};

/// What stops a line. A wall that is off the map stands for the map's edge.
struct Obstacle {
  enum class Kind { wall, shared_side, shared_corner };

  Kind kind;
  Square wall;
  Square other_wall{};
};

/// Follows a route leg by leg. It remembers the open square that it is in, since a route that
/// touches the point where two walls meet by their corners must stay on that side of them.
class Trail {
 public:
  /// The start must be an open end.
  Trail(const Grid& grid, Position start) : grid_(grid), at_(start), side_(square_below(start)) {}

  /// After an obstacle the trail is of no more use. `to` must be on the map.
  std::optional<Obstacle> go_to(Position to);
  /// An end between two such walls belongs to the square right and below, so it may be out of
  /// reach.
  std::optional<Obstacle> stop() const;

 private:
  const Grid& grid_;
  Position at_;
  Square side_;
};

}  // namespace leaper::checker
