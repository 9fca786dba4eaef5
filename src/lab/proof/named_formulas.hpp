#pragma once

#include <optional>
#include <string>

#include "leaper/heuristic.hpp"
#include "leaper/moves.hpp"

namespace leaper::proof {

/// A formula that equals a named heuristic on the squares that the piece can reach. There is none
/// for `exact` where LeaperFormula computes it, as that searches for its value.
std::optional<std::string> formula_for(Heuristic::Kind name, const Moves& moves);

}  // namespace leaper::proof
