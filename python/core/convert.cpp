#include "convert.hpp"

namespace leaper::python {
namespace {

std::string short_repr(nb::handle value) {
  constexpr std::size_t longest = 60;
  const auto whole = nb::cast<std::string>(guarded_object(PyObject_ASCII, value.ptr()));
  return whole.size() > longest ? whole.substr(0, longest) + "..." : whole;
}

}  // namespace

Package& package() {
  static Package adopted;
  return adopted;
}

void Value::refuse(std::string_view expected) const {
  nb::raise_type_error("%s must be %s, not %s", std::string(name).c_str(),
                       std::string(expected).c_str(), short_repr(object).c_str());
}

std::string_view Value::text() const {
  std::string_view result;
  if (!nb::try_cast(object, result)) refuse("a string");
  return result;
}

std::int64_t Value::integer() const {
  const std::optional<std::int64_t> result = as_integer(object);
  if (!result) refuse("an integer");
  return *result;
}

double Value::number() const {
  if (!PyNumber_Check(object.ptr()) || length() >= 0) refuse("a number");
  const double result = guarded(PyFloat_AsDouble, object.ptr());
  if (PyErr_Occurred()) throw nb::python_error();
  return result;
}

bool Value::flag() const {
  // A string such as "no" would count as true.
  if (is_text()) refuse("True or False");
  const int truth = guarded(PyObject_IsTrue, object.ptr());
  if (truth < 0) throw nb::python_error();
  return truth != 0;
}

nb::tuple Value::items() const {
  if (!is_iterable()) refuse("a list");
  return nb::borrow<nb::tuple>(guarded_object(PySequence_Tuple, object.ptr()));
}

std::string Value::moves() const {
  if (is_text()) return std::string(text());
  if (const std::optional<Square> leap = as_pair(object)) return to_string(*leap);
  refuse("a name such as 'king' or 'knight+0,1', or a leap (a, b)");
}

Heuristic Value::heuristic() const {
  if (is_text()) return Heuristic::parse(text());
  if (!is_callable()) refuse("a name, a formula or a function of dx and dy");
  return [function = object](std::int64_t dx, std::int64_t dy) {
    return Value{call(function, nb::make_tuple(dx, dy)), "what a heuristic returns"}.number();
  };
}

Py_ssize_t Value::length() const {
  if (is_text() || !PySequence_Check(object.ptr())) return -1;
  const Py_ssize_t result = guarded(PySequence_Size, object.ptr());
  if (result < 0) PyErr_Clear();
  return result;
}

std::optional<std::int64_t> as_integer(nb::handle value) {
  if (!PyLong_Check(value.ptr()) && !PyIndex_Check(value.ptr())) return std::nullopt;
  int overflow = 0;
  const std::int64_t number = guarded(PyLong_AsLongLongAndOverflow, value.ptr(), &overflow);
  if (overflow != 0) throw Error("the number " + short_repr(value) + " is too large for 64 bits");
  if (number != -1 || !PyErr_Occurred()) return number;
  if (!PyErr_ExceptionMatches(PyExc_TypeError)) throw nb::python_error();
  PyErr_Clear();  // An array claims to be an index until it is asked for one.
  return std::nullopt;
}

std::optional<Square> as_pair(nb::handle value) {
  const bool is_tuple = PyTuple_Check(value.ptr());  // This is the usual case, and the quickest.
  if ((is_tuple ? PyTuple_GET_SIZE(value.ptr()) : Value{value, {}}.length()) != 2)
    return std::nullopt;
  const auto item = [&](Py_ssize_t index) {
    return is_tuple ? as_integer(PyTuple_GET_ITEM(value.ptr(), index))
                    : as_integer(guarded_object(PySequence_GetItem, value.ptr(), index));
  };
  const std::optional<std::int64_t> x = item(0);
  const std::optional<std::int64_t> y = item(1);
  return x && y ? std::optional(Square{*x, *y}) : std::nullopt;
}

// This is tuple.__new__, which runs no Python code.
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
  check_signals();  // A built-in function would never check for Ctrl-C.
  ++depth;
  PyObject* const result = guarded(PyObject_CallObject, function.ptr(), arguments.ptr());
  --depth;
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

nb::object to_message(std::string_view text) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size goes with it
  return guarded_object(PyUnicode_DecodeUTF8, text.data(), std::ssize(text), "backslashreplace");
}

}  // namespace leaper::python
