#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "formula/formula.hpp"
#include "leaper/moves.hpp"
#include "proof/isl.hpp"

namespace leaper::proof {

using formula::Fraction;

/// A square at which a claim fails.
struct FoundSquare {
  Square square;
  /// Its distance from the goal at 0,0.
  std::int64_t moves = 0;
};

/// The nearest such square lies beyond the ends of the board.
struct OffTheBoard : std::exception {};

/// The most by which one move can lower the formula, on the part of the board that is asked about.
struct Decrease {
  Step move;
  /// Nothing if there is no limit.
  std::optional<Fraction> most;

  bool exceeds_one() const { return !most || Fraction(1) < *most; }
};

/// Turns each claim about a formula h and a piece into integer linear constraints, whose solutions
/// are the squares at which it fails. docs/proofs.md argues for each. Straight lines are left out.
///
/// Changing a sign changes neither h nor the piece, so only squares with x, y >= 0 are asked about;
/// if h is symmetric, only those with x >= y. "Nearest" is by moves, then in a straight line, and
/// then by the least y. Every call may throw IslFailure, and those that find a square OffTheBoard.
class Constraints {
 public:
  Constraints(const IslContext& isl, const formula::LinearForm& form, const Moves& moves);

  bool is_symmetric() const { return symmetric_; }

  /// The nearest square that some n moves reach, and where h > n.
  std::optional<FoundSquare> overestimate() const;

  std::vector<Decrease> decreases() const;
  /// The nearest square from which a move takes more than 1 off h, given decreases().
  std::optional<FoundSquare> inconsistent_square(std::span<const Decrease> decreases) const;

  /// The nearest square where h < 0, or which is not the goal and has no move that takes 1 or more
  /// off h. Without one, h is never below the true distance.
  std::optional<FoundSquare> square_without_descent() const;

 private:
  /// The numerator of h.
  Function at(const Function& dx, const Function& dy) const;
  Function after(Step move) const;
  Set on_lattice() const;
  std::optional<FoundSquare> nearest(const Set& points) const;
  Square nearest_in_a_line(Set squares) const;

  const IslContext& isl_;
  const formula::LinearForm& form_;
  const Moves& moves_;
  Function n_;
  Function x_;
  Function y_;
  Function h_;
  bool symmetric_ = false;
};

}  // namespace leaper::proof
