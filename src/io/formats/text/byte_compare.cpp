#include "formats/text/byte_compare.hpp"

#include <bit>
#include <cstring>

// Highway compiles this file once for each instruction set.
#include "board/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formats/text/byte_compare.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaper::formats::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, 64>;

/// One bit a lane, the first lane lowest.
HWY_INLINE std::uint64_t bits_of(hn::Mask<Bytes> mask) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t bits = 0;
  hn::StoreMaskBits(Bytes{}, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

bool compare_words(const char* text, std::size_t size, const CommonSymbols& common,
                   std::uint64_t* open, std::uint64_t* rare) {
  const Bytes tag;
  const auto open_0 = hn::Set(tag, common.open[0]);
  const auto open_1 = hn::Set(tag, common.open[1]);
  const auto wall_0 = hn::Set(tag, common.wall[0]);
  const auto wall_1 = hn::Set(tag, common.wall[1]);
  const std::size_t words = (size + 63) / 64;
  std::uint64_t any_rare = 0;
  std::uint64_t last_rare = 0;
  for (std::size_t word = 0; word < words; ++word, text += 64) {
    std::uint64_t opens = 0;
    std::uint64_t walls = 0;
    for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(tag)) {
      const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(text) + lane);
      opens |= bits_of(hn::Or(hn::Eq(bytes, open_0), hn::Eq(bytes, open_1))) << lane;
      walls |= bits_of(hn::Or(hn::Eq(bytes, wall_0), hn::Eq(bytes, wall_1))) << lane;
    }
    open[word] = opens;
    any_rare |= last_rare;
    rare[word] = last_rare = ~(opens | walls);
  }
  rare[words - 1] = last_rare & ~std::uint64_t{0} >> (words * 64 - size);
  return (any_rare | rare[words - 1]) != 0;
}

}  // namespace leaper::formats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaper::formats {

bool compare_bytes(const char* text, std::size_t size, const CommonSymbols& common,
                   std::uint64_t* open, std::uint64_t* rare) {
  return LEAPER_DISPATCH(compare_words)(text, size, common, open, rare);
}

}  // namespace leaper::formats
#endif
