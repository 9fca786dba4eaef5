#pragma once

#include "search/map_rules.hpp"
#include "search/task.hpp"

namespace leaper::solver {

/// Runs dfs, greedy, idastar or bidirectional on a map.
Route solve_by_method(const MapRules& rules, const Task& task);

}  // namespace leaper::solver
