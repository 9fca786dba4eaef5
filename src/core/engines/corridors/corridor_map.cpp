#include "engines/corridors/corridor_map.hpp"

#include "engines/corridors/dead_ends.hpp"

namespace leaper::corridors {

CorridorMap::CorridorMap(const Grid& grid)
    : grid_(grid),
      blocks_across_(static_cast<std::size_t>(grid.width() / owned + 1)),
      blocks_(blocks_across_ * static_cast<std::size_t>(grid.height() / owned + 1)) {}

void CorridorMap::begin(Cell start, Cell goal) {
  blocks_.clear();
  ends_ = {start, goal};
}

void CorridorMap::load(Block& block, Cell place) const {
  block.corner = {place.x * owned - 1, place.y * owned - 1};
  block.holds_an_end = false;
  BitBlock kept{};
  for (const Cell end : ends_) {
    if (Cell{end.x / owned, end.y / owned} != place) continue;
    block.holds_an_end = true;
    kept[end.y - block.corner.y] |= std::uint64_t{1} << (end.x - block.corner.x);
  }
  block.lines[0] = cut_block(grid_, block.corner);
  fill_dead_ends(block.lines[0], kept);
  block.lines[1] = transposed(block.lines[0]);
}

}  // namespace leaper::corridors
