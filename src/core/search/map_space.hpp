#pragma once

// What the best-first loop needs on a map, whether it runs to the end or in slices.

#include <vector>

#include "search/goal_boxes.hpp"
#include "search/grid_graph.hpp"
#include "search/search_problem.hpp"

namespace leaper::inline search {

template <class CostType>
struct MapSpace {
  using Node = Cell;
  using Cost = CostType;

  const GridGraph& graph;
  const CostScale& scale;
  const SearchProblem& problem;

  bool is_goal(Cell cell) const { return problem.is_goal(cell); }
  void for_each_successor(Cell cell, auto visit) const {
    graph.for_each_step(cell, [&](Cell next, bool is_long) {
      visit(next, scale.of_step<Cost>(is_long, cell, next));
    });
  }
};

/// Returns the algorithm of the options, or A* if they name none.
inline Algorithm loop_algorithm(const SearchOptions& options) {
  return options.algorithm == Algorithm::automatic ? Algorithm::astar : options.algorithm;
}

/// Fills `boxes` with the boxes around the goals that the estimate measures to. It leaves none if
/// an estimate would cost more than it saves.
void choose_goal_boxes(const SearchProblem& problem, std::vector<Box>& boxes);
/// Returns the heuristic of the options, or else the best one that applies.
const Heuristic& heuristic_for(const SearchProblem& problem, std::span<const Box> boxes);

/// The order in which the loop takes squares of equal f.
Ties ties_for(const SearchProblem& problem);

/// Sets a route's cost and moves from these squares, and its path too if that is wanted.
void record_route(const GridGraph& graph, const CostScale& scale, std::span<const Cell> cells,
                  bool with_path, Route& route);

}  // namespace leaper::inline search
