#include "convert.hpp"

#include <array>

#include "leaper/error.hpp"
#include "leaper/values.hpp"

namespace leaper::python {
namespace {

std::string quoted(nb::handle value) {
  constexpr std::size_t longest = 60;
  const nb::object text = guarded_object(PyObject_ASCII, value.ptr());
  const auto whole = nb::cast<std::string>(text);
  return whole.size() > longest ? whole.substr(0, longest) + "..." : whole;
}

[[noreturn]] void refuse(std::string_view role, std::string_view expected, nb::handle value) {
  nb::raise_type_error("%s must be %s, not %s", std::string(role).c_str(),
                       std::string(expected).c_str(), quoted(value).c_str());
}

/// Python's integers and NumPy's, but no floats: 2.5 is no square, and 2.0 may well be metres.
std::optional<std::int64_t> as_integer(nb::handle value) {
  if (!PyLong_Check(value.ptr()) && !PyIndex_Check(value.ptr())) return std::nullopt;
  int overflow = 0;
  const std::int64_t number = guarded(PyLong_AsLongLongAndOverflow, value.ptr(), &overflow);
  if (overflow != 0) throw Error("the number " + quoted(value) + " is too far out: past ±10^18");
  if (number != -1 || !PyErr_Occurred()) return number;
  if (!PyErr_ExceptionMatches(PyExc_TypeError)) throw nb::python_error();
  PyErr_Clear();  // an array claims to be an index until it is asked
  return std::nullopt;
}

bool is_text(nb::handle value) {
  return PyUnicode_Check(value.ptr()) || PyBytes_Check(value.ptr());
}

/// -1 for anything but a sequence.
Py_ssize_t length_of(nb::handle value) {
  if (is_text(value) || !PySequence_Check(value.ptr())) return -1;
  const Py_ssize_t length = guarded(PySequence_Size, value.ptr());
  if (length < 0) PyErr_Clear();
  return length;
}

std::string_view to_text(nb::handle value, std::string_view role) {
  std::string_view text;
  if (!nb::try_cast(value, text)) refuse(role, "a string", value);
  return text;
}

std::int64_t to_integer(nb::handle value, std::string_view role) {
  const std::optional<std::int64_t> number = as_integer(value);
  if (!number) refuse(role, "an integer", value);
  return *number;
}

bool to_flag(nb::handle value) {
  const int truth = guarded(PyObject_IsTrue, value.ptr());
  if (truth < 0) throw nb::python_error();
  return truth != 0;
}

/// As tuple.__new__ makes it, which runs no Python code.
nb::object named_tuple(nb::handle type, const nb::tuple& fields) {
  return guarded_object(PyTuple_Type.tp_new, reinterpret_cast<PyTypeObject*>(type.ptr()),
                        nb::make_tuple(fields).ptr(), nullptr);
}

nb::object call(nb::handle function, const nb::tuple& arguments) {
  // A search takes so much stack that Python's own limit on recursion would come too late.
  constexpr int max_depth = 16;
  thread_local int depth = 0;
  if (depth == max_depth) {
    PyErr_SetString(PyExc_RecursionError,
                    "heuristics or observers are searching inside one another more than 16 deep");
    throw nb::python_error();
  }
  check_signals();  // a built-in function would never look
  ++depth;
  PyObject* const result = guarded(PyObject_CallObject, function.ptr(), arguments.ptr());
  --depth;
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

std::string steps_text(nb::handle value) {
  std::string text = "steps ";
  if (is_text(value)) return text.append(to_text(value, "steps"));
  for (const Square step : to_squares(value, "steps")) text += to_string(step) + ' ';
  return text;
}

std::function<void(const SearchEvent&)> to_observer(nb::handle function) {
  if (!is_callable(function)) refuse("observer", "a function of one SearchEvent", function);
  return [function](const SearchEvent& event) {
    constexpr std::array kinds{"generated", "updated", "expanded"};
    const nb::tuple fields = nb::make_tuple(kinds.at(static_cast<std::size_t>(event.kind)),
                                            event.square, event.parent, event.g, event.h);
    call(function, nb::make_tuple(named_tuple(classes().event, fields)));
  };
}

}  // namespace

Classes& classes() {
  static Classes adopted;
  return adopted;
}

std::optional<Square> as_square(nb::handle value) {
  const bool is_tuple = PyTuple_Check(value.ptr());  // the usual case, and the quickest
  if ((is_tuple ? PyTuple_GET_SIZE(value.ptr()) : length_of(value)) != 2) return std::nullopt;
  const auto item = [&](Py_ssize_t index) {
    return is_tuple ? as_integer(PyTuple_GET_ITEM(value.ptr(), index))
                    : as_integer(guarded_object(PySequence_GetItem, value.ptr(), index));
  };
  const std::optional<std::int64_t> x = item(0);
  const std::optional<std::int64_t> y = item(1);
  return x && y ? std::optional(Square{*x, *y}) : std::nullopt;
}

Square to_square(nb::handle value, const char* role, Names names) {
  if (const std::optional<Square> square = as_square(value)) return *square;
  if (names == Names::chess && nb::isinstance<nb::str>(value)) {
    if (const std::optional<Square> square = chess_square(to_text(value, role))) return *square;
    throw Error(quoted(value) + " is not a chess square; give one such as 'e4', or a pair (x, y)");
  }
  refuse(role, "a pair of integers (x, y)", value);
}

std::vector<Square> to_squares(nb::handle value, const char* role, Names names) {
  if (const std::optional<Square> square = as_square(value)) return {*square};
  if (Input<std::int64_t> rows;
      nb::try_cast(value, rows, false) && rows.ndim() == 2 && rows.shape(1) == 2)
    return squares_of(rows);
  const bool is_iterable = Py_TYPE(value.ptr())->tp_iter != nullptr;
  if (is_text(value) || !is_iterable) return {to_square(value, role, names)};

  std::vector<Square> squares;
  for (const nb::handle item : guarded_object(PySequence_Tuple, value.ptr())) {
    const bool is_number = !is_text(item) && length_of(item) < 0;
    if (is_number) refuse(role, "a pair of integers (x, y), or several", value);
    squares.push_back(to_square(item, role, names));
  }
  return squares;
}

nb::object to_python(Square square) {
  return named_tuple(classes().square, nb::make_tuple(square.x, square.y));
}

std::vector<double> to_numbers(nb::handle value, const char* role, std::size_t count) {
  const auto to_number = [&](nb::handle item) {
    double number = 0;
    if (!nb::try_cast(item, number)) refuse(role, "a number, or one for each square", item);
    return number;
  };
  std::vector<double> numbers;
  if (length_of(value) < 0) {
    numbers.assign(count, to_number(value));
    return numbers;
  }
  for (const nb::handle item : guarded_object(PySequence_Tuple, value.ptr()))
    numbers.push_back(to_number(item));
  if (numbers.size() == 1) numbers.resize(count, numbers[0]);
  if (numbers.size() != count) {
    throw Error("there are " + std::to_string(count) + " squares and " +
                std::to_string(numbers.size()) + " numbers for " + role +
                "; give one number, or one for each square");
  }
  return numbers;
}

bool is_callable(nb::handle value) { return PyCallable_Check(value.ptr()) != 0; }

Heuristic to_heuristic(nb::handle value) {
  if (nb::isinstance<nb::str>(value)) return Heuristic::parse(to_text(value, "heuristic"));
  if (!is_callable(value)) {
    refuse("heuristic", "a name, a formula or a function of dx and dy", value);
  }
  return [function = value](std::int64_t dx, std::int64_t dy) {
    const nb::object result = call(function, nb::make_tuple(dx, dy));
    if (!PyNumber_Check(result.ptr())) refuse("what a heuristic returns", "a number", result);
    const double estimate = guarded(PyFloat_AsDouble, result.ptr());
    if (PyErr_Occurred()) throw nb::python_error();
    return estimate;
  };
}

std::string moves_text(nb::handle value) {
  if (nb::isinstance<nb::str>(value)) return std::string(to_text(value, "moves"));
  if (const std::optional<Square> leap = as_square(value)) return to_string(*leap);
  refuse("moves", "a name such as 'king' or 'knight+0,1', or a leap (a, b)", value);
}

Moves Piece::or_usual(const Moves& usual) const {
  const Moves piece = moves ? Moves::parse(*moves) : usual;
  if (!piece.is_leaper() && corner_cutting.value_or(CornerCutting::both) != CornerCutting::both)
    throw Error("no corner rule applies to " + to_string(piece) +
                " moves; leave out corner_cutting");
  return piece.with(corner_cutting.value_or(piece.instead_of(usual).corner_cutting()))
      .with(step_cost);
}

Request::Request(const nb::dict& keywords) {
  for (const auto [key, value] : keywords) {
    const std::string_view name = to_text(key, "a keyword");
    if (value.is_none()) continue;
    calls_python = calls_python || is_callable(value);
    if (name == "moves" || name == "steps") {
      if (piece.moves) throw Error("moves and steps each give the whole piece; keep one");
      piece.moves = name == "moves" ? moves_text(value) : steps_text(value);
    } else if (name == "corner_cutting") {
      piece.corner_cutting = parse_corner_cutting(to_text(value, name));
    } else if (name == "step_cost") {
      piece.step_cost = parse_step_cost(to_text(value, name));
    } else if (name == "algorithm") {
      options.algorithm = parse_algorithm(to_text(value, name));
    } else if (name == "heuristic") {
      options.heuristic = to_heuristic(value);
    } else if (name == "ties") {
      options.ties = parse_ties(to_text(value, name));
    } else if (name == "max_expanded") {
      options.max_expanded = to_integer(value, name);
    } else if (name == "path") {
      options.path = to_flag(value);
    } else if (name == "fewest_turns") {
      options.fewest_turns = to_flag(value);
    } else if (name == "closest") {
      options.closest = to_flag(value);
    } else if (name == "observer") {
      options.observer = to_observer(value);
    } else {
      refuse("an option",
             "moves, steps, corner_cutting, step_cost, algorithm, heuristic, ties, max_expanded, "
             "path, "
             "fewest_turns, closest or observer",
             key);
    }
  }
}

std::vector<Square> squares_of(const Input<std::int64_t>& array) {
  const std::span<const std::int64_t> numbers = values_of(array);
  std::vector<Square> squares(numbers.size() / 2);
  for (std::size_t i = 0; i < squares.size(); ++i)
    squares[i] = {numbers[2 * i], numbers[2 * i + 1]};
  return squares;
}

nb::object to_message(std::string_view text) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size goes with it
  return guarded_object(PyUnicode_DecodeUTF8, text.data(), std::ssize(text), "backslashreplace");
}

}  // namespace leaper::python
