#pragma once

#include <cstdint>
#include <optional>

#include "exact/move_bound.hpp"
#include "pieces/hashed_store.hpp"

namespace leaper::pieces {

/// A consistent lower bound for a union, which is as a rule exact on the way to a far goal, where
/// one move short would cost A* a whole area. It is the group relaxation of integer programming.
///
/// A far route is nearly all the two corner moves of one side of the hull. What those two cannot
/// make up is a remainder, and other moves must waste ground on it. See docs/leapers.md.
class RemainderBound {
 public:
  /// Nothing if the table of remainders would cost more than it is likely to save.
  static std::optional<RemainderBound> for_query(const Moves& moves, Query query);

  /// For a square from which the piece can reach the goal. It may be negative.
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
