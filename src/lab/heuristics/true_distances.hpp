#pragma once

#include <cstdint>
#include <vector>

#include "leaper/moves.hpp"
#include "leaper/options.hpp"

namespace leaper::lab {

/// The cost of an offset under octile moves, with nothing in the way.
double octile_distance(std::int64_t dx, std::int64_t dy);

/// A piece's distances from 0,0 on the unbounded board, to the squares within a range.
/// They come from breadth-first search, so that they test the formulas too. Only a single leaper
/// whose search would be large has its formula instead; such a union is refused with an Error.
class TrueDistances {
 public:
  TrueDistances(const Moves& moves, std::int64_t range, const Poll& poll);

  /// -1 where the piece never arrives. Both coordinates are within ±range.
  double operator()(Square square) const;

 private:
  void search(const Moves& moves, std::int64_t range, std::int64_t reach, const Poll& poll);

  bool octile_;
  /// One eighth of the board, 0 <= y <= x, which the rest mirrors.
  std::vector<std::int32_t> moves_to_;
};

}  // namespace leaper::lab
