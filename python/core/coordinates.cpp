#include "coordinates.hpp"

#include <cmath>
#include <functional>
#include <numeric>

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
std::optional<Squares> squares_of_array(const Coordinates& coordinates, Value value) {
  const std::optional<AnyArray> array = as_array(value.object);
  if (!array || array->ndim() < 2 || array->dtype() == nb::dtype<std::uint64_t>() ||
      array->dtype() == nb::dtype<bool>())
    return std::nullopt;
  const std::optional<Frame>& frame = coordinates.units.frame;
  if (frame) refuse_integer_array(value);
  if (array->shape(array->ndim() - 1) != coordinates.size() ||
      (!frame && holds_floats(*array) && array->size() > 0))
    refuse_square(coordinates, value);

  Squares squares{{}, Shape(array->shape_ptr(), array->shape_ptr() + array->ndim() - 1)};
  squares.list.reserve(array->size() / coordinates.size());
  if (frame) {
    const auto points = nb::cast<Input<double>>(value.object);
    for (auto rest = values_of(points); !rest.empty(); rest = rest.subspan(2))
      squares.list.push_back(square_at(*frame, rest[0], rest[1]));
    return squares;
  }
  const auto numbers = nb::cast<Input<std::int64_t>>(value.object);
  for (auto rest = values_of(numbers); !rest.empty(); rest = rest.subspan(coordinates.size())) {
    squares.list.push_back(coordinates.levels > 1 ? on_level(coordinates, rest[0], rest[1], rest[2])
                                                  : Square{rest[0], rest[1]});
  }
  return squares;
}

// NOLINTNEXTLINE(misc-no-recursion): max_depth bounds it.
void collect(const Coordinates& coordinates, Value value, std::size_t depth, Squares& squares) {
  constexpr std::size_t max_depth = 30;
  if (!value.is_iterable() || depth == max_depth) refuse_square(coordinates, value);
  const nb::tuple items = value.items();
  if (squares.shape.size() == depth && squares.list.empty()) squares.shape.push_back(items.size());
  for (const nb::handle object : items) {
    const Value item{object, value.name};
    if (const std::optional<Square> square = coordinates.as_square(item)) {
      squares.list.push_back(*square);
    } else {
      if (!item.is_iterable()) refuse_square(coordinates, value);
      collect(coordinates, item, depth + 1, squares);
    }
  }
}

std::vector<Square> ends_on(const Map& map, Value given, std::span<const Square> marked) {
  const bool is_given = !given.object.is_none();
  std::vector<Square> ends =
      is_given ? squares_on(map, given) : std::vector(marked.begin(), marked.end());
  if (!ends.empty()) return ends;
  const std::string role(given.name);
  throw Error(is_given ? "give at least one " + role
                       : "this map marks no " + role + "; pass " + role + "=(x, y)");
}

}  // namespace

std::optional<Square> Coordinates::as_square(Value value) const {
  if (is_board && value.is_text()) {
    if (const std::optional<Square> square = chess_square(value.text())) return square;
    throw Error("the " + std::string(value.name) +
                " is not a chess square; give one such as 'e4', or a pair (x, y)");
  }
  if (levels > 1 && units.frame) throw Error("a map cannot have both levels and a frame");
  const auto* const square_type = reinterpret_cast<PyTypeObject*>(package().square.ptr());
  if (levels == 1 && (!units.frame || Py_TYPE(value.object.ptr()) == square_type))
    return as_pair(value.object);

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

Squares Coordinates::squares(Value value) const {
  nb::object table;  // A pandas.DataFrame, for one, iterates over its columns' names.
  if (!PyTuple_Check(value.object.ptr()) && nb::hasattr(value.object, "__array__")) {
    table = guarded_object(PyObject_CallMethod, value.object.ptr(), "__array__", nullptr);
    value.object = table;
  }
  if (const std::optional<Square> one = as_square(value)) return {{*one}, {}};
  if (std::optional<Squares> whole = squares_of_array(*this, value)) return std::move(*whole);

  Squares result;
  collect(*this, value, 0, result);
  if (std::accumulate(result.shape.begin(), result.shape.end(), std::size_t{1},
                      std::multiplies()) != result.list.size())
    value.refuse("lists of squares that all have one length");
  return result;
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

nb::object Coordinates::to_points(Squares squares) const {
  std::vector<double> numbers;
  for (const Square square : squares.list) {
    const Point point = units.place(square);
    numbers.insert(numbers.end(), {point.x, point.y});
    if (levels > 1) numbers.push_back(point.z);
  }
  squares.shape.push_back(size());
  return python::to_array<double>(std::move(numbers), squares.shape);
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

Ends::Ends(const Board& board, nb::handle start, nb::handle goal)
    : starts{square_on(board, {start, "start"})}, goals{square_on(board, {goal, "goal"})} {}

}  // namespace leaper::python
