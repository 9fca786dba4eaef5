#include "formula/fraction.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

namespace leaper::formula {
namespace {

std::optional<Wide> whole_root(Wide square) {
  if (square <= 0) return square == 0 ? std::optional<Wide>(0) : std::nullopt;
  // A step of Newton's method doubles the 53 good bits, and lands on the root if there is one.
  const auto guess = static_cast<Wide>(std::sqrt(static_cast<double>(square)));
  const Wide root = (guess + square / guess) / 2;
  return root * root == square ? std::optional(root) : std::nullopt;
}

}  // namespace

Wide gcd(Wide a, Wide b) {
  while (b != 0) a = std::exchange(b, a % b);
  return magnitude(a);
}

Wide checked_product(Wide a, Wide b) {
  if (std::abs(static_cast<double>(a) * static_cast<double>(b)) > 0x1p120) {
    throw NotExact::too_long();
  }
  return a * b;
}

double to_double(Wide numerator, Wide denominator) {
  constexpr Wide gapless = Wide{1} << std::numeric_limits<double>::digits;
  if (magnitude(numerator) <= gapless && denominator <= gapless) {
    return static_cast<double>(static_cast<std::int64_t>(numerator)) /
           static_cast<double>(static_cast<std::int64_t>(denominator));
  }
  const Wide whole = numerator / denominator;
  const auto nearest = static_cast<double>(whole);
  if (magnitude(whole) < gapless) {
    return nearest +
           static_cast<double>(numerator % denominator) / static_cast<double>(denominator);
  }
  return static_cast<Wide>(nearest) > whole ? std::nextafter(nearest, -HUGE_VAL) : nearest;
}

Fraction::Fraction(Wide numerator, Wide denominator) {
  const Wide common = gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
  numerator_ = numerator / common;
  denominator_ = denominator / common;
}

Fraction Fraction::parse(std::string_view decimal) {
  std::string_view digits = decimal.substr(0, decimal.find_first_of("eE"));
  std::int64_t exponent = 0;
  if (digits.size() < decimal.size()) {
    std::string_view written = decimal.substr(digits.size() + 1);
    if (written.starts_with('+')) written.remove_prefix(1);
    int value = 0;
    if (std::from_chars(written.data(), written.data() + written.size(), value).ec != std::errc()) {
      throw NotExact::too_long();
    }
    exponent = value;
  }
  if (const std::size_t point = digits.find('.'); point != std::string_view::npos) {
    digits = digits.substr(0, digits.find_last_not_of('0') + 1);
    exponent -= static_cast<std::int64_t>(digits.size() - point - 1);
  }

  Wide whole = 0;
  for (const char digit : digits) {
    if (digit != '.') whole = checked_product(whole, 10) + (digit - '0');
  }
  Wide scale = 1;
  for (std::int64_t i = 0; i < magnitude(exponent); ++i) scale = checked_product(scale, 10);
  return exponent < 0 ? Fraction(whole, scale) : Fraction(checked_product(whole, scale));
}

Fraction Fraction::inverse() const {
  if (numerator_ == 0) throw NotExact("divides by 0");
  return {denominator_, numerator_};
}

std::optional<Fraction> Fraction::square_root() const {
  const std::optional<Wide> above = whole_root(numerator_);
  const std::optional<Wide> below = whole_root(denominator_);
  return above && below ? std::optional(Fraction(*above, *below)) : std::nullopt;
}

Fraction operator+(Fraction a, Fraction b) {
  const Wide common = gcd(a.denominator_, b.denominator_);
  return {checked_product(a.numerator_, b.denominator_ / common) +
              checked_product(b.numerator_, a.denominator_ / common),
          checked_product(a.denominator_, b.denominator_ / common)};
}

Fraction operator*(Fraction a, Fraction b) {
  const Fraction left(a.numerator_, b.denominator_);
  const Fraction right(b.numerator_, a.denominator_);
  return {checked_product(left.numerator_, right.numerator_),
          checked_product(left.denominator_, right.denominator_)};
}

/// By continued fractions, which cannot overflow.
bool operator<(Fraction a, Fraction b) {
  while (true) {
    const Wide a_whole = floor_div(a.numerator_, a.denominator_);
    const Wide b_whole = floor_div(b.numerator_, b.denominator_);
    if (a_whole != b_whole) return a_whole < b_whole;
    const Wide a_rest = a.numerator_ - a_whole * a.denominator_;
    const Wide b_rest = b.numerator_ - b_whole * b.denominator_;
    if (a_rest == 0 || b_rest == 0) return a_rest < b_rest;
    a = Fraction(std::exchange(b, Fraction(a.denominator_, a_rest)).denominator_, b_rest);
  }
}

}  // namespace leaper::formula
