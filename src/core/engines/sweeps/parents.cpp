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

/// For each column of a tile, and then for each row, a bit for each step that does not leave it
/// that way.
constexpr auto steps_inside = [] {
  std::array<std::array<unsigned, tile_side>, 2> inside{};
  for (int at = 0; at < tile_side; ++at) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const auto bit_if_inside = [&](int change) {
        return at + change >= 0 && at + change < tile_side ? 1U << i : 0;
      };
      inside[0][at] |= bit_if_inside(steps[i].dx);
      inside[1][at] |= bit_if_inside(steps[i].dy);
    }
  }
  return inside;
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
      const Node node{tiles_.find(Tiles::place_of(start)), start.x % tile_side,
                      start.y % tile_side};
      if (numbers_ && numbers_->get(node.tile, node.index()) >= 0) continue;
      take(node, 0);
      if (numbers_) spread();
    }
    spread();
  }

 private:
  /// A square, by its place in a tile.
  struct Node {
    int tile;
    int x;
    int y;

    int index() const { return y * tile_side + x; }
  };

  static bool is_marked(const std::uint8_t* mark, int step) {
    return (mark[step / 8 * tile_area] >> step % 8 & 1) != 0;
  }

  void take(Node node, unsigned marked_steps) {
    std::uint8_t* const mark = tiles_.marks(node.tile) + node.index();
    mark[0] = static_cast<std::uint8_t>(marked_steps);
    if (StepCount > 8) mark[tile_area] = static_cast<std::uint8_t>(marked_steps >> 8);
    if (numbers_) numbers_->set(node.tile, node.index(), number_);
    next_layer_.push_back(node);
  }

  void spread() {
    constexpr std::int64_t squares_between_polls = 1 << 16;
    while (!next_layer_.empty()) {
      layer_.swap(next_layer_);
      next_layer_.clear();
      for (const Node node : layer_) {
        if (++expanded_ % squares_between_polls == 0 && poll_) poll_();
        expand(node);
      }
    }
  }

  void expand(Node node) {
    // The steps that stay in the tile are tested without a branch. A square near the edge reads
    // its own mark for the others, and ignores it.
    const unsigned inside = steps_inside[0][node.x] & steps_inside[1][node.y];
    const std::uint8_t* const mark = tiles_.marks(node.tile) + node.index();
    unsigned children = 0;
#pragma GCC unroll 16
    for (int i = 0; i < StepCount; ++i) {
      const std::ptrdiff_t offset =
          (steps[i].dy * tile_side + steps[i].dx) * static_cast<int>(inside >> i & 1);
      children |= (is_marked(mark + offset, i) ? 1U : 0U) << i;
    }
    for (children &= inside; children != 0; children &= children - 1) {
      const int i = std::countr_zero(children);
      take({node.tile, node.x + steps[i].dx, node.y + steps[i].dy}, 1U << i);
    }
    for (unsigned outside = ~inside % (1U << StepCount); outside != 0; outside &= outside - 1)
      try_leaving_tile(node, std::countr_zero(outside));
  }

  void try_leaving_tile(Node node, int step) {
    const auto tiles_on = [](int at) { return (at >= tile_side ? 1 : 0) - (at < 0 ? 1 : 0); };
    const Cell to = Cell{node.x, node.y} + steps[step];
    const Step side{tiles_on(to.x), tiles_on(to.y)};
    const Node child{tiles_.find(tiles_.place(node.tile) + side), to.x - side.dx * tile_side,
                     to.y - side.dy * tile_side};
    if (tiles_.labels(child.tile) && is_marked(tiles_.marks(child.tile) + child.index(), step))
      take(child, 1U << step);
  }

  const Tiles& tiles_;
  StartNumbers* numbers_;
  const Poll& poll_;
  std::int64_t number_ = 0;
  std::int64_t expanded_ = 0;
  std::vector<Node> layer_;
  std::vector<Node> next_layer_;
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
