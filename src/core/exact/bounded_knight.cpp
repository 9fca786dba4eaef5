#include "exact/bounded_knight.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "exact/integers.hpp"
#include "exact/knight_formula.hpp"

namespace leaper::inline exact {
namespace {

constexpr std::array<Step, 8> knight_steps{
    {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}};

/// While an offset is this large, the greedy move is the first of a shortest route.
constexpr std::int64_t far_offset = 6;
/// Squares nearer than that are this many moves apart at most, if they are joined at all.
constexpr std::int64_t most_near_moves = 5;

/// The way to the goal, seen along the axis on which it is farther.
class Bearing {
 public:
  Bearing(const Board& board, Square from, Square to)
      : upright_(magnitude(to.y - from.y) > magnitude(to.x - from.x)),
        along_(upright_ ? to.y - from.y : to.x - from.x),
        across_(upright_ ? to.x - from.x : to.y - from.y),
        sideways_(across_ < 0 ? -1 : 1) {
    if (!board.contains(from + greedy_step())) sideways_ = -sideways_;
  }

  std::int64_t along() const { return magnitude(along_); }
  std::int64_t across() const { return magnitude(across_); }
  /// The step two squares along and one across. It goes toward the goal or, if level with it, to a
  /// side that has room.
  Step greedy_step() const { return step(2, 1); }
  Step step(int along, int across) const {
    const int forward = along_ < 0 ? -along : along;
    return upright_ ? Step{across * sideways_, forward} : Step{forward, across * sideways_};
  }

 private:
  bool upright_;
  std::int64_t along_;
  std::int64_t across_;
  int sideways_;
};

/// Takes greedy moves, many at a time, until the goal is near.
void approach(const Board& board, Square to, Path& path) {
  for (Bearing way(board, path.back(), to); way.along() >= far_offset;
       way = Bearing(board, path.back(), to)) {
    const Step step = way.greedy_step();
    const std::int64_t allowed = (way.along() - far_offset) / 2 + 1;
    if (way.across() == 0) {
      allowed > 1 ? path.append_zigzag(step, allowed / 2) : path.append(step);
    } else if (way.across() < way.along() || way.along() < far_offset + 3) {
      path.append(step, std::clamp<std::int64_t>(way.along() - way.across(), 1,
                                                 std::min(allowed, way.across())));
    } else {
      // On the diagonal each pair of greedy moves gains 3 both ways. They commute, and any order
      // keeps between the two ends.
      const std::int64_t pairs = (way.along() - far_offset) / 3;
      path.append(step, pairs);
      path.append(way.step(1, 2), pairs);
    }
  }
}

/// Tries every route of just this many moves. On success, `steps` gains its moves, last first.
// NOLINTNEXTLINE(misc-no-recursion): it goes most_near_moves deep
bool arrives(const Board& board, Square from, Square to, std::int64_t moves,
             std::vector<Step>& steps) {
  const auto [dx, dy] = absolute_offset(from, to);
  if (knight::exact(dx, dy) > moves) return false;
  if (moves == 0) return true;
  for (const Step step : knight_steps) {
    if (board.contains(from + step) && arrives(board, from + step, to, moves - 1, steps)) {
      steps.push_back(step);
      return true;
    }
  }
  return false;
}

}  // namespace

Path bounded_knight_route(const Board& board, Square from, Square to) {
  Path path(from);
  if (std::min(board.width(), board.height()) > 1) approach(board, to, path);

  const Square near = path.back();
  std::vector<Step> steps;
  for (std::int64_t moves = (near.x ^ near.y ^ to.x ^ to.y) & 1; moves <= most_near_moves;
       moves += 2) {
    if (!arrives(board, near, to, moves, steps)) continue;
    std::for_each(steps.rbegin(), steps.rend(), [&](Step step) { path.append(step); });
    return path;
  }
  return {};
}

}  // namespace leaper::inline exact
