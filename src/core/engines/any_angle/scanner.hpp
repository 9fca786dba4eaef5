#pragma once

#include <span>
#include <vector>

#include "engines/any_angle/corners.hpp"
#include "engines/any_angle/rows.hpp"

namespace leaper::any_angle {

/// A corner in sight, and the fan in which a line to it arrives.
struct Sighting {
  Cell corner;
  Angle steepness;
  Edge edge;

  Angle arrival() const { return from_edge(edge, steepness); }
};

/// The directions strictly between two others, which enter some rows and meet no wall before the
/// last of them, or before `end_column`, which none passes. All is counted from the point of view
/// toward one quadrant: directions in grains, and rows and columns in squares.
struct Beam {
  Position left;
  Position right;
  std::int64_t first_row;
  std::int64_t last_row;
  std::int64_t end_column;
};

/// Finds the corners at which a taut route from a point can first bend. Those are the corners in
/// sight to whose walls the line is tangent. Of several on one line, it gives only the nearest.
///
/// It follows an open interval of directions from row to row, and each run of walls cuts a part
/// out of it. The ends of a cut are the only points at which a line is tangent to that run, so they
/// are the corners sought. An interval that has no width is dropped, which closes the gap between
/// two walls that share a corner. Lines along the axes may run beside walls, so they are followed
/// apart.
class Scanner {
 public:
  explicit Scanner(const Grid& grid) : grid_(&grid) {}

  /// Looks in every direction from a free position. The result lasts until the next call.
  std::span<const Sighting> around(Position end);
  /// Looks from a corner into a quadrant, between two steepnesses, which are both included.
  std::span<const Sighting> within(Cell corner, Step quadrant, Angle least, Angle greatest);
  /// All that within() last saw lies within this many squares of the corner, along each axis.
  Step reach() const { return reach_; }
  /// Returns all that a corner sees of a quadrant.
  std::span<const Beam> beams(Cell corner, Step quadrant);

 private:
  /// The directions between two others, in mirrored coordinates, as they enter a row.
  struct Interval {
    Position left;
    Position right;
    /// Squares across for each grain down.
    double left_slope;
    double right_slope;
    std::int64_t row;
  };

  template <int Dx>
  class Quadrant;

  void scan(Position origin, Step quadrant, Position left, Position right);
  void follow_axis(Position origin, Step axis);

  const Grid* grid_;
  std::vector<Sighting> sightings_;
  std::vector<Interval> waiting_;
  Step reach_;
  std::vector<Beam> beams_;
  bool keeps_beams_ = false;
};

}  // namespace leaper::any_angle
