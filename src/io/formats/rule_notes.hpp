#pragma once

#include "leaper/error.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// Gives a map that has been read its rules, with a note for each that finds nothing to act on.
void apply_rules(Map& map, const ReadOptions& options, const Location& where);

/// Whether a route can end without a marked goal.
bool ends_by_rule(const Map& map);

/// Throws if a lacking S or E is on the map, but has become a key, a door or the like.
void refuse_overridden_marker(const Map& map, bool lacks_start, bool lacks_goal,
                              const Location& where);

}  // namespace leaper::formats
