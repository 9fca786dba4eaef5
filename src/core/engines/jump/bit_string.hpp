#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace leaper::jump {

/// A row of bits that can be read a word at a time from any position.
class BitString {
 public:
  BitString() = default;
  explicit BitString(std::int64_t words) : words_(static_cast<std::size_t>(words) + 2) {}

  std::int64_t words() const { return std::ssize(words_) - 2; }
  std::uint64_t& word(std::int64_t index) { return words_[static_cast<std::size_t>(index)]; }
  std::uint64_t word(std::int64_t index) const { return words_[static_cast<std::size_t>(index)]; }

  bool test(std::int64_t position) const {
    return (word(position >> 6) >> (position & 63) & 1) != 0;
  }
  void set(std::int64_t position, bool value) {
    word(position >> 6) ^= static_cast<std::uint64_t>(test(position) != value) << (position & 63);
  }

  /// How far the next set bit lies beyond a position. There must be one.
  std::int64_t distance_to_next(std::int64_t position) const {
    std::int64_t distance = 1;
    std::uint64_t bits = at_least_56_from(position + 1);
    while (bits == 0) [[unlikely]] bits = at_least_56_from(position + (distance += 56));
    return distance + std::countr_zero(bits);
  }

  /// Reads at least 56 bits in one load, starting `words` words past a position. The higher bits
  /// that it does not reach are zeros.
  std::uint64_t at_least_56_from(std::int64_t position, std::int64_t words = 0) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(words_.data()) + (position >> 3) + 8 * words,
                sizeof bits);
    return bits >> (position & 7);
  }

  /// Reads 64 bits from any position. Bits beyond either end are zeros.
  std::uint64_t from(std::int64_t position) const {
    const auto at = [&](std::int64_t index) {
      return index >= 0 && index < words() ? word(index) : 0;
    };
    return at(position >> 6) >> (position & 63) | at((position >> 6) + 1) << 1 << (~position & 63);
  }

  BitString reversed() const;

  /// Cuts the bits into rows of this length and lists them by columns, each of column_length().
  BitString transposed(std::int64_t row_length) const;
  std::int64_t column_length(std::int64_t row_length) const {
    return (words() + row_length - 1) / row_length * 64;
  }

 private:
  std::vector<std::uint64_t> words_;  // and two more, for reads near the end
};

}  // namespace leaper::jump
