#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "leaper/square.hpp"

namespace leaper::cli {

/// One JSON value, kept as its text. That lets a route of any length follow it piece by piece, and
/// lets a number have more digits than a double.
class Json {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a member is written as {"name", value}
  Json(std::nullptr_t);
  Json(bool value);
  template <std::integral Integer>
  Json(Integer number) : text_(std::to_string(number)) {}
  /// With every digit. A whole number has no point, and infinity, which JSON lacks, is null.
  Json(double number);
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(const std::vector<std::string>& texts);
  /// [x, y].
  Json(Square square);
  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json(nullptr)) {}
  // NOLINTEND(google-explicit-constructor)

  /// A number that is written out already.
  static Json number(std::string digits);
  /// Null for no route.
  static Json cost(double cost);
  /// An object, whose members keep their order.
  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members);
  /// Adds a member to an object.
  Json& add(std::string_view name, const Json& value);

  const std::string& text() const { return text_; }
  /// An object's text up to the value of one more member. The caller prints that, and a '}'.
  std::string text_before(std::string_view name) const;

 private:
  Json() = default;

  std::string text_;
};

/// Prints it on a line of its own.
void print_json(const Json& value);

}  // namespace leaper::cli
