#include "solver/nearest.hpp"

#include <algorithm>
#include <limits>

#include "board/distance_transform.hpp"

namespace leaper::solver {
namespace {

constexpr std::int64_t squared(std::int64_t length) { return length * length; }

/// The nearest of the squares offered so far.
struct Nearest {
  const std::function<bool(Square)>& accept;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();  // squared
  std::vector<Square> squares{};

  void offer(Square square, Square goal) {
    offer(square, squared(square.x - goal.x) + squared(square.y - goal.y));
  }
  void offer(Square square, std::int64_t distance) {
    if (distance > least || !accept(square)) return;
    if (distance < least) squares.clear();
    least = distance;
    squares.push_back(square);
  }
};

/// Offers the grid's part of a square ring.
void offer_ring(const Grid& grid, Square goal, std::int64_t ring, Nearest& nearest) {
  const Square low{std::max<std::int64_t>(goal.x - ring, 0),
                   std::max<std::int64_t>(goal.y - ring, 0)};
  const Square high{std::min(goal.x + ring, grid.width() - 1),
                    std::min(goal.y + ring, grid.height() - 1)};
  for (const std::int64_t out : {-ring, ring}) {
    for (Square at{low.x, goal.y + out}; grid.contains(at) && at.x <= high.x; ++at.x)
      nearest.offer(at, goal);
    for (Square at{goal.x + out, low.y}; grid.contains(at) && at.y <= high.y; ++at.y)
      nearest.offer(at, goal);
  }
}

void offer_all(const Grid& grid, std::span<const Square> goals, Nearest& nearest,
               const Poll& poll) {
  DistanceTransform transform(grid.width(), grid.height());
  for (const Square goal : goals) transform.add(goal);
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    if (poll) poll();
    for (std::int64_t x = 0; const std::int64_t distance : transform.next_row())
      nearest.offer({x++, y}, distance);
  }
}

}  // namespace

std::vector<Square> nearest_squares(const Grid& grid, std::span<const Square> goals,
                                    const std::function<bool(Square)>& accept, const Poll& poll) {
  Nearest nearest{accept};
  std::int64_t allowance = grid.width() * grid.height() / 2;
  for (std::int64_t ring = 0; squared(ring) <= nearest.least; ++ring) {
    allowance -= std::ssize(goals) * 4 * (2 * ring + 1);
    if (allowance < 0) {
      offer_all(grid, goals, nearest, poll);
      break;
    }
    if (poll) poll();
    for (const Square goal : goals) offer_ring(grid, goal, ring, nearest);
  }
  return std::move(nearest.squares);
}

std::vector<Square> nearest_squares(std::span<const Square> candidates,
                                    std::span<const Square> goals) {
  const std::function any = [](Square /*square*/) { return true; };
  Nearest nearest{any};
  for (const Square square : candidates) {
    for (const Square goal : goals) nearest.offer(square, goal);
  }
  return std::move(nearest.squares);
}

}  // namespace leaper::solver
