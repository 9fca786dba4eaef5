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

/// A square that answers a question.
struct Found {
  Square square;
  /// Its distance from the goal at 0,0.
  std::int64_t moves = 0;
};

/// The nearest such square lies beyond the ends of the board.
struct TooFar : std::exception {};

/// The most that a move can take off a formula, from a square of the part of the board asked about.
struct Fall {
  Step move;
  /// Nothing if there is no limit.
  std::optional<Fraction> most;

  bool is_steep() const { return !most || Fraction(1) < *most; }
};

/// A linear form h and a piece, as questions in integer linear arithmetic. docs/proofs.md argues
/// for each. Straight lines in the form are left out.
///
/// Changing a sign changes neither h nor the piece, so only squares with x, y >= 0 are asked about;
/// if h is symmetric, only those with x >= y. "Nearest" is by moves, then in a straight line, and
/// then by the least y. Every call may throw GaveUp, and those that find a square TooFar.
class Questions {
 public:
  Questions(const Arithmetic& arithmetic, const formula::LinearForm& form, const Moves& moves);

  bool is_symmetric() const { return symmetric_; }

  /// The nearest square that some n moves reach, and where h > n.
  std::optional<Found> overestimate() const;

  std::vector<Fall> falls() const;
  /// The nearest square from which a move takes more than 1 off h, given falls().
  std::optional<Found> steep_square(std::span<const Fall> falls) const;

  /// The nearest square where h < 0, or which is not the goal and has no move that takes 1 or more
  /// off h. Without one, h is never below the true distance.
  std::optional<Found> square_without_descent() const;

 private:
  /// The numerator of h.
  Function at(const Function& dx, const Function& dy) const;
  Function after(Step move) const;
  Set on_lattice() const;
  std::optional<Found> nearest(const Set& points) const;
  Square nearest_in_a_line(Set squares) const;

  const Arithmetic& arithmetic_;
  const formula::LinearForm& form_;
  const Moves& moves_;
  Function n_;
  Function x_;
  Function y_;
  Function here_;
  bool symmetric_ = false;
};

}  // namespace leaper::proof
