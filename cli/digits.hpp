#pragma once

// Costs as text, fast enough for a field of millions. Each function returns the end of what it
// wrote, and may scribble up to `longest_cost` characters from where it began.

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <vector>

namespace leaper::cli {

constexpr std::size_t longest_cost = 64;

/// The four digits of each number below 10,000, a byte each, in the order in which they are read.
inline constexpr auto four_digits = [] {
  std::array<std::uint32_t, 10'000> table{};
  for (std::uint32_t n = 0; n < table.size(); ++n)
    table[n] = n / 1000 | n / 100 % 10 << 8 | n / 10 % 10 << 16 | n % 10 << 24;
  return table;
}();

/// Writes a number from -1 to 9,999,999, in at least so many digits, and the character after it.
/// It takes one store and no branch.
inline char* write_digits(char* out, std::int32_t number, int least, char after) {
  const std::uint32_t size = std::abs(number);
  const std::uint64_t sign = (number >> 31) & ('-' ^ '0');
  const std::uint64_t digits = four_digits[size / 10'000] >> 8 |
                               std::uint64_t{four_digits[size % 10'000]} << 24 | sign << 40;
  const unsigned zeros = std::countr_zero(digits | std::uint64_t{1} << (56 - 8 * least)) / 8U;
  const std::uint64_t zeros_and_after = 0x30'3030'3030'3030 | static_cast<std::uint64_t>(after)
                                                                  << 56;
  const std::uint64_t text = (digits ^ zeros_and_after) >> 8 * zeros;
  static_assert(std::endian::native == std::endian::little);
  std::memcpy(out, &text, sizeof text);
  return out + (8 - zeros);
}

/// How many digits a cost that is not whole gets.
enum class Digits { as_format_cost, all };

/// Writes a cost, which is -1 or at least 0, and the character after it.
inline char* write_cost(char* out, double cost, Digits digits, char after) {
  if (cost < 1e7) [[likely]] {
    const auto whole = static_cast<std::int32_t>(cost);
    if (whole >= cost) return write_digits(out, whole, 1, after);
    // The difference is exact and the product errs by under 10^-9, so only a near tie is in doubt.
    const double millionths = (cost - whole) * 1e6 + 0.5;
    const auto rounded = static_cast<std::int32_t>(millionths);
    if (digits != Digits::all && cost >= 0.1 && rounded < 1'000'000 &&
        std::abs(millionths - rounded - 0.5) < 0.499999) [[likely]] {
      return write_digits(write_digits(out, whole, 1, '.'), rounded, 6, after);
    }
  }
  char* const last = out + longest_cost - 1;
  const bool needs_exponent = cost >= 1e21;  // as a hike up a cliff does
  if (cost == std::floor(cost) && !needs_exponent) {
    out = std::to_chars(out, last, cost, std::chars_format::fixed, 0).ptr;
  } else if (digits == Digits::all || needs_exponent) {
    out = std::to_chars(out, last, cost).ptr;
  } else {
    const auto form = cost < 0.1 ? std::chars_format::general : std::chars_format::fixed;
    out = std::to_chars(out, last, cost, form, 6).ptr;
  }
  *out = after;
  return out + 1;
}

/// The finished text of -1 and the small whole costs, which is three times as quick to copy.
class SmallCosts {
 public:
  static constexpr int end = 1 << 15;

  SmallCosts(Digits digits, char after) : digits_(digits), after_(after), texts_(end + 1) {
    for (int cost = -1; cost < end; ++cost) {
      Text& text = texts_[cost + 1];
      text.back() = static_cast<char>(write_digits(text.data(), cost, 1, after) - text.data());
    }
  }

  /// As write_cost(), and for any cost.
  char* write(char* out, double cost) const {
    if (cost >= end || static_cast<int>(cost) < cost) return write_cost(out, cost, digits_, after_);
    const Text& text = texts_[static_cast<int>(cost) + 1];
    const char size = text.back();
    std::memcpy(out, text.data(), text.size());
    return out + size;
  }

 private:
  using Text = std::array<char, 8>;  // the last is its size

  Digits digits_;
  char after_;
  std::vector<Text> texts_;
};

}  // namespace leaper::cli
