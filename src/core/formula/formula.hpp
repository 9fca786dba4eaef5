#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "exact/leaper_formula.hpp"
#include "formula/expression.hpp"
#include "formula/fraction.hpp"
#include "formula/named_formulas.hpp"

namespace leaper::formula {

/// The straight-line terms c · √(dx² + dy²) of a formula. Of each kind only the greatest c² is
/// kept, which is 0 if there is none.
struct StraightLines {
  Fraction unrounded{};
  Fraction rounded_up{};
  Fraction rounded_down{};

  Fraction steepest() const { return std::max({unrounded, rounded_up, rounded_down}); }
  bool are_rounded() const { return rounded_up != 0 || rounded_down != 0; }
};

/// A formula that can be proved. Its value is numerator / denominator or, with straight lines, the
/// greatest of that and the lines. The prover and the search both work from this form.
struct LinearForm {
  Expression numerator;
  Wide denominator = 1;
  std::optional<StraightLines> lines{};

  /// The value without the lines.
  Fraction at(std::int64_t dx, std::int64_t dy) const {
    return {numerator.run(dx, dy).whole, denominator};
  }
  /// The value, or a double very near it. A whole number below 2^53 is given exactly, and no value
  /// is rounded up past a whole number.
  double value(std::int64_t dx, std::int64_t dy) const;
  /// The value times `unit`, rounded to a whole number and kept from 0 to `most` times `unit`.
  /// This is what a search adds to its costs. The rounding keeps the order of any two values, and
  /// adding 1 to a value adds exactly `unit`, so a consistent formula stays consistent.
  /// `unit` is below 2^31, and `most` below 2^90.
  Wide in_fixed_point(std::int64_t dx, std::int64_t dy, std::int64_t unit, Wide most) const;
};

/// A parsed formula, which never changes.
struct Formula {
  /// It is run only if there is no linear form.
  Expression in_floating_point;
  std::optional<LinearForm> linear;
  /// Without a linear form, the first thing in the way: "'sin' at column 3 is not linear".
  std::string obstacle;
  /// As it was written, whatever name its heuristic has been given since.
  std::string text{};
  /// Whether it holds a heuristic's name, whose meaning depends on the Context.
  bool has_names = false;
  /// It gives Op::distance its value, where `exact` has no formula.
  std::optional<LeaperFormula> leaper{};

  double value(std::int64_t dx, std::int64_t dy) const {
    if (linear) return linear->value(dx, dy);
    const std::int64_t distance = leaper ? leaper->distance(dx, dy) : 0;
    return in_floating_point.run(dx, dy, static_cast<double>(distance)).real;
  }
};

/// The formula is multiplied by `weight`. Throws an Error that names the text and what is wrong
/// with it.
Formula parse(std::string_view text, const Context& context = {}, double weight = 1);

}  // namespace leaper::formula
