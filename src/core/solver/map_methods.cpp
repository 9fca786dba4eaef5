#include "solver/map_methods.hpp"

#include <optional>
#include <vector>

#include "pieces/methods.hpp"
#include "search/map_estimate.hpp"

namespace leaper::solver {

Route solve_by_method(const MapRules& rules, const Task& task) {
  using pieces::SquareGraph;
  const SearchOptions& options = task.options;
  const CostScale scale(rules);

  SquareGraph graph;
  std::vector<Box> boxes;
  for (const Cell start : task.starts) graph.starts.push_back(square_of(start));
  for (const Cell goal : task.goals) {
    graph.goals.push_back(square_of(goal));
    boxes.push_back({goal, goal});
  }
  graph.successors = [&](Square square, std::vector<SquareGraph::Edge>& list) {
    rules.for_each_step(cell_of(square), [&](Cell next, bool is_long) {
      list.push_back({square_of(next), scale.of_step<WideCost>(is_long, cell_of(square), next)});
    });
  };
  // A leaper can take back any step, but the step toward this square has a cost of its own.
  graph.predecessors = [&](Square square, std::vector<SquareGraph::Edge>& list) {
    rules.for_each_step(cell_of(square), [&](Cell before, bool is_long) {
      list.push_back(
          {square_of(before), scale.of_step<WideCost>(is_long, before, cell_of(square))});
    });
  };
  const MoveBound bound(rules.moves());
  const Heuristic heuristic = options.heuristic.value_or(Heuristic::exact());
  const MapEstimate<WideCost> estimate(rules, scale, bound, heuristic, boxes);
  graph.estimate = [&](Square square) { return estimate(cell_of(square)); };
  graph.to_double = [&](WideCost cost) { return scale.to_double(cost); };

  // The other methods expand a square only once or twice, but IDA* could go on for ever.
  std::optional<std::int64_t> most = options.max_expanded;
  if (!most && options.algorithm != Algorithm::idastar) most = no_budget;
  Route route = pieces::run_method(graph, rules.moves(), options, {rules.moves(), most, true});
  if (!options.path) route.path = {};
  return route;
}

}  // namespace leaper::solver
