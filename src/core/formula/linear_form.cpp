// The value of a formula that can be proved. Floating point decides nothing here: where it could
// fall on the wrong side of a whole number, the two sides are compared in whole numbers.

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

#include "formula/formula.hpp"

namespace leaper::formula {
namespace {

/// A whole number of 384 bits, with the highest digit first, so that arrays compare as numbers do.
using Product = std::array<std::uint32_t, 12>;

Product product_of_all(std::initializer_list<__uint128_t> factors) {
  Product product{};
  product.back() = 1;
  for (__uint128_t factor : factors) {
    Product sum{};
    for (std::size_t shift = 0; factor != 0; ++shift, factor >>= 32) {
      std::uint64_t carry = 0;
      for (std::size_t i = sum.size() - shift; i-- > 0; carry >>= 32) {
        carry += std::uint64_t{product[i + shift]} * static_cast<std::uint32_t>(factor) + sum[i];
        sum[i] = static_cast<std::uint32_t>(carry);
      }
    }
    product = sum;
  }
  return product;
}

/// The real number scale · √(squared_slope · (dx² + dy²)).
class LineValue {
 public:
  LineValue(Fraction squared_slope, std::int64_t dx, std::int64_t dy, std::int64_t scale = 1)
      : squared_slope_(squared_slope),
        squared_length_(static_cast<__uint128_t>(Wide{dx} * dx) +
                        static_cast<__uint128_t>(Wide{dy} * dy)),
        scale_(scale),
        approximation_(
            static_cast<double>(scale) *
            std::sqrt(squared_slope.to_double() * static_cast<double>(squared_length_))) {}

  double approximation() const { return approximation_; }

  /// A binary search among the whole numbers within the approximation's error, which is under 8
  /// parts in 2^53. As a rule there is only one.
  Wide floor() const {
    constexpr double error = 0x1p-49;
    auto low = static_cast<Wide>(std::min(approximation_ * (1 - error), 0x1p124));
    auto high = static_cast<Wide>(std::min(approximation_ * (1 + error), 0x1p124));
    while (low < high) {
      const Wide middle = high - (high - low) / 2;
      if (square_of(middle) <= own_square()) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
  Wide ceil() const {
    if (approximation_ == 0) return 0;
    const Wide below = floor();
    const bool is_near = approximation_ * (1 - 0x1p-49) <= static_cast<double>(below);
    return is_near && square_of(below) == own_square() ? below : below + 1;
  }

 private:
  // Both squares are multiplied by the slope's denominator.
  Product square_of(Wide whole) const {
    const auto size = static_cast<__uint128_t>(whole);
    return product_of_all({size, size, static_cast<__uint128_t>(squared_slope_.denominator())});
  }
  Product own_square() const {
    return product_of_all({static_cast<__uint128_t>(Wide{scale_} * scale_), squared_length_,
                           static_cast<__uint128_t>(squared_slope_.numerator())});
  }

  Fraction squared_slope_;
  __uint128_t squared_length_;
  std::int64_t scale_;
  double approximation_;
};

Wide greatest_rounded(const StraightLines& lines, std::int64_t dx, std::int64_t dy) {
  return std::max(LineValue(lines.rounded_up, dx, dy).ceil(),
                  LineValue(lines.rounded_down, dx, dy).floor());
}

}  // namespace

double LinearForm::value(std::int64_t dx, std::int64_t dy) const {
  const double linear = to_double(numerator.run(dx, dy).whole, denominator);
  if (!lines) return linear;
  const LineValue line(lines->unrounded, dx, dy);
  return std::max(
      {linear, to_double(greatest_rounded(*lines, dx, dy), 1),
       std::clamp(line.approximation(), to_double(line.floor(), 1), to_double(line.ceil(), 1))});
}

Wide LinearForm::in_fixed_point(std::int64_t dx, std::int64_t dy, std::int64_t unit,
                                Wide most) const {
  const Wide above = std::max<Wide>(numerator.run(dx, dy).whole, 0);
  const Wide whole = above / denominator;
  const double fraction = to_double(above - whole * denominator, denominator);
  Wide units = std::min(whole, most) * unit + std::llround(fraction * static_cast<double>(unit));
  if (lines) {
    const Wide nearest = (LineValue(lines->unrounded, dx, dy, 2 * unit).floor() + 1) / 2;
    units = std::max({units, nearest, std::min(greatest_rounded(*lines, dx, dy), most) * unit});
  }
  return std::min(units, most * unit);
}

}  // namespace leaper::formula
