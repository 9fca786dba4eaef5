#pragma once

// Values to and from JavaScript. src/engine/api.ts gives the shape of each request and answer.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <exception>
#include <new>
#include <string>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/square.hpp"
#include "leaper/values.hpp"

namespace leaper::web {

using emscripten::val;

inline std::string text_of(const val& value) { return value.as<std::string>(); }

inline std::int64_t integer_of(const val& value) {
  return static_cast<std::int64_t>(value.as<double>());
}

inline bool is_given(const val& value) { return !value.isUndefined(); }

inline Square square_of(const val& value) {
  return {integer_of(value["x"]), integer_of(value["y"])};
}

inline std::vector<Square> squares_of(const val& list) {
  std::vector<Square> squares;
  for (const val& item : emscripten::vecFromJSArray<val>(list)) squares.push_back(square_of(item));
  return squares;
}

/// A square of the unbounded board, which comes as text because a number cannot hold 10^18.
inline Square place_of(const val& text) { return parse_square(text_of(text)); }

inline double number(std::int64_t value) { return static_cast<double>(value); }

inline val to_js(Square square) {
  val object = val::object();
  object.set("x", number(square.x));
  object.set("y", number(square.y));
  return object;
}

inline val to_js(const std::vector<Square>& squares) {
  val list = val::array();
  for (const Square square : squares) list.call<void>("push", to_js(square));
  return list;
}

/// A copy, since a view of our memory would dangle.
template <class Number>
val typed_array(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

/// JavaScript cannot read a C++ exception, so one is returned as an Error for the worker to throw.
template <class Work>
val or_error(Work work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return val::global("Error").new_(std::string("the browser ran out of memory"));
  } catch (const Error& error) {
    val refusal = val::global("Error").new_(std::string(error.what()));
    refusal.set("options", val::array(error.options()));
    return refusal;
  } catch (const std::exception& error) {
    return val::global("Error").new_(std::string(error.what()));
  }
}

template <val (*Function)(const val&)>
val guarded(const val& request) {
  return or_error([&] { return Function(request); });
}

}  // namespace leaper::web
