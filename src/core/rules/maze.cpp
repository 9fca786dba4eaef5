#include "rules/maze.hpp"

#include <fmt/format.h>

namespace leaper::rules {

Maze::Maze(const Grid& grid, const Moves& moves)
    : grid_(grid),
      moves_(moves),
      rows_(static_cast<int>(grid.height())),
      straight_(moves.is_octile() ? straight_length : 1),
      is_mean_(moves.step_cost() == StepCost::mean) {}

Maze::Maze(const Map& map) : Maze(map.grid, map.moves) {
  check_rules(map.rules);
  if (map.levels < 1 || grid_.height() % map.levels != 0) {
    throw Error(fmt::format("a grid of {} rows cannot hold {} levels of one size", grid_.height(),
                            map.levels));
  }
  if (!map.marks.empty() && map.marks.size() != size()) {
    throw Error(fmt::format("the map has {} marks for {} squares; give one a square, or none",
                            map.marks.size(), size()));
  }
  map_ = &map;
  rules_ = map.rules;
  roles_ = Roles(rules_);
  marks_ = map.marks;
  levels_ = static_cast<int>(map.levels);
  rows_ /= levels_;
}

std::vector<Square> Maze::squares_marked(const MarkSet& wanted) const {
  std::vector<Square> squares;
  for (std::size_t index = 0; wanted.any() && index < marks_.size(); ++index) {
    if (wanted[marks_[index]]) squares.push_back(square_at(index));
  }
  return squares;
}

Terrain Maze::terrain(Square square) const {
  if (map_) return map_->terrain(square);
  return grid_.is_open(square) ? Terrain::open : Terrain::wall;
}

std::uint64_t Maze::magma_word(Square first) const {
  return map_ ? map_->magma.word_at(first) & ~grid_.row(first.y)[first.x / 64] : 0;
}

std::uint64_t Maze::rock_word(Square first) const {
  const std::uint64_t other = map_ ? map_->magma.word_at(first) | map_->unknown.word_at(first) |
                                         map_->near_wall.word_at(first)
                                   : 0;
  return ~(grid_.row(first.y)[first.x / 64] | other);
}

bool Maze::has_equal_moves() const {
  const Weight least = GridInternals::least_weight(grid_);
  const bool pays_one_somewhere = rules_.breaks > 0 || !rules_.portal.empty();
  return least == GridInternals::greatest_weight(grid_) && !moves_.is_octile() && !rules_.slide &&
         rules_.turn_cost.value_or(0) == 0 && (least == unit_weight || !pays_one_somewhere);
}

}  // namespace leaper::rules
