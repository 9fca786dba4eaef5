#pragma once

#include <array>
#include <optional>

#include "formula/formula.hpp"
#include "leaper/proof.hpp"

namespace leaper::proof {

Witness witness_of(const Estimate& estimate);

/// Tests the squares that the prover names without its help: by the evaluator that searches use,
/// and by solve(). Each call gives nothing unless they bear out the fault.
class Witnesses {
 public:
  Witnesses(const Heuristic& heuristic, const formula::LinearForm& form, const Moves& moves,
            const Poll& poll);

  std::optional<Witness> overestimate(Square square) const;
  std::optional<Witness> underestimate(Square square) const;
  /// The first move from this square that takes more than 1 off the estimate.
  std::optional<std::array<Witness, 2>> inconsistency(Square from) const;

 private:
  struct Reading {
    double estimate;
    /// The same without rounding, unless a straight line gave it.
    std::optional<formula::Fraction> exactly;

    /// The sign of the estimate less a whole number.
    int against(std::int64_t moves) const;
  };

  Reading read(Square square) const;
  std::optional<std::int64_t> distance(Square square) const;
  std::optional<Witness> on_side(int sign, Square square) const;
  static Witness witness(Square square, const Reading& reading, std::int64_t moves);

  Heuristic::Function evaluator_;
  const formula::LinearForm& form_;
  const Moves& moves_;
  const Poll& poll_;
};

}  // namespace leaper::proof
