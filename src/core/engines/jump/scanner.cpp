#include "engines/jump/scanner.hpp"

#include <bit>
#include <limits>

#include "search/bit_block.hpp"

// A run stops at a wall, on the first square past the end of a wall beside it, and at a forced
// stop.

namespace leaper::jump {
namespace {

constexpr std::int64_t no_forced_stop = std::numeric_limits<std::int32_t>::max();
constexpr int set_up_work = 4;  // in the time of one word

/// Where runs along columns stop on entering a row.
constexpr std::uint64_t stops_in_columns(std::uint64_t row_before, std::uint64_t row) {
  const std::uint64_t past_a_wall = row & ~row_before;
  return ~row | past_a_wall << 1 | past_a_wall >> 1;
}

}  // namespace

std::int64_t Scanner::steps_to_forced_stop(Cell from, unsigned heading) const {
  const LaneLayout lanes(grid(), heading);
  if (!lanes.has_forced_stops()) return no_forced_stop;
  return LaneLayout::forced_stop_spacing - lanes.position(from) % LaneLayout::forced_stop_spacing;
}

Stop Scanner::run(Cell from, unsigned heading) {
  work_ += set_up_work;
  const auto [dx, dy] = compass[heading];
  const std::int64_t forced_stop = steps_to_forced_stop(from, heading);
  const std::int64_t steps = std::min(forced_stop, dy == 0 ? along_row(from, dx, forced_stop)
                                                           : along_column(from, dy, forced_stop));
  return {steps, grid().is_open(square_of(ahead(from, heading, static_cast<int>(steps))))};
}

std::int64_t Scanner::along_row(Cell from, int dx, std::int64_t limit) {
  // Each word begins with the last square of the one before.
  for (int steps = 0; steps < limit; steps += 63) {
    work_ += 3;
    const int left = dx > 0 ? from.x + steps : from.x - steps - 63;
    std::uint64_t stops = ~cut_row(grid(), {left, from.y});
    for (const int side : {-1, 1}) {
      const std::uint64_t open = cut_row(grid(), {left, from.y + side});
      stops |= open & ~(dx > 0 ? open << 1 : open >> 1);
    }
    const int before_stop = dx > 0 ? std::countr_zero(stops >> 1) : std::countl_zero(stops << 1);
    if (before_stop < 63) return steps + before_stop + 1;
  }
  return limit;
}

std::int64_t Scanner::along_column(Cell from, int dy, std::int64_t limit) {
  std::uint64_t before = cut_row(grid(), {from.x - 1, from.y});
  for (int steps = 1;; ++steps, ++work_) {
    const std::uint64_t open = cut_row(grid(), {from.x - 1, from.y + dy * steps});
    if ((stops_in_columns(before, open) & 2) != 0 || steps == limit) return steps;
    before = open;
  }
}

DiagonalScan Scanner::scan_diagonal(Cell from, unsigned n, int steps) {
  DiagonalScan scan{};
  const unsigned across = (n + n % 2) % 4;  // of headings n and n + 1, the one along a row
  int length = 0;
  while (length < steps && scan.blocked == 0) {
    const std::uint64_t bit = std::uint64_t{1} << length;
    const Cell at = ahead(from, 4 + n, ++length);
    if (run(at, across).is_open) scan.turns[n % 2] |= bit;
    if ((graph_.legal_unit_steps(at) >> (4 + n) & 1) == 0) scan.blocked = bit;
  }
  scan.turns[1 - n % 2] = turns_into_columns(from, n, length);
  return scan;
}

// The columns lie side by side in one word, so one pass over the rows follows all their runs.
std::uint64_t Scanner::turns_into_columns(Cell from, unsigned n, int length) {
  const auto [dx, dy] = compass[4 + n];
  const unsigned heading = n | 1;
  const int left = dx > 0 ? from.x : from.x - 63;
  const auto bit_of = [right = dx > 0](int step) { return right ? step : 63 - step; };
  const std::int64_t last_row = LaneLayout(grid(), heading).has_forced_stops()
                                    ? length + LaneLayout::forced_stop_spacing
                                    : no_forced_stop;

  std::uint64_t turns = (std::uint64_t{1} << length) - 1;
  std::uint64_t running = 0;
  std::uint64_t before = 0;
  for (int row = 1; row <= length || (running != 0 && row <= last_row); ++row, ++work_) {
    const std::uint64_t open = cut_row(grid(), {left, from.y + dy * row});
    // Only a run that meets a wall before any other stop finds no jump point.
    for (std::uint64_t walls = running & ~open; walls != 0; walls &= walls - 1) {
      const int step = bit_of(std::countr_zero(walls));
      if (row - step <= steps_to_forced_stop(ahead(from, 4 + n, step), heading))
        turns ^= std::uint64_t{1} << (step - 1);
    }
    running &= ~stops_in_columns(before, open);
    if (row <= length) running |= std::uint64_t{1} << bit_of(row);
    before = open;
  }
  return turns;
}

}  // namespace leaper::jump
