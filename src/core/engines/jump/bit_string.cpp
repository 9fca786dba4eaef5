#include "engines/jump/bit_string.hpp"

#include "search/bit_block.hpp"

namespace leaper::jump {

BitString BitString::reversed() const {
  BitString result(words());
  for (std::int64_t i = 0; i < words(); ++i) {
    std::uint64_t bits = word(words() - 1 - i);
    bits = (bits & 0x5555'5555'5555'5555) << 1 | (bits >> 1 & 0x5555'5555'5555'5555);
    bits = (bits & 0x3333'3333'3333'3333) << 2 | (bits >> 2 & 0x3333'3333'3333'3333);
    bits = (bits & 0x0F0F'0F0F'0F0F'0F0F) << 4 | (bits >> 4 & 0x0F0F'0F0F'0F0F'0F0F);
    result.word(i) = __builtin_bswap64(bits);
  }
  return result;
}

BitString BitString::transposed(std::int64_t row_length) const {
  const std::int64_t column_words = column_length(row_length) / 64;
  BitString result(row_length * column_words);
  for (std::int64_t left = 0; left < row_length; left += 64) {
    for (std::int64_t down = 0; down < column_words; ++down) {
      BitBlock block;
      for (int y = 0; y < 64; ++y) block[y] = from((64 * down + y) * row_length + left);
      block = leaper::transposed(block);
      for (int x = 0; x < 64 && left + x < row_length; ++x)
        result.word((left + x) * column_words + down) = block[x];
    }
  }
  return result;
}

}  // namespace leaper::jump
