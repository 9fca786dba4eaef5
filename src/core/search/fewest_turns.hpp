#pragma once

#include <vector>

#include "search/grid_graph.hpp"
#include "search/paged_store.hpp"
#include "search/search_problem.hpp"

namespace leaper::inline search {

/// A search space over the cheapest routes that a finished search has left in its records. Each
/// move goes backward along one straight leg, so breadth-first search finds the fewest legs, and
/// hence the fewest turns.
template <class RouteCost>
struct LegSpace {
  using Node = Cell;
  using Cost = std::int64_t;

  const GridGraph& graph;
  const CostScale& scale;
  PagedStore<RouteCost>& costs;
  PagedStore<Cost>& legs;

  /// This search ends at a start of the first one, which is its own parent there.
  bool is_goal(Cell cell) const { return costs[cell].g == 0 && costs[cell].parent == cell; }

  void for_each_successor(Cell end, auto visit) const {
    for (const Step back : graph.moves().steps()) {
      // The line stops at a square that needs no more legs than `end`, as that square extends it
      // itself.
      for (Cell cell = end; was_cheapest(cell, back) && legs[cell + back].g > legs[end].g;) {
        cell = cell + back;
        visit(cell, 1);
      }
    }
  }

  /// Whether a cheapest route to `cell` arrives from `cell + back`.
  bool was_cheapest(Cell cell, Step back) const {
    if (!can_step(graph.grid(), graph.moves().corner_cutting(), square_of(cell), back))
      return false;
    const bool is_long = graph.moves().is_octile() && is_unit_diagonal(back);
    return costs[cell + back].g + scale.of_step<RouteCost>(is_long, cell + back, cell) <=
           costs[cell].g;
  }
};

/// Among the routes that reach one of `goals` at this cost, returns one with the fewest turns,
/// start first. `costs` must hold the true cost of every square on those routes.
template <class Cost>
std::vector<Cell> route_with_fewest_turns(const LegSpace<Cost>& space, std::span<const Cell> goals,
                                          Cost cost, const Poll& poll) {
  space.legs.clear();
  BestFirst search(
      space, [](Cell) { return 0; }, FifoFrontier<Cell, std::int64_t>{}, space.legs);
  for (const Cell goal : goals) {
    if (space.costs[goal].g == cost) search.add_start(goal);
  }
  run_in_stages(search, no_budget, poll);

  const std::vector<Cell> corners = search.route_to(search.goal().node);
  std::vector<Cell> cells{corners.front()};
  for (const Cell corner : std::span(corners).subspan(1)) {
    // A union may have several steps along one line, so try each.
    const std::size_t leg_start = cells.size();
    for (const Step back : space.graph.moves().steps()) {
      cells.resize(leg_start);
      while (cells.back() != corner && space.was_cheapest(cells.back(), back)) {
        cells.push_back(cells.back() + back);
      }
      if (cells.back() == corner) break;
    }
  }
  std::reverse(cells.begin(), cells.end());
  return cells;
}

}  // namespace leaper::inline search
