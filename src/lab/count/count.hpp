#pragma once

#include <functional>
#include <span>

#include "count/budget_tracker.hpp"
#include "count/route_graph.hpp"
#include "leaper/solver.hpp"

namespace leaper::counting {

/// The steps that maps and boards share. It finds one route with `solve` and, if there is one, runs
/// `count`, which returns false when the budget runs out.
Routes solve_and_count(const Moves& moves, const SearchOptions& options, pieces::Budget budget,
                       const std::function<Route(const SearchOptions&)>& solve,
                       const std::function<bool(BudgetTracker&, Routes::Data&)>& count);

/// count_routes(), with a solver that was made for this map.
Routes count_on_map(Solver& solver, const MapView& map, std::span<const Square> starts,
                    std::span<const Square> goals, const SearchOptions& options);

}  // namespace leaper::counting
