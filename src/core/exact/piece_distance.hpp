#pragma once

#include <cstdint>
#include <optional>

#include "exact/leaper_formula.hpp"
#include "exact/move_bound.hpp"

namespace leaper::inline exact {

/// The moves that a piece needs on the empty unbounded board: the true number for a single leaper
/// and the king, and a lower bound for any other union. It is the heuristic `exact`.
class PieceDistance {
 public:
  explicit PieceDistance(const Moves& moves) : bound_(moves) {
    if (moves.leaps().size() == 1 && !bound_.is_exact()) formula_.emplace(moves.leaps().front());
  }

  /// The offsets are absolute, and the piece must be able to reach them.
  std::int64_t operator()(std::int64_t dx, std::int64_t dy) const {
    return formula_ ? formula_->distance(dx, dy) : bound_(dx, dy);
  }
  bool is_exact() const { return formula_ || bound_.is_exact(); }

 private:
  MoveBound bound_;
  std::optional<LeaperFormula> formula_;
};

}  // namespace leaper::inline exact
