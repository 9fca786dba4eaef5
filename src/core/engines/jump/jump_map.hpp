#pragma once

#include <array>

#include "engines/jump/lanes.hpp"
#include "leaper/grid.hpp"
#include "leaper/options.hpp"

namespace leaper::jump {

/// Tables of the squares where jumps stop, for all eight headings. Each is laid out so that a jump
/// is a scan of whole words. Together they take twenty bits a square.
class JumpMap {
 public:
  /// The tables for jumps along diagonal n. When the grid is cut into rows one square too long or
  /// too short, its diagonals become columns, which are then transposed.
  struct Diagonals {
    /// Where the next step is not legal.
    BitString blocked;
    /// Where a run on heading n, and on heading n + 1, ends on an open square.
    std::array<BitString, 2> turns;
    std::uint32_t stride = 0;
    std::int64_t length = 0;
  };

  explicit JumpMap(const Grid& grid, const Poll& poll = {});

  /// Applies the edits made since the last call, each in bounded time. Returns false if the grid's
  /// log no longer holds them all, and the tables must then be rebuilt.
  bool catch_up();

  Stop run(Cell from, unsigned heading) const {
    return lanes_[heading].run(lanes_[heading].position(from));
  }
  std::int64_t steps_to_stop(Cell from, unsigned heading) const {
    return lanes_[heading].steps_to_stop(lanes_[heading].position(from));
  }
  /// The result covers 56 steps, however few are asked for.
  DiagonalScan scan_diagonal(Cell from, unsigned n, int /*steps*/) const {
    const Diagonals& bits = diagonals_[n];
    const std::int64_t first = diagonal_position(n, from) + 1;
    return {bits.blocked.at_least_56_from(first),
            {bits.turns[0].at_least_56_from(first), bits.turns[1].at_least_56_from(first)}};
  }

  const Diagonals& diagonals(unsigned n) const { return diagonals_[n]; }
  std::int64_t diagonal_position(unsigned n, Cell cell) const {
    const auto position = static_cast<std::uint32_t>(lanes_[n & 2].position(cell));
    return position % diagonals_[n].stride * diagonals_[n].length + position / diagonals_[n].stride;
  }

  /// The 3x3 squares around a cell, row after row, a bit set for each open one.
  unsigned surroundings(Cell cell) const {
    const Lanes& rows = lanes_[0];
    const std::int64_t west = rows.position(cell) - 1;
    const auto three = [&](int dy) {
      return rows.open().at_least_56_from(west, dy * rows.lane_words()) & 7;
    };
    return static_cast<unsigned>(three(-1) | three(0) << 3 | three(1) << 6);
  }

 private:
  void build_diagonals(const Poll& poll);
  void set_open(Cell cell, bool open);
  bool finds_jump_point(unsigned heading, Cell cell) const { return run(cell, heading).is_open; }
  void set_turn(unsigned heading, Cell cell, bool turns);

  const Grid& grid_;
  std::uint64_t revision_;
  std::array<Lanes, 4> lanes_;
  std::array<Diagonals, 4> diagonals_;
};

}  // namespace leaper::jump
