#pragma once

#include <optional>

#include "formula/expression.hpp"
#include "formula/fraction.hpp"

namespace leaper::formula {

/// An exact value in an expression that is being built: a whole-number node over a denominator
/// that is known already. Arithmetic on it adds nodes, and throws NotExact where the result would
/// leave integer linear arithmetic or could overflow.
struct Linear {
  Expression* expression;
  NodeId numerator;
  Wide denominator = 1;

  /// A constant in the same expression.
  Linear of(Fraction value) const {
    return {expression, expression->whole(value.numerator()), value.denominator()};
  }
  const Node& node() const { return expression->nodes()[numerator]; }
  std::optional<Fraction> constant() const;
};

Linear operator+(Linear a, Linear b);
Linear operator-(Linear a, Linear b);
Linear operator-(Linear a);
Linear operator*(Linear a, Linear b);
Linear operator/(Linear a, Linear b);
Linear power(Linear base, Linear exponent);

Linear floor(Linear a);
Linear ceil(Linear a);
Linear min(Linear a, Linear b);
Linear max(Linear a, Linear b);

/// A condition is 1 or 0, and anything but 0 counts as true.
Linear less(Linear a, Linear b);
Linear equal(Linear a, Linear b);
Linear truth(Linear a);
Linear opposite(Linear a);
Linear choose(Linear condition, Linear then, Linear otherwise);

}  // namespace leaper::formula
