#pragma once

#include <array>
#include <optional>

#include "formula/formula.hpp"
#include "leaper/proof.hpp"

namespace leaper::proof {

Witness witness_of(const Estimate& estimate);

/// Confirms a square that isl has named, without using isl: the search's evaluator gives its
/// estimate, and solve() its distance. Each call gives nothing unless those two show the fault.
class CounterexampleChecker {
 public:
  CounterexampleChecker(const Heuristic& heuristic, const formula::LinearForm& form,
                        const Moves& moves, Poll poll);

  std::optional<Witness> overestimate(Square square) const;
  std::optional<Witness> underestimate(Square square) const;
  /// The first move from this square that takes more than 1 off the estimate.
  std::optional<std::array<Witness, 2>> inconsistency(Square from) const;

 private:
  struct Evaluation {
    double estimate;
    /// The same without rounding, unless a straight line gave it.
    std::optional<formula::Fraction> exactly;

    /// The sign of the estimate less a whole number.
    int compared_with(std::int64_t moves) const;
  };

  Evaluation evaluate(Square square) const;
  std::optional<std::int64_t> distance(Square square) const;
  std::optional<Witness> with_error_of_sign(int sign, Square square) const;
  static Witness witness(Square square, const Evaluation& evaluation, std::int64_t moves);

  Heuristic::Function evaluator_;
  const formula::LinearForm& form_;
  const Moves& moves_;
  Poll poll_;
};

}  // namespace leaper::proof
