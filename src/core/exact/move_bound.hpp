#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "exact/knight_formula.hpp"
#include "exact/lattice.hpp"
#include "leaper/moves.hpp"

namespace leaper::inline exact {

/// A cheap lower bound on the number of moves that any piece needs: admissible and consistent,
/// and exact for orthogonal moves, the king and the knight. See docs/leapers.md.
class MoveBound {
 public:
  /// A side of the convex hull of the moves. With x >= y >= 0, no move adds more than `gain` to
  /// along * x + across * y. Its corners are moves, in order from the axis to the diagonal.
  struct Side {
    std::int64_t along;
    std::int64_t across;
    std::int64_t gain;
    Step start;
    Step end;
  };

  explicit MoveBound(const Moves& moves);

  /// Returns the bound for absolute offsets, each up to 4·10^18.
  std::int64_t operator()(std::int64_t dx, std::int64_t dy) const {
    switch (piece_) {
      case Piece::orthogonal:
        return dx + dy;
      case Piece::king:
        return std::max(dx, dy);
      case Piece::knight:
        return knight::exact(dx, dy);
      default:
        return hull_bound_with_parity(dx, dy);
    }
  }

  /// Whether the offset can be reached on an empty unbounded board. Signs do not matter.
  bool can_reach(std::int64_t dx, std::int64_t dy) const { return lattice_.contains(dx, dy); }

  bool is_exact() const { return piece_ != Piece::other; }

  /// The bound before parity raises it.
  std::int64_t hull_bound(std::int64_t dx, std::int64_t dy) const;
  /// The side that gives hull_bound().
  const Side& side_facing(std::int64_t dx, std::int64_t dy) const;
  std::span<const Side> sides() const { return sides_; }
  const Lattice& lattice() const { return lattice_; }

 private:
  enum class Piece { orthogonal, king, knight, other };

  std::int64_t hull_bound_with_parity(std::int64_t dx, std::int64_t dy) const;

  Piece piece_ = Piece::other;
  Lattice lattice_;
  std::vector<Side> sides_;
};

}  // namespace leaper::inline exact
