#pragma once

#include <algorithm>
#include <cstdint>

// The knight's lower bounds, from absolute offsets. docs/knight.md proves them.

namespace leaper::knight {

/// A move changes dx + dy by at most 3.
constexpr std::int64_t manhattan3(std::int64_t dx, std::int64_t dy) { return (dx + dy) / 3; }

/// A move also changes dx and dy by at most 2 each, and the number of moves is rounded up.
constexpr std::int64_t bound(std::int64_t dx, std::int64_t dy) {
  return std::max((std::max(dx, dy) + 1) / 2, (dx + dy + 2) / 3);
}

/// Every move changes the colour of the square, so their number has the parity of dx + dy.
constexpr std::int64_t bound_with_parity(std::int64_t dx, std::int64_t dy) {
  const std::int64_t moves = bound(dx, dy);
  return moves + ((moves ^ dx ^ dy) & 1);
}

/// The true distance on the unbounded board.
constexpr std::int64_t exact(std::int64_t dx, std::int64_t dy) {
  if (dx + dy == 1) return 3;
  if (dx == 2 && dy == 2) return 4;
  return bound_with_parity(dx, dy);
}

}  // namespace leaper::knight
