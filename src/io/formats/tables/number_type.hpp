#pragma once

#include <cstddef>
#include <span>

namespace leaper::formats {

/// How a binary file stores its numbers.
struct NumberType {
  /// 'u' for unsigned, 'i' for signed and 'f' for floating.
  char kind = 'u';
  /// 1, 2, 4 or 8 bytes. A floating number has at least 2.
  std::size_t size = 1;
  bool big_endian = false;

  /// Fills the row with the numbers that begin every `stride` bytes.
  void decode(const char* bytes, std::size_t stride, std::span<double> row) const;
};

}  // namespace leaper::formats
