#pragma once

#include <span>

#include "solver/engines.hpp"

namespace leaper::solver {

/// Whether sharing a search would leave every route as it is. A chosen method or a budget applies
/// to one query's own search, and where costs are equal each engine picks its own path among ties.
bool may_share_searches(const GridGraph& graph, const SearchOptions& options);

/// Answers queries that have one start with one search, if a few trials show that to be quicker
/// than a search each. A query that it leaves to the caller has Status::limit_reached, and the
/// counts of any work spent on it. The choice rests on counts alone, so it is the same every time.
std::vector<Route> solve_together(MapEngines& engines, Square start, std::span<const Square> goals,
                                  const SearchOptions& options, waves::Detail detail);

}  // namespace leaper::solver
