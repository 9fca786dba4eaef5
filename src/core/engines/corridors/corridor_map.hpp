#pragma once

#include <array>
#include <bit>
#include <cstdlib>
#include <optional>

#include "search/bit_block.hpp"
#include "search/page_table.hpp"

namespace leaper::corridors {

// A heading here is an index into the first four steps of the compass. Its lowest bit is the axis,
// and `heading ^ 2` is the opposite heading.

/// A square where a route has a choice or an end, and the corridor by which it was reached.
struct Junction {
  Cell place;
  int first_heading = 0;
  int last_heading = 0;

  Cell cell() const { return place; }
  friend bool operator==(Junction a, Junction b) { return a.place == b.place; }
};

/// A view of a grid as corridors between junctions, for one query. A block of the grid is copied
/// only when a walk reaches it, so a query costs what it explores and always sees the latest edits.
class CorridorMap {
 public:
  explicit CorridorMap(const Grid& grid);

  /// Forgets the last query. Both ends count as junctions.
  void begin(Cell start, Cell goal);

  /// Returns a bit for each heading that leads to an open square. A filled dead end has none.
  unsigned exits(Cell cell) { return exits(block_of(cell), cell); }

  /// Walks from a square to the next junction, calling walked(heading, steps) on the way. Returns
  /// nothing at a dead end. A long corridor is split by extra junctions, so that a search does not
  /// walk far down one corridor while the goal lies near, down another.
  std::optional<Junction> follow(Cell cell, int first_heading, auto walked) {
    std::int64_t length = 0;
    const auto count = [&](int heading, std::int64_t steps) {
      length += steps;
      walked(heading, steps);
    };
    for (int heading = first_heading;;) {
      cell = cell + compass[heading];
      count(heading, 1);
      const Block& block = block_of(cell);
      const unsigned onward = exits(block, cell) & ~(1U << (heading ^ 2));
      if ((onward & (onward - 1)) != 0 || cell == ends_[0] || cell == ends_[1])
        return Junction{cell, first_heading, heading};
      if (onward == 0) return std::nullopt;
      if (length >= longest_corridor) return Junction{cell, first_heading, heading};
      heading = std::countr_zero(onward);
      if (!block.holds_an_end) take_bends(block, cell, heading, count);
    }
  }

 private:
  /// A block covers 62x62 squares, and also holds a border of one square from its neighbours.
  static constexpr int owned = 62;
  static constexpr int longest_corridor = 512;

  struct Block {
    std::array<BitBlock, 2> lines;  // the rows, and the columns
    Cell corner;
    bool holds_an_end;
  };

  /// Follows a corridor round its bends, a whole straight stretch at a time, and stops one square
  /// before anything that is not a bend. Rows and columns alternate, so its branches are easy to
  /// predict.
  static void take_bends(const Block& block, Cell& cell, int& heading, auto walked) {
    std::int64_t axis = heading & 1;
    std::int64_t back = heading >> 1;
    std::int64_t along = axis == 0 ? cell.x - block.corner.x : cell.y - block.corner.y;
    std::int64_t across = axis == 0 ? cell.y - block.corner.y : cell.x - block.corner.x;
    for (;; axis ^= 1) {
      const std::uint64_t* const line = &block.lines[axis][across];
      const std::uint64_t through = line[0] << 1 & line[0] >> 1;
      const std::uint64_t stops =
          ~through | (line[-1] | line[1]);  // never 0, as the border stops it
      const std::uint64_t bends = ~through & (line[-1] ^ line[1]) & 0x7FFF'FFFF'FFFF'FFFE;
      const std::int64_t ahead = __builtin_ctzll(stops & ~std::uint64_t{1} << along);
      const std::int64_t behind = __builtin_clzll(stops & ~(~std::uint64_t{0} << along)) ^ 63;
      const std::int64_t stop = (ahead & (back - 1)) | (behind & -back);
      const std::int64_t steps = std::abs(stop - along);
      heading = static_cast<int>(axis + 2 * back);
      if ((bends >> stop & 1) == 0) {
        walked(heading, steps - 1);
        along = stop + 2 * back - 1;
        break;
      }
      walked(heading, steps);
      back = static_cast<std::int64_t>(line[-1] >> stop & 1);
      along = across;
      across = stop;
    }
    if (axis == 1) std::swap(along, across);
    cell = block.corner + Step{static_cast<int>(along), static_cast<int>(across)};
  }

  static unsigned exits(const Block& block, Cell cell) {
    const std::uint64_t* const row = &block.lines[0][cell.y - block.corner.y];
    const auto is_open = [x = cell.x - block.corner.x, row](int dx, int dy) {
      return static_cast<unsigned>(row[dy] >> (x + dx) & 1);
    };
    return is_open(0, 0) *
           (is_open(1, 0) | is_open(0, 1) << 1 | is_open(-1, 0) << 2 | is_open(0, -1) << 3);
  }

  const Block& block_of(Cell cell) {
    const Cell place{cell.x / owned, cell.y / owned};
    return blocks_.at(place.y * blocks_across_ + place.x,
                      [this, place](Block& block) { load(block, place); });
  }
  void load(Block& block, Cell place) const;

  const Grid& grid_;
  std::size_t blocks_across_;
  PageTable<Block> blocks_;
  std::array<Cell, 2> ends_;
};

}  // namespace leaper::corridors
