#pragma once

// Converts plain values between Python and the library.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gil.hpp"
#include "leaper/error.hpp"
#include "leaper/moves.hpp"

namespace leaper::python {

/// What the package has written in Python, and this module calls.
struct Package {
  nb::handle square;
  nb::handle event;
  nb::handle route;
  nb::handle with_keywords;
};
Package& package();

/// An argument and its name. Each conversion raises a TypeError that names it.
struct Value {
  nb::handle object;
  std::string_view name;

  std::string_view text() const;
  std::int64_t integer() const;
  double number() const;
  bool flag() const;
  /// The items of any iterable.
  nb::tuple items() const;
  /// A name or a leap (a, b), as the text that Moves::parse() reads.
  std::string moves() const;
  /// A name, a formula or a function. A function must outlive the result, and needs the GIL.
  Heuristic heuristic() const;

  bool is_text() const { return PyUnicode_Check(object.ptr()) || PyBytes_Check(object.ptr()); }
  bool is_callable() const { return PyCallable_Check(object.ptr()) != 0; }
  bool is_iterable() const { return !is_text() && Py_TYPE(object.ptr())->tp_iter != nullptr; }
  /// -1 for text, and for anything that is not a sequence.
  Py_ssize_t length() const;

  [[noreturn]] void refuse(std::string_view expected) const;
};

/// Accepts Python's integers and NumPy's, but no floats.
std::optional<std::int64_t> as_integer(nb::handle value);
/// Nothing unless the value is a pair of integers.
std::optional<Square> as_pair(nb::handle value);

nb::object named_tuple(nb::handle type, const nb::tuple& fields);
/// Calls a user's function from inside a search.
nb::object call(nb::handle function, const nb::tuple& arguments);

template <class T>
using Input = nb::ndarray<const T, nb::c_contig, nb::device::cpu>;
using Shape = std::vector<std::size_t>;

template <class T>
std::span<const T> values_of(const Input<T>& array) {
  return {array.data(), array.size()};
}

/// A NumPy array of `Item` that takes over the vector's memory.
template <class Item, class T>
nb::object to_array(std::vector<T> values, const Shape& shape) {
  values.reserve(1);  // NumPy wants an address even for an empty array.
  auto owned = std::make_unique<std::vector<T>>(std::move(values));
  const nb::capsule owner(
      owned.get(), [](void* vector) noexcept { delete static_cast<std::vector<T>*>(vector); });
  nb::object array =
      nb::ndarray<nb::numpy, Item>(owned.release()->data(), shape.size(), shape.data(), owner)
          .cast();
  // It arrives as numpy.longlong, which is a different type from the usual numpy.int64.
  return std::is_same_v<Item, std::int64_t> ? array.attr("view")("int64") : array;
}

template <class T>
nb::object to_array(std::vector<T> values) {
  const Shape shape{values.size()};
  return to_array<T>(std::move(values), shape);
}

/// Converts text that may quote a file's bytes, which need not be UTF-8.
nb::object to_message(std::string_view text);

inline nb::bytes to_bytes(std::string_view bytes) { return nb::bytes(bytes.data(), bytes.size()); }
inline std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

}  // namespace leaper::python

/// A square reaches Python as a leaper.Square. Those of a map go through Coordinates instead.
template <>
struct nanobind::detail::type_caster<leaper::Square> {
  NB_TYPE_CASTER(leaper::Square, const_name("Square"))

  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept try {
    const auto square = leaper::python::as_pair(source);
    if (square) value = *square;
    return square.has_value();
  } catch (const std::exception&) {
    return false;
  }
  static handle from_cpp(leaper::Square square, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept try {
    using namespace leaper::python;
    return named_tuple(package().square, nanobind::make_tuple(square.x, square.y)).release();
  } catch (const std::exception&) {
    return PyErr_NoMemory();
  }
};
