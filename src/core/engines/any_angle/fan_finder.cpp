#include "engines/any_angle/fan_finder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace leaper::any_angle {
namespace {

constexpr int lowest_level = 3;

std::uint64_t block_key(int level, Cell cell) {
  constexpr std::int64_t above_zero = 4 * Grid::max_side;
  return static_cast<std::uint64_t>(level) << 48 | (cell.x + above_zero) >> level << 24 |
         (cell.y + above_zero) >> level;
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

void FanFinder::forget(FanId fan) {
  unfile(fan);
  boxes_[fan].reach = {};
  boxes_[fan].is_waiting = false;
}

Cell FanFinder::Box::top_left() const {
  const int before = (1 << level) - 1;
  return {corner.x - (quadrant.dx > 0 ? 1 : before), corner.y - (quadrant.dy > 0 ? 1 : before)};
}

void FanFinder::file(FanId fan) {
  Box& box = boxes_[fan];
  if (!std::exchange(box.is_waiting, false)) return;
  const unsigned side = std::max(box.reach.dx, box.reach.dy) + 2;
  const int level = std::max(32 - std::countl_zero(side - 1), lowest_level);
  if (level == box.level) return;
  unfile(fan);
  box.level = static_cast<std::int16_t>(level);
  blocks_[block_key(level, box.top_left())].push_back({fan, box.top_left()});
  highest_level_ = std::max(highest_level_, level);
}

void FanFinder::unfile(FanId fan) {
  Box& box = boxes_[fan];
  if (box.level == 0) return;
  std::erase_if(blocks_[block_key(box.level, box.top_left())],
                [&](const Filed& filed) { return filed.fan == fan; });
  box.level = 0;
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

  const Cell cell = cell_of(square);
  std::vector<FanId> fans;
  const auto look_in = [&](int level, Cell within) {
    const auto block = blocks_.find(block_key(level, within));
    if (block == blocks_.end()) return;
    for (const auto [fan, top_left] : block->second) {
      if (((cell.x - top_left.x) | (cell.y - top_left.y)) >> level != 0) continue;
      const auto [across, down] = offset_of(square, fan);
      if (across <= boxes_[fan].reach.dx && down <= boxes_[fan].reach.dy) fans.push_back(fan);
    }
  };
  for (int level = lowest_level; level <= highest_level_; ++level) {
    const int side = 1 << level;
    for (const Step back : {Step{}, Step{side, 0}, Step{0, side}, Step{side, side}})
      look_in(level, cell + -back);
  }
  return fans;
}

}  // namespace leaper::any_angle
