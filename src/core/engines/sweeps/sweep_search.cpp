#include "engines/sweeps/sweep_search.hpp"

#include "search/map_space.hpp"

namespace leaper::sweeps {

Route SweepSearch::solve(const SearchProblem& problem, Settings settings) {
  const Poll& poll = problem.options.poll;
  const GridCosts reversed(graph_, true);
  const Status status =
      finder_.find_nearest({costs_.emplace(graph_), problem.starts, problem.goals, problem.budget,
                            settings.may_hand_over, settings.threads, poll},
                           reversed);
  Route route = counts(problem.budget);
  route.status = status;
  if (route.found()) trace(finder_.nearest_goal(), problem.options.path, poll, route);
  return route;
}

Route SweepSearch::share_start(Cell start, std::span<const Cell> goals, std::int64_t budget,
                               const Poll& poll, Settings settings) {
  shared_start_ = start;
  finder_.find_all({costs_.emplace(graph_),
                    {&shared_start_, 1},
                    goals,
                    budget,
                    settings.may_hand_over,
                    settings.threads,
                    poll});
  return counts(budget);
}

Route SweepSearch::cost_to(Cell goal) const {
  Route route{.status = finder_.status_of(goal), .algorithm = "dijkstra", .engine = name};
  if (route.found()) route.cost = finder_.cost(goal);
  return route;
}

Route SweepSearch::route_to(Cell goal, bool with_path, const Poll& poll) {
  Route route = cost_to(goal);
  if (route.found()) trace(goal, with_path, poll, route);
  return route;
}

// The last round may have passed the budget.
Route SweepSearch::counts(std::int64_t budget) const {
  return {.status = Status::limit_reached,
          .algorithm = "astar",
          .expanded = std::min(finder_.reached(), budget),
          .generated = finder_.lowered()};
}

void SweepSearch::trace(Cell goal, bool with_path, const Poll& poll, Route& route) {
  record_route(graph_, CostScale(graph_), finder_.route_to(goal, graph_.moves().steps(), poll),
               with_path, route);
}

}  // namespace leaper::sweeps
