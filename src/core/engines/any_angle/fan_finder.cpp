#include "engines/any_angle/fan_finder.hpp"

#include <algorithm>
#include <bit>

namespace leaper::any_angle {
namespace {

constexpr int lowest_level = 3;

std::uint64_t block_key(int level, std::int64_t x, std::int64_t y) {
  return static_cast<std::uint64_t>(level) << 48 | (x >> level) << 24 | y >> level;
}

}  // namespace

void FanFinder::widen(FanId fan, Cell corner, Step quadrant, Step reach) {
  if (fan >= boxes_.size()) boxes_.resize(fan + 1);
  Box& box = boxes_[fan];
  box.corner = corner;
  box.quadrant = quadrant;
  box.reach = {std::max(box.reach.dx, reach.dx), std::max(box.reach.dy, reach.dy)};
  if (!box.is_waiting) waiting_.push_back(fan);
  box.is_waiting = true;
}

void FanFinder::file(FanId fan) {
  Box& box = boxes_[fan];
  box.is_waiting = false;
  const unsigned side = std::max({box.reach.dx, box.reach.dy, 0}) + 1;
  const int level = std::max(32 - std::countl_zero(side), lowest_level);
  if (level <= box.level) return;
  box.level = static_cast<std::int16_t>(level);
  blocks_[block_key(level, box.corner.x, box.corner.y)].push_back(fan);
  highest_level_ = std::max(highest_level_, level);
}

Step FanFinder::offset_of(Square square, FanId fan) const {
  const Box& box = boxes_[fan];
  const Cell cell = cell_of(square);
  return {box.quadrant.dx > 0 ? cell.x - box.corner.x : box.corner.x - 1 - cell.x,
          box.quadrant.dy > 0 ? cell.y - box.corner.y : box.corner.y - 1 - cell.y};
}

std::vector<FanId> FanFinder::fans_that_may_see(Square square) {
  for (const FanId fan : waiting_) file(fan);
  waiting_.clear();

  std::vector<FanId> fans;
  const auto look_in = [&](int level, Square within) {
    if (within.x < 0 || within.y < 0) return;
    const auto block = blocks_.find(block_key(level, within.x, within.y));
    if (block == blocks_.end()) return;
    for (const FanId fan : block->second) {
      const auto [across, down] = offset_of(square, fan);
      const Box& box = boxes_[fan];
      // A box that has grown is also still listed at its earlier levels.
      if (box.level == level && across >= -1 && across <= box.reach.dx && down >= -1 &&
          down <= box.reach.dy)
        fans.push_back(fan);
    }
  };
  for (int level = lowest_level; level <= highest_level_; ++level) {
    look_in(level, square);
    for (const auto [dx, dy] : compass)
      look_in(level, square + Step{dx * (1 << level), dy * (1 << level)});
  }
  return fans;
}

}  // namespace leaper::any_angle
