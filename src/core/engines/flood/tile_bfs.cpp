#include "engines/flood/tile_bfs.hpp"

#include <algorithm>

#include "board/cost.hpp"
#include "board/grid_internals.hpp"
#include "exact/known_pieces.hpp"

namespace leaper::flood {

TileBfs::TileBfs(const Grid& grid, const Moves& moves, std::span<const Cell> sources)
    : layout_(grid),
      kind_(kind_of(grid, moves)),
      corner_cutting_(moves.corner_cutting()),
      tiles_(layout_.size(), Usage::dense),
      open_(kind_ == Kind::leaps ? layout_.size() : 0, Usage::dense),
      thin_walls_(kind_ == Kind::thin_walls ? layout_.size() : 0, Usage::dense),
      parts_(parts_of(moves)) {
  fill_tiles(grid);
  for (const Cell source : sources) {
    const int index = layout_.of(source);
    queue_.make_room();
    enqueue(queue_, tiles_[index], {bit_of(source) & tiles_[index].unseen, index, 0});
  }
}

TileBfs::Kind TileBfs::kind_of(const Grid& grid, const Moves& moves) {
  if (!is_orthogonal(moves)) return Kind::leaps;
  return grid.has_thin_walls() ? Kind::thin_walls : Kind::orthogonal;
}

void TileBfs::cut_rows(const Grid& grid, auto word_at, auto store) const {
  for (int tile_y = 0; tile_y < layout_.down(); ++tile_y) {
    for (int word = 0; word * 8 < layout_.across(); ++word) {
      std::array<Bits, 8> rows{};
      for (int y = 0; y < 8 && tile_y * 8 + y < grid.height(); ++y)
        rows[y] = word_at(tile_y * 8 + y, word);
      const std::array<Bits, 8> tiles = cut_into_tiles(rows);
      for (int x = 0; x < 8 && word * 8 + x < layout_.across(); ++x)
        store(layout_.at(word * 8 + x, tile_y), tiles[x]);
    }
  }
}

void TileBfs::fill_tiles(const Grid& grid) {
  const auto open_word = [&](int y, int word) { return grid.row(y)[word]; };
  cut_rows(grid, open_word, [&](int index, Bits open) {
    tiles_[index] = {open, 0, -1};
    if (kind_ == Kind::leaps) open_[index] = open;
  });
  if (kind_ != Kind::thin_walls) return;

  const std::span<const Bits> words = GridInternals::thin_wall_words(grid);
  const std::size_t words_per_row = grid.row(0).size();
  const auto right_word = [&](int y, int word) { return words[2 * (y * words_per_row + word)]; };
  const auto below_word = [&](int y, int word) {
    return words[2 * (y * words_per_row + word) + 1];
  };
  cut_rows(grid, right_word, [&](int index, Bits walls) { thin_walls_[index].right = walls; });
  cut_rows(grid, below_word, [&](int index, Bits walls) { thin_walls_[index].below = walls; });
}

std::vector<TileBfs::Part> TileBfs::parts_of(const Moves& moves) {
  std::vector<Part> parts;
  for (const auto [dx, dy] : moves.steps()) {
    std::array<Bits, 9> landing_in{};
    for (int bit = 0; bit < 64; ++bit) {
      landing_in[(bit / 8 + dy + 8) / 8 * 3 + (bit % 8 + dx + 8) / 8] |= Bits{1} << bit;
    }
    const int corner = is_unit_diagonal({dx, dy}) ? (dy + 1) + (dx + 1) / 2 : 4;
    for (int i = 0; i < 9; ++i) {
      if (landing_in[i] != 0)
        parts.push_back({landing_in[i], (8 * dy + dx - 8 * (i % 3 - 1)) & 63, i, corner});
    }
  }
  return parts;
}

std::array<Bits, 9> TileBfs::spread(int index, Bits front) const {
  const int stride = layout_.stride();
  // The squares whose neighbour on each side is open.
  const Bits open = open_[index];
  const std::array<Bits, 2> west_east{
      step_within<1, 0>(open) | step_across<1, 0>(open_[index - 1]),
      step_within<-1, 0>(open) | step_across<-1, 0>(open_[index + 1])};
  const std::array<Bits, 2> north_south{
      step_within<0, 1>(open) | step_across<0, 1>(open_[index - stride]),
      step_within<0, -1>(open) | step_across<0, -1>(open_[index + stride])};
  std::array<Bits, 5> movers{front, front, front, front, front};
  for (int corner = 0; corner < 4; ++corner) {
    if (corner_cutting_ == CornerCutting::none)
      movers[corner] &= west_east[corner % 2] & north_south[corner / 2];
    if (corner_cutting_ == CornerCutting::one)
      movers[corner] &= west_east[corner % 2] | north_south[corner / 2];
  }

  std::array<Bits, 9> landed{};
  for (const Part& part : parts_)
    landed[part.neighbour] |= std::rotl(movers[part.corner] & part.from, part.rotation);
  return landed;
}

}  // namespace leaper::flood
