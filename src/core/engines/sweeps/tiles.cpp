#include "engines/sweeps/tiles.hpp"

#include <array>
#include <cstring>

namespace leaper::sweeps {
namespace {

std::size_t tiles_along(int squares) { return (squares + tile_side - 1) / tile_side; }

/// It stands in for every tile that has no labels.
constexpr auto blank_tile = [] {
  std::array<double, tile_area> labels{};
  for (double& label : labels) label = infinity;
  return labels;
}();

}  // namespace

// There is a spare place on every side of the map.
Tiles::Tiles(const StepCosts::Summary& map)
    : across_(tiles_along(map.width) + 2),
      tiles_of_map_(tiles_along(map.width) * tiles_along(map.height)),
      mark_bytes_(map.step_count > 8 ? 2 : 1),
      numbers_(across_ * (tiles_along(map.height) + 2), Usage::sparse) {}

int Tiles::find_or_add(Cell place) {
  int& number = numbers_[slot_of(place)];
  if (number == 0) {
    tiles_.push_back({place});
    number = size();
  }
  return number - 1;
}

void Tiles::allocate(int tile) {
  if (block_ < blocks_.size() && used_of_block_ == blocks_[block_].tiles) {
    ++block_;
    used_of_block_ = 0;
  }
  if (block_ == blocks_.size()) add_block();
  tiles_[tile].labels = blocks_[block_].memory.data() + doubles_per_tile() * used_of_block_++;
}

// A search starts on small blocks. It goes on to huge pages, which are quicker to map, unless the
// rest of the map would leave most of them unused.
void Tiles::add_block() {
  constexpr std::size_t small_tiles = 16;
  constexpr std::size_t small_blocks = 4;
  constexpr std::size_t large_size = (std::size_t{4} << 20) / sizeof(double);
  const std::size_t large_tiles = large_size / doubles_per_tile();
  if (blocks_.size() < small_blocks || capacity_ + large_tiles / 3 > tiles_of_map_) {
    blocks_.push_back({{small_tiles * doubles_per_tile(), Usage::sparse}, small_tiles});
  } else {
    blocks_.push_back({{large_size, Usage::dense}, large_tiles});
  }
  capacity_ += blocks_.back().tiles;
}

void Tiles::read_window(int tile, bool is_blank, Plane& window) const {
  const auto labels_at = [&](Step offset) -> const double* {
    const double* const found = labels(find(place(tile) + offset));
    return found && !(is_blank && offset == Step{0, 0}) ? found : blank_tile.data();
  };
  constexpr std::array first_rows{tile_side - margin, 0, 0};
  constexpr std::array end_rows{tile_side, tile_side, margin};
  int y = 0;
  for (int band = 0; band < 3; ++band) {
    const double* const left = labels_at({-1, band - 1}) + tile_side - margin;
    const double* const middle = labels_at({0, band - 1});
    const double* const right = labels_at({1, band - 1});
    for (int row = first_rows[band]; row < end_rows[band]; ++row, ++y) {
      const int first = row * tile_side;
      std::memcpy(window[y], left + first, margin * sizeof(double));
      std::memcpy(window[y] + margin, middle + first, tile_side * sizeof(double));
      std::memcpy(window[y] + margin + tile_side, right + first, margin * sizeof(double));
    }
  }
}

void Tiles::clear() {
  for (const Tile& tile : tiles_) numbers_[slot_of(tile.place)] = 0;
  tiles_.clear();
  block_ = used_of_block_ = 0;
}

}  // namespace leaper::sweeps
