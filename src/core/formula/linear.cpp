#include "formula/linear.hpp"

namespace leaper::formula {
namespace {

NodeId numerator_times(Linear a, Wide factor) {
  if (factor == 1) return a.numerator;
  return a.expression->add(Op::multiply, {a.numerator, a.expression->whole(factor)});
}

/// Constants stay in lowest terms, so that long sums of them do not overflow.
Linear reduced(Linear a) {
  const std::optional<Fraction> value = a.constant();
  return value ? a.of(*value) : a;
}

struct OverOneDenominator {
  OverOneDenominator(Linear a, Linear b)
      : denominator(
            checked_product(a.denominator / gcd(a.denominator, b.denominator), b.denominator)),
        first(numerator_times(a, denominator / a.denominator)),
        second(numerator_times(b, denominator / b.denominator)) {}

  Wide denominator;
  NodeId first;
  NodeId second;
};

Linear on_numerators(Op op, Linear a, Linear b) {
  const OverOneDenominator both(a, b);
  const bool compares = op == Op::less || op == Op::equal;
  return reduced({a.expression, a.expression->add(op, {both.first, both.second}),
                  compares ? 1 : both.denominator});
}

Linear scaled(Linear a, Fraction factor) {
  const Fraction over = factor * Fraction(1, a.denominator);
  return reduced({a.expression, numerator_times(a, over.numerator()), over.denominator()});
}

}  // namespace

std::optional<Fraction> Linear::constant() const {
  if (node().op != Op::constant) return std::nullopt;
  return Fraction(node().constant.whole, denominator);
}

Linear operator+(Linear a, Linear b) { return on_numerators(Op::add, a, b); }
Linear operator-(Linear a, Linear b) { return on_numerators(Op::subtract, a, b); }
Linear operator-(Linear a) { return a.of(0) - a; }

Linear operator*(Linear a, Linear b) {
  if (const auto factor = b.constant()) return scaled(a, *factor);
  if (const auto factor = a.constant()) return scaled(b, *factor);
  if (!a.node().stepwise && !b.node().stepwise) {
    throw NotExact("multiplies two values that both vary");
  }
  return {a.expression, a.expression->add(Op::multiply, {a.numerator, b.numerator}),
          checked_product(a.denominator, b.denominator)};
}

Linear operator/(Linear a, Linear b) {
  const std::optional<Fraction> divisor = b.constant();
  if (!divisor) throw NotExact("divides by a value that varies");
  return scaled(a, divisor->inverse());
}

Linear power(Linear base, Linear exponent) {
  const std::optional<Fraction> times = exponent.constant();
  if (!times || times->denominator() != 1) throw NotExact("has no fixed, whole exponent");
  if (magnitude(times->numerator()) > 120) throw NotExact::too_long();
  Linear product = base.of(1);
  for (int i = 0; i < magnitude(times->numerator()); ++i) product = product * base;
  return times->numerator() < 0 ? base.of(1) / product : product;
}

Linear floor(Linear a) {
  if (a.denominator == 1) return a;
  return {a.expression,
          a.expression->add(Op::floor_divide, {a.numerator, a.expression->whole(a.denominator)})};
}

Linear ceil(Linear a) {
  return a.denominator == 1 ? a : floor(a + a.of({a.denominator - 1, a.denominator}));
}

Linear min(Linear a, Linear b) { return on_numerators(Op::min, a, b); }
Linear max(Linear a, Linear b) { return on_numerators(Op::max, a, b); }
Linear less(Linear a, Linear b) { return on_numerators(Op::less, a, b); }
Linear equal(Linear a, Linear b) { return on_numerators(Op::equal, a, b); }

Linear truth(Linear a) {
  const bool compares = a.node().op == Op::less || a.node().op == Op::equal;
  return compares ? Linear{a.expression, a.numerator} : choose(a, a.of(1), a.of(0));
}

Linear opposite(Linear a) { return equal(a, a.of(0)); }

Linear choose(Linear condition, Linear then, Linear otherwise) {
  if (const auto known = condition.constant()) return *known == 0 ? otherwise : then;
  const OverOneDenominator both(then, otherwise);
  return {then.expression,
          then.expression->add(Op::choose, {condition.numerator, both.first, both.second}),
          both.denominator};
}

}  // namespace leaper::formula
