#include "coordinates.hpp"

#include <cmath>
#include <functional>
#include <numeric>
#include <type_traits>

#include "leaper/picture.hpp"
#include "leaper/values.hpp"

namespace leaper::python {
namespace {

using AnyArray = nb::ndarray<nb::ro, nb::device::cpu>;

[[noreturn]] void refuse_square(const Coordinates& coordinates, Value value) {
  if (coordinates.levels > 1) value.refuse("three integers (x, y, z), as this map has levels");
  if (coordinates.units.frame) value.refuse("a point (x, y) in metres, or a Square of integers");
  if (value.is_text() && !coordinates.is_board)
    value.refuse("a pair of integers (x, y), as only a Board such as Board(8, 8) has chess names");
  value.refuse("a pair of integers (x, y)");
}

[[noreturn]] void refuse_point(const Coordinates& coordinates, Value value) {
  if (coordinates.levels > 1 || coordinates.units.frame) refuse_square(coordinates, value);
  value.refuse("a pair of numbers (x, y)");
}

/// The array that the value is, if it holds numbers of a plain type.
std::optional<AnyArray> as_array(nb::handle value) {
  AnyArray array;
  if (PyTuple_Check(value.ptr()) || PyList_Check(value.ptr()) || !nb::try_cast(value, array, false))
    return std::nullopt;
  return array;
}

bool holds_floats(const AnyArray& array) {
  return array.dtype().code == static_cast<std::uint8_t>(nb::dlpack::dtype_code::Float);
}

/// Route.path and numpy.argwhere give squares, but a list of the same numbers would mean metres.
void refuse_integer_array(Value value) {
  const std::optional<AnyArray> array = as_array(value.object);
  if (!array || holds_floats(*array) || array->size() == 0) return;
  throw Error("on a map in metres, an array of integers for " + std::string(value.name) +
              " may mean squares or metres; pass map.centre_of(array) for squares, or "
              "array.astype(float) for metres");
}

Square square_at(const Frame& frame, double x, double y) {
  if (!std::isfinite(x) || !std::isfinite(y))
    throw Error("a point must be two finite numbers of metres");
  return frame.square_at({x, y});
}

/// The grid holds the levels one below another. A square on no level gets a row off the grid.
Square on_level(const Coordinates& coordinates, std::int64_t x, std::int64_t y, std::int64_t z) {
  const std::int64_t rows = coordinates.units.rows;
  return {x, y >= 0 && y < rows && z >= 0 && z < coordinates.levels ? z * rows + y : -1};
}

/// Reads a whole array without a call into Python for each square. Nothing if it needs those.
template <class End>
std::optional<Places<End>> places_of_array(const Coordinates& coordinates, Value value) {
  constexpr bool wants_points = std::is_same_v<End, Point>;
  const std::optional<AnyArray> array = as_array(value.object);
  if (!array || array->ndim() < 2 || array->dtype() == nb::dtype<std::uint64_t>() ||
      array->dtype() == nb::dtype<bool>() || (wants_points && coordinates.levels > 1))
    return std::nullopt;
  const std::optional<Frame>& frame = coordinates.units.frame;
  if (frame) refuse_integer_array(value);
  if (array->shape(array->ndim() - 1) != coordinates.size())
    (wants_points ? refuse_point : refuse_square)(coordinates, value);

  Places<End> places{{}, Shape(array->shape_ptr(), array->shape_ptr() + array->ndim() - 1)};
  places.list.reserve(array->size() / coordinates.size());
  if constexpr (wants_points) {
    places.list = points_of(nb::cast<Input<double>>(value.object));
  } else if (frame) {
    for (const Point point : points_of(nb::cast<Input<double>>(value.object)))
      places.list.push_back(square_at(*frame, point.x, point.y));
  } else {
    if (holds_floats(*array) && array->size() > 0) refuse_square(coordinates, value);
    const auto numbers = nb::cast<Input<std::int64_t>>(value.object);
    for (auto rest = values_of(numbers); !rest.empty(); rest = rest.subspan(coordinates.size())) {
      places.list.push_back(coordinates.levels > 1
                                ? on_level(coordinates, rest[0], rest[1], rest[2])
                                : Square{rest[0], rest[1]});
    }
  }
  return places;
}

template <class End>
std::optional<End> as_place(const Coordinates& coordinates, Value value) {
  if constexpr (std::is_same_v<End, Point>) {
    return coordinates.as_point(value);
  } else {
    return coordinates.as_square(value);
  }
}

template <class End>
// NOLINTNEXTLINE(misc-no-recursion): max_depth bounds it.
void collect(const Coordinates& coordinates, Value value, std::size_t depth, Places<End>& places) {
  constexpr std::size_t max_depth = 30;
  const auto refuse = std::is_same_v<End, Point> ? refuse_point : refuse_square;
  if (!value.is_iterable() || depth == max_depth) refuse(coordinates, value);
  const nb::tuple items = value.items();
  if (places.shape.size() == depth && places.list.empty()) places.shape.push_back(items.size());
  for (const nb::handle object : items) {
    const Value item{object, value.name};
    if (const std::optional<End> place = as_place<End>(coordinates, item)) {
      places.list.push_back(*place);
    } else {
      if (!item.is_iterable()) refuse(coordinates, value);
      collect(coordinates, item, depth + 1, places);
    }
  }
}

template <class End>
Places<End> read_places(const Coordinates& coordinates, Value value) {
  nb::object table;  // A pandas.DataFrame, for one, iterates over its columns' names.
  if (!PyTuple_Check(value.object.ptr()) && nb::hasattr(value.object, "__array__")) {
    table = guarded_object(PyObject_CallMethod, value.object.ptr(), "__array__", nullptr);
    value.object = table;
  }
  if (const std::optional<End> one = as_place<End>(coordinates, value)) return {{*one}, {}};
  if (auto whole = places_of_array<End>(coordinates, value)) return std::move(*whole);

  Places<End> result;
  collect(coordinates, value, 0, result);
  if (std::accumulate(result.shape.begin(), result.shape.end(), std::size_t{1},
                      std::multiplies()) != result.list.size())
    value.refuse("lists of squares that all have one length");
  return result;
}

bool is_square_object(Value value) {
  return Py_TYPE(value.object.ptr()) == reinterpret_cast<PyTypeObject*>(package().square.ptr());
}

[[noreturn]] void refuse_no_ends(Value given) {
  const std::string role(given.name);
  throw Error(given.object.is_none() ? "this map marks no " + role + "; pass " + role + "=(x, y)"
                                     : "give at least one " + role);
}

std::vector<Square> ends_on(const Map& map, Value given, std::span<const Square> marked) {
  std::vector<Square> ends =
      given.object.is_none() ? std::vector(marked.begin(), marked.end()) : squares_on(map, given);
  if (ends.empty()) refuse_no_ends(given);
  return ends;
}

std::vector<Point> point_ends_on(const Map& map, Value given, std::span<const Square> marked) {
  const Coordinates coordinates = Coordinates::of(map);
  std::vector<Point> ends;
  if (given.object.is_none()) {
    for (const Square square : marked) ends.push_back(coordinates.centre_of(square));
  } else {
    ends = coordinates.points(given).list;
  }
  if (ends.empty()) refuse_no_ends(given);
  return ends;
}

}  // namespace

std::optional<Square> Coordinates::as_square(Value value) const {
  if (is_board && value.is_text()) {
    if (const std::optional<Square> square = chess_square(value.text())) return square;
    throw Error("the " + std::string(value.name) +
                " is not a chess square; give one such as 'e4', or a pair (x, y)");
  }
  if (levels > 1 && units.frame) throw Error("a map cannot have both levels and a frame");
  if (levels == 1 && (!units.frame || is_square_object(value))) return as_pair(value.object);

  if (value.length() != static_cast<Py_ssize_t>(size())) return std::nullopt;
  const nb::tuple items = value.items();
  const auto item = [&](int index) {
    return Value{PyTuple_GET_ITEM(items.ptr(), index), value.name};
  };
  if (item(0).is_iterable() || item(0).is_text()) return std::nullopt;
  if (!units.frame) return on_level(*this, item(0).integer(), item(1).integer(), item(2).integer());
  refuse_integer_array(value);
  return square_at(*units.frame, item(0).number(), item(1).number());
}

Square Coordinates::square(Value value) const {
  const std::optional<Square> result = as_square(value);
  if (!result) refuse_square(*this, value);
  return *result;
}

Squares Coordinates::squares(Value value) const { return read_places<Square>(*this, value); }

std::optional<Point> Coordinates::as_point(Value value) const {
  if (levels > 1 || (units.frame && is_square_object(value))) {
    const std::optional<Square> square = as_square(value);
    return square ? std::optional(centre_of(*square)) : std::nullopt;
  }
  if (value.length() != 2) return std::nullopt;
  const nb::tuple items = value.items();
  const Value x{PyTuple_GET_ITEM(items.ptr(), 0), value.name};
  const Value y{PyTuple_GET_ITEM(items.ptr(), 1), value.name};
  if (x.is_iterable() || x.is_text()) return std::nullopt;
  if (units.frame) refuse_integer_array(value);
  return Point{x.number(), y.number()};
}

Point Coordinates::point(Value value) const {
  const std::optional<Point> result = as_point(value);
  if (!result) refuse_point(*this, value);
  return *result;
}

Points Coordinates::points(Value value) const { return read_places<Point>(*this, value); }

Point Coordinates::centre_of(Square square) const {
  if (levels > 1) return units.place(square);
  return units.from_squares({static_cast<double>(square.x), static_cast<double>(square.y)});
}

nb::object Coordinates::to_python(Square square) const {
  if (levels == 1) return nb::cast(square);
  const Point place = units.place(square);
  return nb::make_tuple(square.x, std::llround(place.y), std::llround(place.z));
}

nb::list Coordinates::to_list(std::span<const Square> squares) const {
  nb::list list;
  for (const Square square : squares) list.append(to_python(square));
  return list;
}

nb::object Coordinates::to_array(Squares squares) const {
  squares.shape.push_back(size());
  if (levels == 1) return python::to_array<std::int64_t>(std::move(squares.list), squares.shape);
  std::vector<std::int64_t> numbers;
  for (const Square square : squares.list) {
    const Point place = units.place(square);
    numbers.insert(numbers.end(), {square.x, std::llround(place.y), std::llround(place.z)});
  }
  return python::to_array<std::int64_t>(std::move(numbers), squares.shape);
}

nb::object Coordinates::to_rows(std::vector<Square> squares) const {
  Shape shape{squares.size()};
  return to_array({std::move(squares), std::move(shape)});
}

nb::object Coordinates::to_points(const Squares& squares) const {
  Points points{{}, squares.shape};
  points.list.reserve(squares.list.size());
  for (const Square square : squares.list) points.list.push_back(centre_of(square));
  return to_floats(std::move(points));
}

nb::object Coordinates::to_floats(Points points) const {
  std::vector<double> numbers;
  numbers.reserve(points.list.size() * size());
  for (const Point point : points.list) {
    numbers.insert(numbers.end(), {point.x, point.y});
    if (levels > 1) numbers.push_back(point.z);
  }
  points.shape.push_back(size());
  return python::to_array<double>(std::move(numbers), points.shape);
}

nb::object Coordinates::to_waypoints(const Route& route) const {
  check_length(route.path);
  std::vector<Point> waypoints = route.waypoints();
  Shape shape{waypoints.size()};
  return to_floats({std::move(waypoints), std::move(shape)});
}

nb::object Coordinates::to_path(const Route& route) const {
  if (is_at_any_angle(route)) return to_waypoints(route);
  check_length(route.path);
  return to_rows(route.path.squares());
}

void Coordinates::check_length(const Path& path) const {
  if (!is_board || path.size() - 1 <= max_drawn_moves) return;
  throw Error("a route of " + std::to_string(path.size() - 1) +
              " moves is past the limit of 10^7 for an array; iterate over the route instead");
}

std::vector<Square> squares_of(const Input<std::int64_t>& array) {
  std::vector<Square> squares(array.size() / 2);
  for (std::size_t i = 0; i < squares.size(); ++i)
    squares[i] = {array.data()[2 * i], array.data()[2 * i + 1]};
  return squares;
}

std::vector<Point> points_of(const Input<double>& array) {
  const std::size_t size = array.ndim() == 0 ? 0 : array.shape(array.ndim() - 1);
  if (size != 2 && size != 3) throw Error("an array of points must have x and y on its last axis");
  std::vector<Point> points;
  points.reserve(array.size() / size);
  for (auto rest = values_of(array); !rest.empty(); rest = rest.subspan(size))
    points.push_back({rest[0], rest[1], size == 3 ? rest[2] : 0});
  return points;
}

void check_place(const Map& map, Square square, std::string_view role) try {
  map.grid.check(square, role);
} catch (const Error& error) {
  if (map.levels > 1) {
    throw Error("the " + std::string(role) + " is off the map, which has " +
                std::to_string(map.levels) + " levels of " + std::to_string(map.grid.width()) +
                "x" + std::to_string(map.units().rows) + "; x, y and z each count from 0");
  }
  if (map.frame) parse_place(format_place(square, map), map, role);  // This throws, in metres.
  const Square swapped{square.y, square.x};
  if (!map.grid.contains(swapped)) throw;
  throw Error(error.cause() + "; if you meant array[" + to_string(square) + "], that square is (" +
              to_string(swapped) + ")");
}

std::vector<Square> starts_on(const Map& map, nb::handle start) {
  return ends_on(map, {start, "start"}, map.starts);
}

Ends::Ends(const Map& map, nb::handle start, nb::handle goal) : starts(starts_on(map, start)) {
  const bool rules_end_it = map.rules.to_border || !map.rules.visit.empty();
  if (!goal.is_none() || !rules_end_it || !map.goals_in_force().empty())
    goals = ends_on(map, {goal, "goal"}, map.goals_in_force());
}

PointEnds::PointEnds(const Map& map, nb::handle start, nb::handle goal)
    : starts(point_ends_on(map, {start, "start"}, map.starts)) {
  // Under rules there may be no goal. The library then names the rule that it cannot obey.
  if (!goal.is_none() || !map.has_rules()) goals = point_ends_on(map, {goal, "goal"}, map.goals);
}

Ends::Ends(const Board& board, nb::handle start, nb::handle goal)
    : starts{square_on(board, {start, "start"})}, goals{square_on(board, {goal, "goal"})} {}

}  // namespace leaper::python
