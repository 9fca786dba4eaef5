#pragma once

#include <optional>

#include "formula/fraction.hpp"
#include "formula/operations.hpp"

namespace leaper::formula {

/// Just enough algebra to know straight-line distance over a constant, however it is spelt.
/// The value is x, or x·dx + y·dy, or x·dx² + y·dy², by its degree; or the square root of that.
struct Shape {
  int degree = 0;
  Fraction x{};
  Fraction y{};
  bool under_root = false;

  static Shape of(Fraction constant) { return {0, constant, constant}; }

  /// Its value, if that is a fraction.
  std::optional<Fraction> constant() const;
  /// c², if it is c · √(dx² + dy²).
  std::optional<Fraction> squared_slope() const;
};

/// Nothing if the result has no such shape.
std::optional<Shape> shape_of(const Operation& operation, const Shape& a, const Shape& b);

}  // namespace leaper::formula
