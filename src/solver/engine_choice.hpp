#pragma once

#include "leaper/options.hpp"
#include "search/map_rules.hpp"

namespace leaper {

/// Throws for options that contradict each other or could not be exact for these moves and costs.
void check_options(const MapRules& rules, const SearchOptions& options);

/// Whether jump point search is exact here.
bool can_jump(const MapRules& rules);

/// Whether the options ask for something that only the best-first loop does.
bool needs_the_plain_loop(const SearchOptions& options);

}  // namespace leaper
