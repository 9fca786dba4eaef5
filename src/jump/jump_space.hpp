#pragma once

#include <algorithm>
#include <limits>

#include "board/grid_internals.hpp"
#include "jump/jump_map.hpp"
#include "search/task.hpp"

namespace leaper {

/// East, south, west and north; then the diagonals, 4 + n lying between n and the next.
constexpr std::array<Step, 8> compass{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// A square, and the heading on which a route arrived there.
class JumpPoint {
 public:
  static constexpr unsigned at_rest = 8;

  JumpPoint() = default;
  JumpPoint(Cell cell, unsigned heading)
      : bits_(static_cast<std::uint64_t>(cell.y) << 32 | static_cast<std::uint64_t>(cell.x) << 8 |
              heading) {}

  Cell cell() const {
    return {static_cast<int>(static_cast<std::uint32_t>(bits_) >> 8),
            static_cast<int>(bits_ >> 32)};
  }
  unsigned heading() const { return bits_ & 0xFF; }
  bool operator==(const JumpPoint& other) const { return cell() == other.cell(); }

 private:
  std::uint64_t bits_ = 0;
};

/// The headings worth taking from a square, as bits, by the heading of arrival and the
/// surroundings. A square that the one before reaches as cheaply, diagonal first, is left to it.
inline constexpr auto onward_headings = [] {
  std::array<std::array<std::uint8_t, 512>, 9> table{};
  for (unsigned around = 0; around < 512; ++around) {
    const auto is_open = [&](Step step) {
      return (around >> (4 + 3 * step.dy + step.dx) & 1) != 0;
    };
    unsigned legal = 0;
    for (unsigned h = 0; h < 8; ++h)
      legal |= can_step(is_open, CornerCutting::none, compass[h]) ? 1U << h : 0;
    table[JumpPoint::at_rest][around] = static_cast<std::uint8_t>(legal);
    for (unsigned h = 0; h < 4; ++h) {
      const unsigned right = (h + 1) % 4;
      const unsigned left = (h + 3) % 4;
      unsigned straight = 1U << h;
      if (!is_open(compass[4 + right])) straight |= 1U << right | 16U << h;
      if (!is_open(compass[4 + (h + 2) % 4])) straight |= 1U << left | 16U << left;
      table[h][around] = static_cast<std::uint8_t>(legal & straight);
      table[4 + h][around] = static_cast<std::uint8_t>(legal & (1U << h | 1U << right | 16U << h));
    }
  }
  return table;
}();

/// Jump point search (Harabor and Grastien, 2011 and 2014) as a space for the best-first loop.
///
/// Invariant: some cheapest route takes its diagonal steps as early as it can, and so turns only
/// where a wall beside it ends. A successor is such a square, reached by diagonal steps and then
/// straight ones; or any square on the way, which merely puts off the rest of the jump.
struct JumpSpace {
  using Node = JumpPoint;
  using Cost = std::int64_t;

  const JumpMap& map;
  const Task& task;

  bool is_goal(JumpPoint point) const { return task.is_goal(point.cell()); }

  void for_each_successor(JumpPoint point, auto visit) const {
    const Cell cell = point.cell();
    const unsigned onward = onward_headings[point.heading()][map.surroundings(cell)];
    for (unsigned left = onward & 15; left != 0; left &= left - 1)
      jump_straight(cell, std::countr_zero(left), visit);
    for (unsigned left = onward >> 4; left != 0; left &= left - 1)
      jump_diagonally(cell, std::countr_zero(left), visit);
  }

 private:
  static Cell ahead(Cell cell, unsigned heading, int steps) {
    return {cell.x + compass[heading].dx * steps, cell.y + compass[heading].dy * steps};
  }

  void jump_straight(Cell cell, unsigned heading, auto visit) const {
    const Lanes& lanes = map.lanes(heading);
    const std::int64_t position = lanes.position(cell);
    Lanes::Stop stop = lanes.run(position);
    for (const Cell goal : task.goals) {
      const std::int64_t steps = lanes.position(goal) - position;
      if (static_cast<std::uint64_t>(steps) < static_cast<std::uint64_t>(stop.steps))
        stop = {static_cast<int>(steps), true};
    }
    if (stop.is_open)
      visit({ahead(cell, heading, stop.steps), heading}, stop.steps * straight_length);
  }

  /// The first step must be legal.
  void jump_diagonally(Cell cell, unsigned first, auto visit) const {
    const unsigned second = (first + 1) % 4;
    const Step step = compass[4 + first];
    const Lanes& one = map.lanes(first);
    const Lanes& other = map.lanes(second);
    std::int64_t in_one = one.position(cell);
    std::int64_t in_other = other.position(cell);
    Cost cost = 0;
    for (int left = steps_before_a_pause(cell, step);;) {
      cell = cell + step;
      cost += diagonal_length;
      if (--left == 0) return visit({cell, 4 + first}, cost);

      const Lanes::Stop a = one.run(in_one += one.offset(step));
      const Lanes::Stop b = other.run(in_other += other.offset(step));
      if (a.is_open) visit({ahead(cell, first, a.steps), first}, cost + a.steps * straight_length);
      if (b.is_open)
        visit({ahead(cell, second, b.steps), second}, cost + b.steps * straight_length);
      if ((one.open_from(in_one + 1) & other.open_from(in_other + 1) &
           one.open_from(in_one + one.offset(step)) & 1) == 0)
        return;
    }
  }

  /// A diagonal pauses in line with a goal, where a straight jump may find it. One that leads away
  /// pauses soon, as the search will often end before it is needed.
  int steps_before_a_pause(Cell cell, Step step) const {
    int least = std::numeric_limits<int>::max();
    for (const Cell goal : task.goals) {
      const int steps = std::min((goal.x - cell.x) * step.dx, (goal.y - cell.y) * step.dy);
      least = std::min(least, steps > 0 ? steps : 32);
    }
    return least;
  }
};

}  // namespace leaper
