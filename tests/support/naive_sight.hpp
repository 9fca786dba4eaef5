#pragma once

// Slow and obvious answers about routes at any angle: exact fractions, every wall tried against
// every line, and Dijkstra's algorithm over the whole visibility graph. Of the engine it takes only
// the type Position and its grain.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engines/any_angle/geometry.hpp"
#include "leaper/grid.hpp"
#include "leaper/route.hpp"

namespace leaper::test {

using any_angle::Position;

/// The walls of a grid as they are now. Make another after an edit.
class NaiveSight {
 public:
  explicit NaiveSight(const Grid& grid);

  /// Whether a route may begin or end here.
  bool is_free(Position at) const;
  /// Whether the straight line is a legal route.
  bool is_legal(Position from, Position to) const;
  /// The points at which exactly one of four squares is a wall. A shortest route bends only there.
  const std::vector<Position>& corners() const { return corners_; }

  /// The length in squares from the nearest start to each goal, or infinity.
  std::vector<double> lengths(std::span<const Position> starts, std::span<const Position> goals);

  /// What is wrong with a route's status, length, legs or waypoints, or an empty string. Its cost
  /// must be in squares.
  std::string fault_of(const Route& route, std::span<const Position> starts,
                       std::span<const Position> goals);
  /// The same, where the least length is known already.
  std::string fault_of(const Route& route, std::span<const Position> starts,
                       std::span<const Position> goals, double least) const;

 private:
  /// The inside of a wall, or of two walls that share a side. It does not include its boundary.
  struct Box {
    Position low;
    Position high;
  };

  void add_wall(Square wall);
  bool is_pinch(Position at) const;
  bool corners_see(std::size_t a, std::size_t b);
  double straight_length(std::span<const Position> starts, Position goal) const;
  std::vector<double> lengths_to_corners(std::span<const Position> starts);
  std::string fault_of_line(const Route& route, std::span<const Position> starts,
                            std::span<const Position> goals) const;

  const Grid& grid_;
  std::vector<Box> boxes_;
  /// The points where two walls meet only by their corners.
  std::vector<Position> pinches_;
  std::vector<Position> corners_;
  std::vector<std::optional<bool>> corners_see_;
};

/// Whether two lengths are the same but for the rounding of their sums. Infinity equals infinity.
bool is_same_length(double a, double b);

/// In squares from the centre of square 0,0, as Route::line and Solver have it.
Point as_point(Position at);
/// In grains, such as "15000,20001".
std::string text_of(std::span<const Position> positions);

}  // namespace leaper::test
