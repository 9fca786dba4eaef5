#pragma once

#include <cstdint>
#include <optional>

#include "exact/move_bound.hpp"
#include "pieces/hashed_store.hpp"

namespace leaper::pieces {

/// A consistent lower bound for a union of leapers: the group relaxation of integer programming. It
/// is usually exact on the way to a far goal, where a bound one move too low would make A* expand a
/// whole area.
///
/// A far route consists almost entirely of the two moves at the corners of one side of the hull.
/// The part of the offset that those two cannot make up is the remainder, and the other moves that
/// make it up gain less ground. That loss is called their waste. See docs/leapers.md.
class RemainderBound {
 public:
  /// Returns nothing if the table of remainders would cost more than it is likely to save.
  static std::optional<RemainderBound> for_query(const Moves& moves, Query query);

  /// The piece must be able to reach the goal from this square. The bound may be negative.
  std::int64_t operator()(Square square) const;

 private:
  RemainderBound(const Moves& moves, const MoveBound::Side& side, Query query);

  /// The offset to the goal, reflected so that the start's has x >= y >= 0.
  Square offset_from(Square square) const;

  MoveBound::Side side_;
  Query query_;
  /// The least waste for each remainder. Asking for a record that exists changes nothing.
  mutable HashedStore<std::int64_t> waste_{0};
};

}  // namespace leaper::pieces
