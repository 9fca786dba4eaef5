#pragma once

#include "search/grid_graph.hpp"
#include "search/search_problem.hpp"

namespace leaper::solver {

/// Runs dfs, greedy, idastar or bidirectional on a map.
Route solve_by_method(const GridGraph& graph, const SearchProblem& problem);

}  // namespace leaper::solver
