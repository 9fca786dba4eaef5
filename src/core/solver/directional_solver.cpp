#include "solver/directional_solver.hpp"

#include <algorithm>

#include "board/directional.hpp"
#include "leaper/field.hpp"
#include "search/goal_boxes.hpp"
#include "search/option_checks.hpp"
#include "search/stopwatch.hpp"
#include "solver/engine_chain.hpp"
#include "solver/nearest.hpp"
#include "solver/threads.hpp"

namespace leaper::solver {
namespace {

struct DirectionalSpace {
  using Node = Cell;
  using Cost = double;

  const sweeps::GridCosts& costs;
  int step_count;
  std::span<const Cell> goals;

  bool is_goal(Cell cell) const { return std::binary_search(goals.begin(), goals.end(), cell); }
  void for_each_successor(Cell cell, auto visit) const {
    for (int i = 0; i < step_count; ++i) {
      const double cost = costs.of_step(cell, i);
      if (cost < sweeps::infinity) visit(cell + sweeps::steps[i], cost);
    }
  }
};

bool is_heuristic(const SearchOptions& options, Heuristic::Kind kind) {
  return options.heuristic && options.heuristic->kind() == kind;
}

void check_directional_options(const MapView& map, const SearchOptions& options) {
  const auto refuse = [&](const std::string& what) { refuse_directional_costs(map, what); };
  const Algorithm algorithm = options.algorithm;
  if (algorithm != Algorithm::automatic && algorithm != Algorithm::astar &&
      algorithm != Algorithm::dijkstra)
    refuse("--algorithm " + std::string(to_string(algorithm)));
  if (options.heuristic && !is_heuristic(options, Heuristic::Kind::exact) &&
      !is_heuristic(options, Heuristic::Kind::zero))
    refuse("a --heuristic other than exact or zero");
  if (options.weight != 1) refuse("--weight");
  if (options.ties != Ties::deepest) refuse("--ties oldest");
  if (options.fewest_turns) refuse("--fewest-turns");
  if (options.closest && !map.grid().has_square_cells()) {
    throw Error("--closest does not go with cells that are not square; leave it out")
        .naming({"closest"});
  }
  check_threads(options.threads);
  check_options(options, map.moves(), false);
}

void record_cells(std::span<const Cell> cells, bool with_path, Route& route) {
  route.moves = std::ssize(cells) - 1;
  if (!with_path) return;
  route.path = Path(square_of(cells.front()));
  for (std::size_t i = 1; i < cells.size(); ++i)
    route.path.append({cells[i].x - cells[i - 1].x, cells[i].y - cells[i - 1].y});
}

}  // namespace

Route DirectionalSolver::solve(std::span<const Square> starts, std::span<const Square> goals,
                               const SearchOptions& options) {
  check_directional_options(MapView::without_rules(grid_, moves_), options);
  const Stopwatch stopwatch;
  Route route = find(starts, goals, options);
  if (options.closest &&
      (route.status == Status::unreachable || route.status == Status::goal_blocked))
    route = go_closest(starts, goals, options, route);
  route.seconds = stopwatch.seconds();
  return route;
}

Route DirectionalSolver::find(std::span<const Square> starts, std::span<const Square> goals,
                              const SearchOptions& options) {
  collect_open_cells(grid_, starts, "start", starts_);
  collect_open_cells(grid_, goals, "goal", goals_);
  if (starts_.empty() || goals_.empty()) {
    const Status status = starts_.empty() ? Status::start_blocked : Status::goal_blocked;
    return {.status = status, .algorithm = "none", .engine = "none"};
  }
  const bool may_sweep =
      options.algorithm == Algorithm::automatic && traits_of(options).are_among({});
  return may_sweep ? sweep(options) : search_best_first(options);
}

Route DirectionalSolver::sweep(const SearchOptions& options) {
  const sweeps::GridCosts costs(grid_, moves_);
  const std::int64_t budget = options.max_expanded.value_or(no_budget);
  const Status status = finder_.find_nearest(
      {costs, starts_, goals_, budget, false, usable_threads(options.threads), options.poll},
      sweeps::GridCosts(grid_, moves_, true));
  Route route{.status = status,
              .algorithm = "astar",
              .expanded = std::min(finder_.reached(), budget),
              .generated = finder_.lowered(),
              .engine = "sweeps"};
  if (!route.found()) return route;
  const Cell goal = finder_.nearest_goal();
  route.cost = finder_.cost(goal);
  record_cells(finder_.route_to(goal, moves_.steps(), options.poll), options.path, route);
  return route;
}

Route DirectionalSolver::search_best_first(const SearchOptions& options) {
  const sweeps::GridCosts costs(grid_, moves_);
  const sweeps::StepCosts::Summary map = costs.summary();
  const bool is_dijkstra = options.algorithm == Algorithm::dijkstra;
  const bool is_guided = !is_dijkstra && !is_heuristic(options, Heuristic::Kind::zero);
  const GoalBoxes boxes(goals_);
  const auto estimate = [&](Cell cell) {
    return is_guided ? boxes.distance(cell, map.straight, map.detour) : 0;
  };
  const auto observe = [&](SearchEvent::Kind kind, Cell cell, Cell parent, double g) {
    if (!options.observer) return;
    options.observer(
        {kind, square_of(cell), square_of(parent), g / map.one, estimate(cell) / map.one});
  };

  records_.clear();
  BestFirst search(DirectionalSpace{costs, map.step_count, goals_}, estimate,
                   best_first::HeapFrontier<Cell, double>{}, records_, observe);
  for (const Cell start : starts_) search.add_start(start);
  Route route{
      .status = run_in_stages(search, options.max_expanded.value_or(no_budget), options.poll),
      .algorithm = is_dijkstra ? "dijkstra" : "astar",
      .expanded = search.expanded(),
      .generated = search.generated(),
      .peak_frontier = search.peak_frontier(),
      .engine = "loop"};
  if (route.found()) {
    route.cost = search.goal().g / map.one;
    record_cells(search.route_to(search.goal().node), options.path, route);
  }
  records_.clear();
  return route;
}

Route DirectionalSolver::go_closest(std::span<const Square> starts, std::span<const Square> goals,
                                    SearchOptions options, const Route& failed) {
  options.observer = nullptr;  // it has seen the search for the goal itself
  const Field field(MapView::without_rules(grid_, moves_), starts,
                    {.threads = options.threads, .poll = options.poll});
  const auto is_reached = [&](Square square) { return field.distance(square) != no_route; };
  Route route = find(starts, nearest_squares(grid_, goals, is_reached, options.poll), options);
  if (route.found()) route.status = Status::partial;
  return with_work_of(failed, std::move(route));
}

std::vector<double> DirectionalSolver::row(Square start, std::span<const Square> goals,
                                           const Poll& poll) {
  std::vector<double> row(goals.size(), no_route);
  collect_open_cells(grid_, {&start, 1}, "start", starts_);
  collect_open_cells(grid_, goals, "goal", goals_);
  if (starts_.empty() || goals_.empty()) return row;
  const sweeps::GridCosts costs(grid_, moves_);
  finder_.find_all({costs, starts_, goals_, no_budget, false, 1, poll});
  for (std::size_t i = 0; i < goals.size(); ++i) {
    if (grid_.is_open(goals[i])) row[i] = finder_.cost(cell_of(goals[i]));
  }
  return row;
}

}  // namespace leaper::solver
