#pragma once

#include <algorithm>
#include <utility>

#include "search/frontier.hpp"
#include "search/search_problem.hpp"

namespace leaper::solver {

/// Returns the route with the work of an earlier attempt added to its counts.
inline Route with_work_of(const Route& earlier, Route route) {
  route.expanded += earlier.expanded;
  route.generated += earlier.generated;
  route.peak_frontier = std::max(route.peak_frontier, earlier.peak_frontier);
  route.seconds += earlier.seconds;
  return route;
}

/// Asks engines in turn about one problem. They share its budget, and the answer counts all their
/// work.
class EngineChain {
 public:
  explicit EngineChain(const SearchProblem& problem) : problem_(problem) {}

  /// Returns true if the engine answered or the budget is spent. An engine that does not serve the
  /// problem is never called.
  template <class Engine, class... Settings>
  bool ask(Engine& engine, Settings... settings) {
    return ask_briefly(no_budget, engine, settings...);
  }

  /// The same, with at most so many expansions for this engine.
  template <class Engine, class... Settings>
  bool ask_briefly(std::int64_t allowance, Engine& engine, Settings... settings) {
    if (!Engine::serves(problem_.traits)) return false;
    SearchProblem rest = problem_;
    rest.budget = std::min(problem_.budget - route_.expanded, allowance);
    route_ = with_work_of(route_, engine.solve(rest, settings...));
    route_.engine = Engine::name;
    const bool is_budget_spent = route_.expanded > 0 && route_.expanded >= problem_.budget;
    return route_.status != Status::limit_reached || is_budget_spent;
  }

  /// Returns the route from the engine that was asked last.
  Route answer() && { return std::move(route_); }

 private:
  const SearchProblem& problem_;
  Route route_;
};

}  // namespace leaper::solver
