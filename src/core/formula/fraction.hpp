#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "exact/integers.hpp"

namespace leaper::formula {

/// Thrown by a step that whole numbers cannot take, which floating point then takes instead.
/// what() ends a sentence about the operator or function: "divides by 0".
class NotExact : public std::domain_error {
 public:
  NotExact(const char* fault) : std::domain_error(fault) {}

  static NotExact too_long() { return {"needs more digits than exact arithmetic has"}; }
};

Wide gcd(Wide a, Wide b);
/// Throws NotExact past 2^120, so that results can still be added or multiplied by ten.
Wide checked_product(Wide a, Wide b);

/// The nearest double or nearly, but never above the next whole number: past 2^53, where doubles
/// skip whole numbers, it rounds down. The denominator is positive.
double to_double(Wide numerator, Wide denominator);

/// In lowest terms, with a positive denominator. Arithmetic throws NotExact rather than overflow.
class Fraction {
 public:
  Fraction(Wide numerator = 0, Wide denominator = 1);
  /// From digits with an optional point and exponent, as in "2.5e-3".
  static Fraction parse(std::string_view decimal);

  Wide numerator() const { return numerator_; }
  Wide denominator() const { return denominator_; }
  double to_double() const { return formula::to_double(numerator_, denominator_); }

  Fraction inverse() const;
  /// Nothing unless the root is a fraction too.
  std::optional<Fraction> square_root() const;

  friend Fraction operator+(Fraction a, Fraction b);
  friend Fraction operator*(Fraction a, Fraction b);
  friend Fraction operator-(Fraction a, Fraction b) { return a + b * -1; }
  friend bool operator<(Fraction a, Fraction b);
  friend bool operator==(const Fraction&, const Fraction&) = default;

 private:
  Wide numerator_;
  Wide denominator_;
};

}  // namespace leaper::formula
