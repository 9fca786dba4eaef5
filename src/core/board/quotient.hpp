#pragma once

// Conversions between exact integer costs and doubles. They use no long double, whose precision
// differs from one processor to another, so every system gets the same bits.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "board/cost.hpp"

namespace leaper::inline board {

/// The double nearest to `dividend / divisor`. The divisor must be positive.
inline double nearest_quotient(WideCost dividend, std::int64_t divisor) {
  const auto size = static_cast<__uint128_t>(dividend < 0 ? -dividend : dividend);
  const auto high = static_cast<std::uint64_t>(size >> 64);
  const int dividend_bits = high != 0 ? 128 - std::countl_zero(high)
                                      : 64 - std::countl_zero(static_cast<std::uint64_t>(size));
  const int divisor_bits = 64 - std::countl_zero(static_cast<std::uint64_t>(divisor));
  if (dividend_bits <= 53 && divisor_bits <= 53)  // both are exact as doubles
    return static_cast<double>(static_cast<std::int64_t>(dividend)) / static_cast<double>(divisor);

  // The shift leaves a quotient of 62 or 63 bits, of which a double keeps 53. Setting the last bit
  // for a remainder tells "just above halfway" from "exactly halfway", so the conversion rounds as
  // it would the true quotient.
  const int shift = 62 - dividend_bits + divisor_bits;
  const __uint128_t above = size << std::max(shift, 0);
  const __uint128_t below = static_cast<__uint128_t>(divisor) << std::max(-shift, 0);
  const __uint128_t quotient = above / below;
  const std::int64_t bits =
      static_cast<std::int64_t>(quotient) | (quotient * below != above ? 1 : 0);
  // Emscripten's library has no std::bit_cast.
  const auto two_to_minus_shift =
      __builtin_bit_cast(double, static_cast<std::uint64_t>(1023 - shift) << 52);
  return static_cast<double>(dividend < 0 ? -bits : bits) * two_to_minus_shift;
}

/// `value * multiplier`, rounded down. Both must be positive and below 2^63.
inline WideCost floor_of_product(double value, std::int64_t multiplier) {
  int exponent = 0;
  const auto significand = static_cast<std::int64_t>(std::frexp(value, &exponent) * 0x1p53);
  const WideCost product = WideCost{significand} * multiplier;
  const int shift = exponent - 53;
  return shift >= 0 ? product << shift : product >> std::min(-shift, 127);
}

}  // namespace leaper::inline board
