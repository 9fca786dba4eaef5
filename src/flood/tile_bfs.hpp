#pragma once

#include <array>
#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "flood/tiles.hpp"
#include "leaper/moves.hpp"
#include "search/zeroed_array.hpp"

namespace leaper {

/// Breadth-first search a tile at a time, for any piece whose moves stay within the next tile.
///
/// Invariant: before level n, the `pending` squares of the listed tiles are exactly the squares
/// n moves from the nearest source.
class TileBfs {
 public:
  static bool serves(const Moves& moves);

  /// Takes time in proportion to the grid. The sources must be open.
  TileBfs(const Grid& grid, const Moves& moves, std::span<const Cell> sources);

  const TileLayout& layout() const { return layout_; }

  /// Calls visit(tile, squares, level) for the squares of each level in turn, until it says false.
  template <class Visit>
  void run(Visit visit) {
    if (is_orthogonal_) {
      run(visit,
          [this](int index, Bits front, int*& top) { spread_orthogonally(index, front, top); });
    } else {
      run(visit, [this](int index, Bits front, int*& top) { spread(index, front, top); });
    }
  }

 private:
  struct alignas(32) Tile {
    Bits open;
    Bits unseen;
    std::array<Bits, 2> pending;  // by the parity of the level
  };

  /// The part of one move that lands in one of the nine tiles around.
  struct Part {
    Bits from;
    int rotation;
    int neighbour;
    int corner;  // which diagonal's corner rule applies; 4 for none
  };

  void run(auto visit, auto spread_from) {
    std::size_t size = lists_[0].size();
    for (level_ = 0; size > 0; ++level_) {
      const int* const list = lists_[level_ & 1].data();
      std::vector<int>& next = lists_[~level_ & 1];
      if (next.size() <= 9 * size) next.resize(18 * size);
      int* top = next.data();
      for (const int index : std::span(list, size)) {
        const Bits front = std::exchange(tiles_[index].pending[level_ & 1], 0);
        if (!visit(index, front, level_)) return;
        spread_from(index, front, top);
      }
      size = top - next.data();
    }
  }

  /// Adds squares to the next level, and lists their tile if they are its first.
  void offer(int index, Bits squares, int*& top) {
    Tile& tile = tiles_[index];
    Bits& pending = tile.pending[~level_ & 1];
    squares &= tile.unseen;
    if (squares == 0) return;
    *top = index;
    top += pending == 0 ? 1 : 0;
    tile.unseen ^= squares;
    pending |= squares;
  }

  void spread_orthogonally(int index, Bits front, int*& top) {
    offer(index - layout_.stride(), step_across<0, -1>(front), top);
    offer(index - 1, step_across<-1, 0>(front), top);
    offer(index,
          step_within<1, 0>(front) | step_within<-1, 0>(front) | step_within<0, 1>(front) |
              step_within<0, -1>(front),
          top);
    offer(index + 1, step_across<1, 0>(front), top);
    offer(index + layout_.stride(), step_across<0, 1>(front), top);
  }

  void spread(int index, Bits front, int*& top);

  TileLayout layout_;
  ZeroedArray<Tile> tiles_;
  bool is_orthogonal_;
  CornerCutting corner_cutting_;
  std::vector<Part> parts_;
  std::array<std::vector<int>, 2> lists_;
  int level_ = 0;
};

}  // namespace leaper
