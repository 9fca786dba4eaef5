#include "engines/corridors/dead_ends.hpp"

#include <algorithm>

#include "board/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/corridors/dead_ends.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaper::corridors::HWY_NAMESPACE {

using Word = std::uint64_t;
namespace hn = hwy::HWY_NAMESPACE;

/// Fills in the last square of each dead end in rows[0..63], and returns how many rows changed. It
/// also reads the row before and the row after.
int fill_once(const Word* HWY_RESTRICT rows, const Word* HWY_RESTRICT kept,
              Word* HWY_RESTRICT result) {
  const hn::CappedTag<Word, 8> words;
  auto unchanged = hn::Zero(words);
  for (std::size_t y = 0; y < 64; y += hn::Lanes(words)) {
    const auto here = hn::LoadU(words, rows + y);
    const auto north = hn::LoadU(words, rows + y - 1);
    const auto south = hn::LoadU(words, rows + y + 1);
    const auto west = hn::ShiftLeft<1>(here);
    const auto east = hn::ShiftRight<1>(here);
    const auto two_open = hn::Or(hn::Or(hn::And(north, south), hn::And(west, east)),
                                 hn::And(hn::Or(north, south), hn::Or(west, east)));
    const auto open = hn::And(here, hn::Or(two_open, hn::LoadU(words, kept + y)));
    hn::StoreU(open, words, result + y);
    unchanged = hn::Sub(unchanged, hn::VecFromMask(words, hn::Eq(open, here)));
  }
  return 64 - static_cast<int>(hn::GetLane(hn::SumOfLanes(words, unchanged)));
}

}  // namespace leaper::corridors::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaper::corridors {

void fill_dead_ends(BitBlock& block, BitBlock kept) {
  for (std::uint64_t& row : kept) row |= 0x8000'0000'0000'0001;
  kept.front() = kept.back() = ~std::uint64_t{0};

  std::array<std::uint64_t, 66> even{};
  std::array<std::uint64_t, 66> odd{};
  std::copy(block.begin(), block.end(), &even[1]);
  const auto fill = LEAPER_DISPATCH(fill_once);
  // The last few dead ends are long, and walking them is faster than filling them in.
  constexpr int fewest_rows = 3;
  while (fill(&even[1], kept.data(), &odd[1]) >= fewest_rows) fill(&odd[1], kept.data(), &even[1]);
  std::copy_n(&odd[1], block.size(), block.begin());
}

}  // namespace leaper::corridors
#endif
