#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formula/expression.hpp"
#include "formula/fraction.hpp"

namespace leaper::formula {

/// The steepest of the terms c · √(dx² + dy²) in a formula.
struct StraightLine {
  Fraction squared_slope;
  /// Whether any of them is inside ceil or floor.
  bool rounded = false;
};

/// A formula as the prover sees it. Its value is numerator / denominator; with straight lines, it
/// is the greatest of that and of the lines, some of them rounded.
struct LinearForm {
  Expression numerator;
  Wide denominator = 1;
  std::optional<StraightLine> line{};

  /// Without the lines.
  Fraction at(std::int64_t dx, std::int64_t dy) const {
    return {numerator.run(dx, dy).whole, denominator};
  }
};

/// A parsed formula, which never changes.
///
/// If it has a linear form, and its true value is at most the whole number n, then value() is at
/// most n too. The numerator is exact, and to_double() does not pass a whole number.
/// Op::cap_at_line keeps each line from passing one, and neither max, ceil nor floor can.
struct Formula {
  Expression value;
  std::optional<LinearForm> linear;
  /// Without a linear form, the first thing in the way: "'sin' at column 3 is not linear".
  std::string obstacle;
};

/// Throws an Error that names the text and what is wrong with it.
Formula parse(std::string_view text);

}  // namespace leaper::formula
