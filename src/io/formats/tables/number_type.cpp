#include "formats/tables/number_type.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace leaper::formats {
namespace {

/// IEEE 754 binary16: a sign, five bits of exponent and ten of fraction.
double from_half(std::uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  double value = std::ldexp(exponent == 0 ? 2 * fraction : 1024 + fraction, exponent - 25);
  if (exponent == 31) value = fraction == 0 ? HUGE_VAL : std::nan("");
  return bits >> 15 ? -value : value;
}

}  // namespace

void NumberType::decode(const char* bytes, std::size_t stride, std::span<double> row) const {
  const auto as = [&]<class Number>(Number /*type*/) {
    for (double& value : row) {
      std::array<char, sizeof(Number)> copy;
      std::memcpy(copy.data(), bytes, copy.size());
      if (big_endian) std::reverse(copy.begin(), copy.end());
      // Emscripten's library has no std::bit_cast.
      value = static_cast<double>(__builtin_bit_cast(Number, copy));
      bytes += stride;
    }
  };
  static_assert(std::endian::native == std::endian::little);
  if (kind == 'f' && size > 2) return size == 4 ? as(float{}) : as(double{});
  const bool is_signed = kind == 'i';
  if (size == 1) is_signed ? as(std::int8_t{}) : as(std::uint8_t{});
  if (size == 2) is_signed ? as(std::int16_t{}) : as(std::uint16_t{});
  if (size == 4) is_signed ? as(std::int32_t{}) : as(std::uint32_t{});
  if (size == 8) is_signed ? as(std::int64_t{}) : as(std::uint64_t{});
  if (kind != 'f') return;
  for (double& value : row) value = from_half(static_cast<std::uint64_t>(value));
}

}  // namespace leaper::formats
