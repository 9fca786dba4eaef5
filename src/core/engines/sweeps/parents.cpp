#include "engines/sweeps/parents.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace leaper::sweeps {
namespace {

void mark_every_tile(Sweeps& search, ThreadTeam& team, const Poll& poll) {
  constexpr int tiles_between_polls = 512;
  const Tiles& tiles = search.tiles();
  for (int first = 0; first < tiles.size(); first += tiles_between_polls) {
    if (poll) poll();
    team.run(std::min(tiles_between_polls, tiles.size() - first), [&](int thread, int i) {
      if (tiles.labels(first + i)) search.mark(first + i, thread);
    });
  }
}

/// For each square of a tile, a bit for each step that leaves the tile.
constexpr auto steps_out_of_tile = [] {
  std::array<std::uint16_t, tile_area> leaving{};
  for (int index = 0; index < tile_area; ++index) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const Cell to = Cell{index % tile_side, index / tile_side} + steps[i];
      if (std::min(to.x, to.y) < 0 || std::max(to.x, to.y) >= tile_side) leaving[index] |= 1U << i;
    }
  }
  return leaving;
}();

/// A breadth-first search along marked steps. A square that it takes keeps only the mark of the
/// step from its parent. That parent has been expanded, so no square is taken twice.
template <int StepCount>
class ParentSearch {
 public:
  ParentSearch(const Tiles& tiles, StartNumbers* numbers, const Poll& poll)
      : tiles_(tiles), numbers_(numbers), poll_(poll) {}

  void run(std::span<const Cell> starts) {
    for (; number_ < std::ssize(starts); ++number_) {
      const Cell start = starts[number_];
      const int tile = tiles_.find(Tiles::place_of(start));
      const int index = Tiles::index_in_tile(start);
      if (numbers_ && numbers_->get(tile, index) >= 0) continue;
      take(tile, index, 0);
      layer_.push_back(arrival(tile, index, 0));
      if (numbers_) spread();
    }
    spread();
  }

 private:
  /// A tile, the index of a square in it, and the step that leads there, all in one word.
  using Arrival = std::int64_t;

  static Arrival arrival(std::int64_t tile, int index, int step) {
    return tile << 32 | index << 16 | step;
  }
  static int tile_of(Arrival at) { return static_cast<int>(at >> 32); }
  static int index_of(Arrival at) { return static_cast<int>(at >> 16 & 0xffff); }
  static int step_of(Arrival at) { return static_cast<int>(at & 0xffff); }

  static unsigned is_marked(const std::uint8_t* mark, int step) {
    return mark[step / 8 * std::ptrdiff_t{tile_area}] >> step % 8 & 1U;
  }

  void take(int tile, int index, unsigned marked_steps) {
    std::uint8_t* const mark = tiles_.marks(tile) + index;
    mark[0] = static_cast<std::uint8_t>(marked_steps);
    if (StepCount > 8) mark[tile_area] = static_cast<std::uint8_t>(marked_steps >> 8);
    if (numbers_) numbers_->set(tile, index, number_);
  }

  // Listing a layer's children and taking them are two loops, as each then has few branches.
  void spread() {
    constexpr std::size_t squares_between_polls = 1 << 16;
    while (!layer_.empty()) {
      children_.resize(std::max(children_.size(), StepCount * layer_.size()));
      Arrival* end = children_.data();
      for (const Arrival at : layer_) end = list_children(tile_of(at), index_of(at), end);
      since_poll_ += layer_.size();
      layer_.clear();
      for (const Arrival at : std::span(children_.data(), end)) {
        if (!is_marked(tiles_.marks(tile_of(at)) + index_of(at), step_of(at))) continue;
        take(tile_of(at), index_of(at), 1U << step_of(at));
        layer_.push_back(at);
      }
      if (since_poll_ < squares_between_polls || !poll_) continue;
      since_poll_ = 0;
      poll_();
    }
  }

  /// Returns the new end of the list.
  Arrival* list_children(int tile, int index, Arrival* end) const {
    const std::uint8_t* const marks = tiles_.marks(tile);
    const unsigned leaving = steps_out_of_tile[index] % (1U << StepCount);
#pragma GCC unroll 16
    for (int i = 0; i < StepCount; ++i) {
      if ((leaving >> i & 1) != 0) [[unlikely]] {
        end = list_child_in_next_tile(tile, index, i, end);
        continue;
      }
      const int child = index + steps[i].dy * tile_side + steps[i].dx;
      *end = arrival(tile, child, i);
      end += is_marked(marks + child, i);
    }
    return end;
  }

  Arrival* list_child_in_next_tile(int tile, int index, int step, Arrival* end) const {
    const auto tiles_on = [](int at) { return (at >= tile_side ? 1 : 0) - (at < 0 ? 1 : 0); };
    const Cell to = Cell{index % tile_side, index / tile_side} + steps[step];
    const Step side{tiles_on(to.x), tiles_on(to.y)};
    const int next = tiles_.find(tiles_.place(tile) + side);
    if (!tiles_.labels(next)) return end;
    const int child = (to.y - side.dy * tile_side) * tile_side + to.x - side.dx * tile_side;
    *end = arrival(next, child, step);
    return end + is_marked(tiles_.marks(next) + child, step);
  }

  const Tiles& tiles_;
  StartNumbers* numbers_;
  const Poll& poll_;
  std::int64_t number_ = 0;
  std::size_t since_poll_ = 0;
  std::vector<Arrival> layer_;
  std::vector<Arrival> children_;
};

}  // namespace

StartNumbers::StartNumbers(int tiles, std::size_t starts)
    : bytes_(static_cast<std::size_t>(std::bit_width(starts) + 7) / 8),
      numbers_(bytes_ * tile_area * tiles, Usage::dense) {}

void choose_parents(Sweeps& search, std::span<const Cell> starts, StartNumbers* numbers,
                    ThreadTeam& team, const Poll& poll) {
  mark_every_tile(search, team, poll);
  const int step_count = search.map().step_count;
  if (step_count == 4) return ParentSearch<4>(search.tiles(), numbers, poll).run(starts);
  if (step_count == 8) return ParentSearch<8>(search.tiles(), numbers, poll).run(starts);
  ParentSearch<16>(search.tiles(), numbers, poll).run(starts);
}

}  // namespace leaper::sweeps
