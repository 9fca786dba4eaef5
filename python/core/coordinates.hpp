#pragma once

// How Python writes the squares of a map or a board. Every place in an argument or a result passes
// through here, so that all calls treat levels, metres and chess names alike.

#include "convert.hpp"
#include "leaper/board.hpp"
#include "leaper/map.hpp"
#include "leaper/route.hpp"

namespace leaper::python {

/// Squares or points in reading order, with the shape of the lists or the array that held them.
template <class End>
struct Places {
  std::vector<End> list;
  Shape shape;
};
using Squares = Places<Square>;
using Points = Places<Point>;

/// By default a square is a pair of integers. With levels it is (x, y, z). With a frame a bare pair
/// is a point in metres, and only a leaper.Square is a square. A board also takes chess names.
///
/// A route at any angle and a line of sight take points instead, which are never rounded to a
/// square here. A point is any pair of numbers, and a leaper.Square stands for its centre.
struct Coordinates {
  static Coordinates of(const Map& map) { return {map.units(), map.levels}; }
  static Coordinates of(const Board& /*board*/) { return {.is_board = true}; }

  // These do not check that a square is on the map.

  std::optional<Square> as_square(Value value) const;
  Square square(Value value) const;
  /// From one square, an array, or iterables that are nested to any depth.
  Squares squares(Value value) const;

  std::optional<Point> as_point(Value value) const;
  Point point(Value value) const;
  Points points(Value value) const;
  /// The centre of a square, in the map's coordinates.
  Point centre_of(Square square) const;

  nb::object to_python(Square square) const;
  nb::list to_list(std::span<const Square> squares) const;
  /// An array of integers with one more axis than the shape, or else with a row for each square.
  nb::object to_array(Squares squares) const;
  nb::object to_rows(std::vector<Square> squares) const;
  /// As to_array(), but with floats in the map's unit, as Route::waypoints() gives them.
  nb::object to_points(const Squares& squares) const;
  nb::object to_floats(Points points) const;
  nb::object to_waypoints(const Route& route) const;
  /// The squares of a route. One at any angle has none, so it gives its waypoints.
  nb::object to_path(const Route& route) const;

  /// Throws for a board's route that is too long for an array.
  void check_length(const Path& path) const;
  /// The numbers in one square.
  std::size_t size() const { return levels > 1 ? 3 : 2; }

  Units units{};
  std::int64_t levels = 1;
  bool is_board = false;
};

/// The squares of an array of plain pairs. They are copied, because another thread may write to the
/// array once the GIL is released.
std::vector<Square> squares_of(const Input<std::int64_t>& array);
/// The same for the arrays that to_floats() makes, whose last axis may also hold a level.
std::vector<Point> points_of(const Input<double>& array);

inline bool is_at_any_angle(const Route& route) {
  return route.path.empty() && !route.line.empty();
}

/// Throws for a square off the map, and says so if x and y look swapped.
void check_place(const Map& map, Square square, std::string_view role);
inline void check_place(const Board& board, Square square, std::string_view role) {
  board.check(square, role);
}

/// Reads one square, or any number of them, and throws unless all are on the map or board.
template <class Place>
Square square_on(const Place& place, Value value) {
  const Square square = Coordinates::of(place).square(value);
  check_place(place, square, value.name);
  return square;
}
template <class Place>
std::vector<Square> squares_on(const Place& place, Value value) {
  std::vector<Square> squares = Coordinates::of(place).squares(value).list;
  for (const Square square : squares) check_place(place, square, value.name);
  return squares;
}

/// The starts and goals of one query. None stands for those that the map marks.
struct Ends {
  Ends() = default;
  Ends(const Map& map, nb::handle start, nb::handle goal);
  Ends(const Board& board, nb::handle start, nb::handle goal);

  /// On a board, which takes one of each.
  Query query() const { return {starts.front(), goals.front()}; }

  std::vector<Square> starts;
  std::vector<Square> goals;
};
/// The same for a route at any angle. The library checks that the points are on the map.
struct PointEnds {
  PointEnds(const Map& map, nb::handle start, nb::handle goal);

  std::vector<Point> starts;
  std::vector<Point> goals;
};
std::vector<Square> starts_on(const Map& map, nb::handle start);

}  // namespace leaper::python
