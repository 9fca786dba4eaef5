#pragma once

#include <optional>
#include <string>

#include "leaper/heuristic.hpp"
#include "leaper/moves.hpp"

namespace leaper::proof {

/// A named heuristic as a formula, on the squares that the piece can reach. Nothing for `exact`
/// where that is LeaperFormula, which searches for its value.
std::optional<std::string> spelt_out(Heuristic::Kind name, const Moves& moves);

}  // namespace leaper::proof
