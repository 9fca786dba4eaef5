#include "flood/dead_ends.hpp"

#include <algorithm>
#include <cstdlib>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "flood/dead_ends.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaper::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Walls up the last square of each dead end in rows[0..63], and tells how many rows changed.
/// Squares beyond the left and right ends of a row count as open.
int wall_up_once(const Bits* HWY_RESTRICT rows, const Bits* HWY_RESTRICT kept,
                 Bits* HWY_RESTRICT result) {
  const hn::CappedTag<Bits, 8> words;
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

}  // namespace leaper::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaper {

HWY_EXPORT(wall_up_once);

BlockRows block_without_dead_ends(const Grid& grid, Cell block, const std::array<Cell, 2>& ends) {
  // With the row above and the row below, which stay as they are.
  std::array<Bits, 66> rows{};
  const int top = block.y * 64 - 1;
  for (int y = std::max(top, 0); y < std::min<std::int64_t>(top + 66, grid.height()); ++y) {
    rows[y - top] = grid.row(y)[block.x];
  }
  BlockRows kept;
  kept.fill(Bits{1} | Bits{1} << 63);
  for (const Cell end : ends) {
    if (end.x / 64 == block.x && end.y / 64 == block.y) kept[end.y % 64] |= Bits{1} << end.x % 64;
  }
  static const int fewest = getenv("FEW") ? atoi(getenv("FEW")) : 4;
  const auto wall_up = HWY_DYNAMIC_DISPATCH(wall_up_once);
  std::array<Bits, 66> other = rows;
  while (wall_up(&rows[1], kept.data(), &other[1]) >= fewest &&
         wall_up(&other[1], kept.data(), &rows[1]) >= fewest) {
  }
  BlockRows result;
  std::copy_n(&rows[1], 64, result.begin());
  return result;
}

}  // namespace leaper
#endif
