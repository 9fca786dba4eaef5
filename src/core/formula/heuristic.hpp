#pragma once

#include "formula/formula.hpp"
#include "leaper/heuristic.hpp"

namespace leaper::formula {

/// The very formula that a search with this heuristic evaluates; null for a name or a callable.
const Formula* formula_of(const Heuristic& heuristic);

/// The heuristic as a search must evaluate it: with the names in its formula given their meaning in
/// this context, and multiplied by a weight.
Heuristic resolve(const Heuristic& heuristic, const Context& context, double weight = 1);

/// Whether it is the usual name for what `exact` is for this piece, such as octile for octile
/// moves.
bool is_exact_for(const Heuristic& heuristic, const Moves& moves);

/// Whether the heuristic is known, without the prover, never to overestimate for this piece.
bool never_overestimates(const Heuristic& heuristic, const Moves& moves);

}  // namespace leaper::formula
