#pragma once

// What follows from a caller's choice of method, heuristic and weight, on boards and maps alike.

#include <functional>

#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper::inline search {

class GridGraph;

/// Whether it is one of the methods that pieces/methods.hpp runs, and no engine does.
constexpr bool is_textbook_method(Algorithm algorithm) {
  return algorithm == Algorithm::dfs || algorithm == Algorithm::greedy ||
         algorithm == Algorithm::idastar || algorithm == Algorithm::bidirectional;
}

constexpr bool takes_heuristic(Algorithm algorithm) {
  return algorithm == Algorithm::astar || algorithm == Algorithm::greedy ||
         algorithm == Algorithm::idastar;
}

/// Whether the options can be searched with as they are, and are sure of a cheapest route.
inline bool is_plain_choice(const SearchOptions& options) {
  return options.weight == 1 && !is_textbook_method(options.algorithm) &&
         (!options.heuristic || options.heuristic->kind() != Heuristic::Kind::custom);
}

/// Checked options, as the engines take them: the weight has become a part of the heuristic, and
/// the names in a formula have their meaning for this piece, or for this map as it now stands.
SearchOptions resolve_options(const SearchOptions& options, const Moves& moves);
SearchOptions resolve_options(const SearchOptions& options, const GridGraph& graph);

/// Sets a route's `weight` and `may_miss` from the caller's own options.
void record_choice(Route& route, const SearchOptions& options, const Moves& moves);

/// Sets a route's `least_cost` if the options ask for it. `solve` answers the same query again.
void check_cheapest(Route& route, const SearchOptions& options,
                    const std::function<Route(const SearchOptions&)>& solve);

}  // namespace leaper::inline search
