#pragma once

#include "leaper/moves.hpp"
#include "leaper/options.hpp"

namespace leaper::inline search {

/// Throws for options that contradict each other or the piece, on a map and on a board alike.
/// `has_equal_steps` says whether every move costs the same.
void check_options(const SearchOptions& options, const Moves& moves, bool has_equal_steps);

}  // namespace leaper::inline search
