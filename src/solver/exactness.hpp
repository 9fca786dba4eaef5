#pragma once

#include "leaper/options.hpp"
#include "search/map_rules.hpp"

namespace leaper {

/// Throws for options that contradict each other or could not be exact for these moves and costs.
void check_options(const MapRules& rules, const SearchOptions& options);

/// Whether jump point search is exact here.
bool can_jump(const MapRules& rules);

}  // namespace leaper
