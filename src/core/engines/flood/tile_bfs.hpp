#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "engines/flood/tile_queue.hpp"
#include "engines/flood/tiles.hpp"
#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::flood {

/// Breadth-first search a tile at a time, for any piece whose moves stay within the next tile.
///
/// Invariant: the queue holds the rest of one level and then what is known of the next, with at
/// most one entry a tile in each. Level n is the squares n moves from the nearest source.
class TileBfs {
 public:
  /// Takes time in proportion to the grid. The sources must be open.
  TileBfs(const Grid& grid, const Moves& moves, std::span<const Cell> sources);

  const TileLayout& layout() const { return layout_; }

  /// Calls visit(tile, squares, level) for the squares of each level in turn, until it returns
  /// false. Calls expect(tile) one level before squares arrive from another tile, which leaves time
  /// to prefetch.
  void run(auto visit, auto expect, const Poll& poll) {
    for (bool goes_on = true; goes_on && !queue_.empty();) {
      if (poll) poll();
      queue_.make_room();
      if (kind_ == Kind::orthogonal) goes_on = run_a_stage<Kind::orthogonal>(visit, expect);
      if (kind_ == Kind::thin_walls) goes_on = run_a_stage<Kind::thin_walls>(visit, expect);
      if (kind_ == Kind::leaps) goes_on = run_a_stage<Kind::leaps>(visit, expect);
    }
  }

 private:
  /// The moves are orthogonal on a grid without thin walls, orthogonal among them, or any others.
  enum class Kind { orthogonal, thin_walls, leaps };

  /// The squares of a tile that have a thin wall to their right, and those that have one below.
  struct ThinWalls {
    Bits right;
    Bits below;
  };

  struct Tile {
    Bits unseen;
    std::uint32_t entry;  // the number of its latest entry in the queue
    int level;            // of that entry, or -1
  };

  /// The part of one move that lands in one of the nine tiles around.
  struct Part {
    Bits from;
    int rotation;
    int neighbour;
    int corner;  // which diagonal's corner rule applies; 4 for none
  };

  static std::vector<Part> parts_of(const Moves& moves);
  static Kind kind_of(const Grid& grid, const Moves& moves);
  /// Cuts bits that are laid out as the grid's rows into tiles, and calls store(tile, bits) for
  /// each.
  void cut_rows(const Grid& grid, auto word_at, auto store) const;
  void fill_tiles(const Grid& grid);

  /// Runs until the queue needs room or it is time to poll, and returns false if the visitor did.
  /// One loop serves all levels, because in a maze a level has only a few entries and its end is
  /// hard to predict.
  template <Kind Steps>
  [[gnu::noinline]] bool run_a_stage(auto visit, auto expect) {
    // As locals, in a loop that never grows the queue, these stay in registers.
    TileQueue queue = std::move(queue_);
    Tile* const tiles = tiles_.data();
    const std::int64_t stride = layout_.stride();

    constexpr int entries_per_stage = 1 << 16;
    for (int left = entries_per_stage; left > 0 && !queue.empty() && queue.has_room(); --left) {
      const TileQueue::Entry entry = queue.pop();
      const Bits front = entry.squares;
      if (!visit(entry.tile, front, entry.level)) return false;
      Tile* const here = tiles + entry.tile;

      const auto offer = [&](std::int64_t offset, Bits squares) {
        enqueue(queue, here[offset],
                {squares & here[offset].unseen, static_cast<int>(entry.tile + offset),
                 entry.level + 1});
      };
      // Most moves stay within their tile, so most offers to another are empty.
      const auto offer_if_any = [&](std::int64_t offset, Bits squares) {
        if ((squares & here[offset].unseen) == 0) return;
        offer(offset, squares);
        expect(entry.tile + offset);
      };
      if constexpr (Steps == Kind::orthogonal) {
        offer(0, step_within<1, 0>(front) | step_within<-1, 0>(front) | step_within<0, 1>(front) |
                     step_within<0, -1>(front));
        offer_if_any(-stride, step_across<0, -1>(front));
        offer_if_any(-1, step_across<-1, 0>(front));
        offer_if_any(1, step_across<1, 0>(front));
        offer_if_any(stride, step_across<0, 1>(front));
      } else if constexpr (Steps == Kind::thin_walls) {
        // A thin wall is stored with the square left of it or above it, whichever way a step goes.
        const ThinWalls* const walls = thin_walls_.data() + entry.tile;
        const Bits rightward = front & ~walls->right;
        const Bits downward = front & ~walls->below;
        offer(0, step_within<1, 0>(rightward) | (step_within<-1, 0>(front) & ~walls->right) |
                     step_within<0, 1>(downward) | (step_within<0, -1>(front) & ~walls->below));
        offer_if_any(-stride, step_across<0, -1>(front) & ~walls[-stride].below);
        offer_if_any(-1, step_across<-1, 0>(front) & ~walls[-1].right);
        offer_if_any(1, step_across<1, 0>(rightward));
        offer_if_any(stride, step_across<0, 1>(downward));
      } else {
        const std::array<Bits, 9> landed = spread(entry.tile, front);
#pragma GCC unroll 9
        for (int i = 0; i < 9; ++i) offer_if_any((i / 3 - 1) * stride + i % 3 - 1, landed[i]);
      }
    }
    queue_ = std::move(queue);
    return true;
  }

  /// The squares must be unseen. They join their tile's entry for that level, if it has one.
  static void enqueue(TileQueue& queue, Tile& tile, TileQueue::Entry entry) {
    tile.unseen ^= entry.squares;
    if (tile.level == entry.level) {
      queue[tile.entry].squares |= entry.squares;
    } else {
      tile.entry = queue.next_number();
      tile.level = entry.level | -static_cast<int>(entry.squares == 0);
      queue.push(entry);
    }
  }

  /// Returns the squares that one move reaches, for each of the nine tiles around, row after row.
  std::array<Bits, 9> spread(int index, Bits front) const;

  TileLayout layout_;
  Kind kind_;
  CornerCutting corner_cutting_;
  ZeroedArray<Tile> tiles_;
  ZeroedArray<Bits> open_;  // for the corner rule, and so not for orthogonal moves
  ZeroedArray<ThinWalls> thin_walls_;
  std::vector<Part> parts_;
  TileQueue queue_;
};

}  // namespace leaper::flood
