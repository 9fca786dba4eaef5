#include "search/map_search.hpp"

#include <algorithm>

#include "search/fewest_turns.hpp"
#include "search/map_estimate.hpp"
#include "search/map_space.hpp"

namespace leaper::inline search {
namespace {

/// A map's squares with every step counted as one.
struct MoveSpace {
  using Node = Cell;
  using Cost = std::int64_t;

  const GridGraph& graph;
  std::span<const Cell> goals;

  bool is_goal(Cell cell) const { return std::binary_search(goals.begin(), goals.end(), cell); }
  void for_each_successor(Cell cell, auto visit) const {
    graph.for_each_step(cell, [&](Cell next, bool /*is_long*/) { visit(next, 1); });
  }
};

/// A map with only those steps that lower the estimate by their whole cost.
template <class CostType>
struct DirectSpace {
  using Node = Cell;
  using Cost = CostType;

  MapSpace<Cost> map;
  const MapEstimate<Cost>& estimate;

  bool is_goal(Cell cell) const { return map.is_goal(cell); }
  void for_each_successor(Cell cell, auto visit) const {
    const Cost to_go = estimate(cell);
    map.for_each_successor(cell, [&](Cell next, Cost cost) {
      if (cost + estimate(next) == to_go) visit(next, cost);
    });
  }
};

constexpr auto no_estimate = [](Cell /*cell*/) { return 0; };

}  // namespace

MapSearch::MapSearch(const GridGraph& graph)
    : graph_(graph),
      move_bound_(graph.moves()),
      stores_(graph.grid(), graph.grid()),
      side_store_(graph.grid()) {}

Route MapSearch::solve(const SearchProblem& problem) {
  const Algorithm algorithm = loop_algorithm(problem.options);
  choose_goal_boxes(problem, goal_boxes_);
  const Heuristic& heuristic = heuristic_for(problem, goal_boxes_);

  const CostScale scale(graph_);
  const Ties ties = ties_for(problem);
  Route route;
  if (algorithm == Algorithm::bfs && graph_.has_equal_steps()) {
    route = solve<std::int64_t>(problem, scale, heuristic, FifoFrontier<Cell, std::int64_t>{});
  } else if (scale.is_narrow()) {
    route =
        solve<std::int64_t>(problem, scale, heuristic, PriorityFrontier<Cell, std::int64_t>(ties));
  } else {
    route = solve<WideCost>(problem, scale, heuristic, PriorityFrontier<Cell, WideCost>(ties));
  }
  route.algorithm = to_string(algorithm);
  return route;
}

template <class Cost, class Frontier>
Route MapSearch::solve(const SearchProblem& problem, const CostScale& scale,
                       const Heuristic& heuristic, Frontier frontier) {
  const SearchOptions& options = problem.options;
  const MapEstimate<Cost> estimate(graph_, scale, move_bound_, heuristic, goal_boxes_);
  // For the fewest turns, every square of every cheapest route must be expanded before a goal is
  // taken, which an estimate that is a little too low ensures. A caller's estimate comes in
  // floating point, so it is lowered by more than its rounding error. Among free squares the true
  // cost to go may be 0, which no estimate is below, so there the goals are put off by one unit
  // instead.
  const bool puts_off_goals = problem.traits.has(Trait::zero_costs);
  const int noise_bits = heuristic.kind() == Heuristic::Kind::custom ? 20 : 8 * sizeof(Cost) - 1;
  const auto guiding_estimate = [&](Cell cell) -> Cost {
    const Cost h = estimate(cell);
    if (!options.fewest_turns) return h;
    return puts_off_goals && problem.is_goal(cell) ? 1
                                                   : std::max<Cost>(h - (h >> noise_bits) - 1, 0);
  };
  const auto observe = [&](SearchEvent::Kind kind, Cell cell, Cell parent, Cost g) {
    if (!options.observer) [[likely]]
      return;
    options.observer({kind, square_of(cell), square_of(parent), scale.to_double(g),
                      scale.to_double(estimate(cell))});
  };

  PagedStore<Cost>& records = fresh_store<Cost>();
  BestFirst search(MapSpace<Cost>{graph_, scale, problem}, guiding_estimate, std::move(frontier),
                   records, observe);
  for (const Cell start : problem.starts) search.add_start(start);

  Route route{.status = run_in_stages(search, problem)};
  route.expanded = search.expanded();
  route.generated = search.generated();
  route.peak_frontier = search.peak_frontier();
  if (route.found()) {
    const auto [goal, cost] = search.goal();
    const std::vector<Cell> cells =
        options.fewest_turns
            ? route_with_fewest_turns(LegSpace<Cost>{graph_, scale, records, side_store_},
                                      problem.goals, cost, options.poll)
            : search.route_to(goal);
    record_route(graph_, scale, cells, options.path, route);
  }
  records.clear();  // now, so that a short query does not pay for the long one before it
  return route;
}

Route MapSearch::solve(const SearchProblem& problem, DirectRoutesOnly /*only*/) {
  const CostScale scale(graph_);
  return scale.is_narrow() ? solve_directly<std::int64_t>(problem, scale)
                           : solve_directly<WideCost>(problem, scale);
}

template <class Cost>
Route MapSearch::solve_directly(const SearchProblem& problem, const CostScale& scale) {
  choose_goal_boxes(problem, goal_boxes_);
  const MapEstimate<Cost> estimate(graph_, scale, move_bound_, heuristic_for(problem, goal_boxes_),
                                   goal_boxes_);
  PagedStore<Cost>& records = fresh_store<Cost>();
  BestFirst search(DirectSpace<Cost>{{graph_, scale, problem}, estimate}, no_estimate,
                   best_first::LifoFrontier<Cell, Cost>{}, records);
  Cost least = estimate(problem.starts[0]);
  for (const Cell start : problem.starts) least = std::min(least, estimate(start));
  for (const Cell start : problem.starts) {
    if (estimate(start) == least) search.add_start(start);
  }

  // That no direct route arrives proves nothing, but a goal in a sealed room settles the query.
  bool is_sealed = false;
  const SealTest look_from_goals = [&](std::int64_t squares) {
    return is_sealed = problem.goals_are_sealed_off && problem.goals_are_sealed_off(squares);
  };
  const bool is_found =
      run_in_stages(search, problem.budget, problem.options.poll, look_from_goals) == Status::found;
  const Status otherwise = is_sealed ? Status::unreachable : Status::limit_reached;
  Route route{.status = is_found ? Status::found : otherwise,
              .algorithm = "astar",
              .expanded = search.expanded(),
              .generated = search.generated()};
  if (is_found)
    record_route(graph_, scale, search.route_to(search.goal().node), problem.options.path, route);
  records.clear();
  return route;
}

double MapSearch::direct_cost(Cell start, Cell goal) const {
  const CostScale scale(graph_);
  const Heuristic exact = Heuristic::exact();
  const Box box{goal, goal};
  return scale.to_double(
      MapEstimate<WideCost>(graph_, scale, move_bound_, exact, {&box, 1})(start));
}

bool MapSearch::is_sealed_off(std::span<const Cell> inside, std::span<const Cell> outside,
                              std::int64_t limit, const Poll& poll) {
  if (std::ssize(inside) > limit) return false;
  side_store_.clear();
  BestFirst search(MoveSpace{graph_, outside}, no_estimate, FifoFrontier<Cell, std::int64_t>{},
                   side_store_);
  for (const Cell cell : inside) search.add_start(cell);
  return run_in_stages(search, limit, poll) == Status::unreachable;
}

std::vector<Square> MapSearch::reached_from(std::span<const Cell> starts, const Poll& poll) {
  std::vector<Square> squares;
  const auto observe = [&](SearchEvent::Kind kind, Cell cell, Cell /*parent*/, std::int64_t /*g*/) {
    if (kind == SearchEvent::Kind::expanded) squares.push_back(square_of(cell));
  };
  side_store_.clear();
  BestFirst search(MoveSpace{graph_, {}}, no_estimate, FifoFrontier<Cell, std::int64_t>{},
                   side_store_, observe);
  for (const Cell start : starts) search.add_start(start);
  run_in_stages(search, no_budget, poll);
  return squares;
}

}  // namespace leaper::inline search
