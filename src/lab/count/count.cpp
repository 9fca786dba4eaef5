#include "count/count.hpp"

#include "search/stopwatch.hpp"

namespace leaper::counting {

Routes solve_and_count(const Moves& moves, const SearchOptions& options, pieces::Budget budget,
                       const std::function<Route(const SearchOptions&)>& solve,
                       const std::function<bool(BudgetTracker&, Routes::Data&)>& count) {
  SearchOptions with_path = options;
  with_path.path = true;
  auto result = std::make_shared<Routes::Data>();
  Route& route = result->route = solve(with_path);
  result->status = route.status;
  if (options.path) result->graph.emplace(moves);

  if (route.found()) {
    const Stopwatch stopwatch;
    BudgetTracker tracker(budget, route.expanded, options.poll);
    if (route.moves > Routes::max_moves || !count(tracker, *result)) {
      result->status = Status::limit_reached;
    }
    route.expanded = tracker.spent();
    route.seconds += stopwatch.seconds();
  }
  if (result->status == Status::limit_reached) {
    result->count.clear();
    result->squares = -1;
    if (options.path) result->graph.emplace(moves);
  }
  if (!options.path) route.path = {};
  return Routes(std::move(result));
}

}  // namespace leaper::counting
