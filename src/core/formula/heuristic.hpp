#pragma once

#include "formula/formula.hpp"
#include "leaper/heuristic.hpp"

namespace leaper::formula {

/// The very formula that a search with this heuristic evaluates; null for a name or a callable.
const Formula* formula_of(const Heuristic& heuristic);

}  // namespace leaper::formula
