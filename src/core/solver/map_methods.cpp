#include "solver/map_methods.hpp"

#include <optional>
#include <vector>

#include "pieces/methods.hpp"
#include "search/map_estimate.hpp"

namespace leaper::solver {

Route solve_by_method(const GridGraph& graph, const SearchProblem& problem) {
  using pieces::GenericGraph;
  const SearchOptions& options = problem.options;
  const CostScale scale(graph);

  GenericGraph generic;
  std::vector<Box> boxes;
  for (const Cell start : problem.starts) generic.starts.push_back(square_of(start));
  for (const Cell goal : problem.goals) {
    generic.goals.push_back(square_of(goal));
    boxes.push_back({goal, goal});
  }
  generic.successors = [&](Square square, std::vector<GenericGraph::Edge>& list) {
    graph.for_each_step(cell_of(square), [&](Cell next, bool is_long) {
      list.push_back({square_of(next), scale.of_step<WideCost>(is_long, cell_of(square), next)});
    });
  };
  // A leaper can take back any step, but the step toward this square has a cost of its own.
  generic.predecessors = [&](Square square, std::vector<GenericGraph::Edge>& list) {
    graph.for_each_step(cell_of(square), [&](Cell before, bool is_long) {
      list.push_back(
          {square_of(before), scale.of_step<WideCost>(is_long, before, cell_of(square))});
    });
  };
  const MoveBound bound(graph.moves());
  const Heuristic heuristic = options.heuristic.value_or(Heuristic::exact());
  const MapEstimate<WideCost> estimate(graph, scale, bound, heuristic, boxes);
  generic.estimate = [&](Square square) { return estimate(cell_of(square)); };
  generic.to_double = [&](WideCost cost) { return scale.to_double(cost); };

  // The other methods expand a square only once or twice, but IDA* could go on for ever.
  std::optional<std::int64_t> most = options.max_expanded;
  if (!most && options.algorithm != Algorithm::idastar) most = no_budget;
  Route route = pieces::run_method(generic, graph.moves(), options, {graph.moves(), most, true});
  if (!options.path) route.path = {};
  return route;
}

}  // namespace leaper::solver
