#pragma once

// Converts squares, and costs that are counted in squares, to a map's own coordinates and unit.

#include <cstdint>
#include <optional>

#include "leaper/square.hpp"

namespace leaper {

/// A position: in metres on a map that has a Frame, and otherwise in squares.
struct Point {
  double x = 0;
  double y = 0;
  /// The level, on a map that has several.
  double z = 0;

  friend constexpr bool operator==(const Point&, const Point&) = default;
};

/// One question for a solver, whose ends may lie anywhere in their squares.
struct PointQuery {
  Point from;
  Point to;

  friend constexpr bool operator==(const PointQuery&, const PointQuery&) = default;
};

/// Where a map lies in the world, as a ROS map or a raster gives it.
struct Frame {
  /// The side of a square in metres.
  double resolution = 1;
  /// The outer corner of the bottom left square, about which the map is turned by `yaw` radians.
  Point origin{};
  double yaw = 0;
  /// The map's height in squares.
  std::int64_t rows = 0;
  /// Only a raster has this: the size of its cells from north to south. As in GIS tools, a point on
  /// the line between two of its rows belongs to the southern one.
  std::optional<double> resolution_y{};

  /// The square that holds a point. It may be off the map.
  Square square_at(Point point) const;
  Point centre_of(Square square) const;

  bool operator==(const Frame&) const = default;
};

/// The side of a square in the map's unit. It is kept as the decimal fraction that was written, so
/// that 60 squares of 0.05 m are 3 m and not 3.0000000000000004.
struct Scale {
  double numerator = 1;
  double denominator = 1;

  /// Throws unless the side is a finite number above 0.
  static Scale of_side(double side);

  bool is_one() const { return numerator == denominator; }
  double times(double squares) const { return squares * numerator / denominator; }
  /// The greatest number of squares for which times() is at most `limit`.
  double squares_within(double limit) const;

  bool operator==(const Scale&) const = default;
};

/// Everything that is needed to convert a route's squares and costs to the unit of its map.
struct Units {
  Scale scale{};
  std::optional<Frame> frame{};
  /// The size of one level. Both are 0 on a Board.
  std::int64_t width = 0;
  std::int64_t rows = 0;
  bool wraps = false;
  bool hexagons = false;
  /// A cell's size from north to south, divided by its width.
  double aspect = 1;
  /// Whether the map wraps and one move can go more than halfway round it, as a rider, a slide or a
  /// long leap can. The two ends of a move then do not tell its length.
  bool has_ambiguous_moves = false;

  /// Converts a cost that was counted in squares.
  double cost(double squares) const { return scale.times(squares); }
  /// The centre of a square in metres, or else its column, row and level.
  Point place(Square square) const;
  /// These two convert a point on a map of one level between the map's coordinates and squares,
  /// which count from the centre of square 0,0. Without a frame they change nothing.
  Point to_squares(Point point) const;
  Point from_squares(Point point) const;
  /// The straight-line distance between two squares' centres, across an edge if the map wraps.
  double distance(Square from, Square to) const;
};

}  // namespace leaper
