#pragma once

// The obvious breadth-first search on a Board, and a replay of routes too long to walk.

#include <algorithm>
#include <cstdint>
#include <queue>
#include <vector>

#include "leaper/board.hpp"
#include "support/oracle.hpp"

namespace leaper::test {

/// The fewest moves from one square to each square that is within `radius` of it in x and y, by
/// routes that stay so near.
class NearbyDistances {
 public:
  NearbyDistances(const Board& board, const Moves& moves, Square start, std::int64_t radius)
      : low_{start.x - radius, start.y - radius}, high_{start.x + radius, start.y + radius} {
    if (board.is_bounded()) {
      low_ = {std::max<std::int64_t>(low_.x, 0), std::max<std::int64_t>(low_.y, 0)};
      high_ = {std::min(high_.x, board.width() - 1), std::min(high_.y, board.height() - 1)};
    }
    distances_.assign(index(high_) + 1, -1);
    if (!board.is_open(start)) return;
    distances_[index(start)] = 0;
    for (std::queue<Square> queue({start}); !queue.empty(); queue.pop()) {
      for (const Step step : moves.steps()) {
        const Square next = queue.front() + step;
        if (!covers(next) || distances_[index(next)] >= 0 || !board.is_open(next)) continue;
        distances_[index(next)] = distances_[index(queue.front())] + 1;
        queue.push(next);
      }
    }
  }

  /// -1 where no such route arrives.
  std::int64_t operator[](Square square) const {
    return covers(square) ? distances_[index(square)] : -1;
  }

 private:
  bool covers(Square square) const {
    return square.x >= low_.x && square.x <= high_.x && square.y >= low_.y && square.y <= high_.y;
  }
  std::size_t index(Square square) const {
    return (square.y - low_.y) * (high_.x - low_.x + 1) + square.x - low_.x;
  }

  Square low_;
  Square high_;
  std::vector<int> distances_;
};

/// Whether the route's legs are moves of the piece that lead from one square to the other, on the
/// board. Blocked squares are looked for in the first 10,000 moves of each leg.
inline testing::AssertionResult replays(const Board& board, const Moves& moves, Query query,
                                        const Route& route) {
  if (!route.found()) return testing::AssertionFailure() << to_string(route.status);
  Square square = query.from;
  std::int64_t count = 0;
  for (const Leg leg : route.path.legs()) {
    if (std::count(moves.steps().begin(), moves.steps().end(), leg.step) != 1 || leg.count < 1) {
      return testing::AssertionFailure() << "an illegal leg from " << to_string(square);
    }
    const auto after = [&](std::int64_t taken) {
      return Square{square.x + leg.step.dx * taken, square.y + leg.step.dy * taken};
    };
    bool clear = board.is_open(after(leg.count));
    for (int taken = 0; board.has_blocked() && taken < leg.count && taken < 10'000; ++taken) {
      clear = clear && board.is_open(after(taken));
    }
    if (!clear) return testing::AssertionFailure() << "a barred leg from " << to_string(square);
    square = after(leg.count);
    count += leg.count;
  }
  if (route.path.front() == query.from && square == query.to && count == route.moves) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << count << " moves to " << to_string(square);
}

}  // namespace leaper::test
