#include "jump/jump_map.hpp"

#include <algorithm>

#include "board/grid_internals.hpp"
#include "search/bit_block.hpp"

namespace leaper {
namespace {

std::uint64_t reverse_bits(std::uint64_t bits) {
  bits = (bits & 0x5555'5555'5555'5555) << 1 | (bits >> 1 & 0x5555'5555'5555'5555);
  bits = (bits & 0x3333'3333'3333'3333) << 2 | (bits >> 2 & 0x3333'3333'3333'3333);
  bits = (bits & 0x0F0F'0F0F'0F0F'0F0F) << 4 | (bits >> 4 & 0x0F0F'0F0F'0F0F'0F0F);
  return __builtin_bswap64(bits);
}

// Two lanes of wall lie before and after the map, so no read near it leaves the array.
constexpr int frame = 2;

}  // namespace

Lanes::Lanes(std::vector<std::uint64_t> open, std::int64_t stride, std::int64_t origin,
             std::int64_t per_x, std::int64_t per_y)
    : open_(std::move(open)),
      stops_(open_.size(), ~std::uint64_t{0}),
      stride_(stride),
      origin_(origin),
      per_x_(per_x),
      per_y_(per_y) {
  for (std::int64_t word = 0; word < std::ssize(open_); ++word) find_stops(word);
}

Lanes Lanes::reversed() const {
  std::vector<std::uint64_t> open(open_.size());
  std::transform(open_.rbegin(), open_.rend(), open.begin(), reverse_bits);
  return {std::move(open), stride_, 64 * std::ssize(open_) - 1 - origin_, -per_x_, -per_y_};
}

void Lanes::find_stops(std::int64_t word) {
  const auto after_a_wall = [&](std::int64_t side) {
    return open_[side] & ~(open_[side] << 1 | open_[side - 1] >> 63);
  };
  stops_[word] = ~open_[word];
  if (open_[word] != 0) stops_[word] |= after_a_wall(word - stride_) | after_a_wall(word + stride_);
}

void Lanes::set_open(Cell cell, bool open) {
  const std::int64_t word = position(cell) / 64;
  const std::uint64_t bit = std::uint64_t{1} << position(cell) % 64;
  open_[word] = open ? open_[word] | bit : open_[word] & ~bit;
  for (const std::int64_t near : {word - stride_, word, word + stride_}) {
    find_stops(near);
    find_stops(near + 1);
  }
}

void JumpMap::catch_up() {
  const bool was_replayed = GridInternals::replay_edits(grid_, revision_, [&](Square square) {
    for (Lanes& lanes : lanes_) lanes.set_open(cell_of(square), grid_.is_open(square));
  });
  if (!was_replayed) rebuild();
  revision_ = GridInternals::revision(grid_);
}

void JumpMap::rebuild() {
  const std::int64_t width = grid_.width() + 2 * std::int64_t{frame};
  const std::int64_t height = grid_.height() + 2 * std::int64_t{frame};
  const std::int64_t across = (width + 63) / 64;
  const std::int64_t down = (height + 63) / 64;
  std::vector<std::uint64_t> rows(static_cast<std::size_t>(across * height));
  std::vector<std::uint64_t> columns(static_cast<std::size_t>(down * width));
  for (int y = 0; y < height; y += 64) {
    for (int x = 0; x < width; x += 64) {
      const BitBlock block = cut_block(grid_, {x - frame, y - frame});
      const BitBlock turned = transposed(block);
      for (int i = 0; i < 64 && y + i < height; ++i) rows[(y + i) * across + x / 64] = block[i];
      for (int i = 0; i < 64 && x + i < width; ++i) columns[(x + i) * down + y / 64] = turned[i];
    }
  }
  lanes_[0] = Lanes(std::move(rows), across, frame * (64 * across + 1), 1, 64 * across);
  lanes_[1] = Lanes(std::move(columns), down, frame * (64 * down + 1), 64 * down, 1);
  lanes_[2] = lanes_[0].reversed();
  lanes_[3] = lanes_[1].reversed();
  revision_ = GridInternals::revision(grid_);
}

}  // namespace leaper
