#include "solver/any_angle_solver.hpp"

#include <fmt/format.h>

#include <string>

#include "leaper/error.hpp"
#include "search/option_checks.hpp"
#include "search/stopwatch.hpp"
#include "solver/any_angle_map.hpp"
#include "solver/threads.hpp"

namespace leaper::solver {
namespace {

void check_any_angle_options(const SearchOptions& options) {
  const auto refuse = [](const std::string& option) {
    throw Error(fmt::format("--{} does not go with --moves any; leave it out, or choose octile "
                            "moves",
                            option))
        .naming({option, "moves"});
  };
  const Algorithm algorithm = options.algorithm;
  if (algorithm != Algorithm::automatic && algorithm != Algorithm::astar &&
      algorithm != Algorithm::dijkstra) {
    throw Error(fmt::format("--algorithm {} does not go with --moves any; choose auto, astar or "
                            "dijkstra",
                            to_string(algorithm)))
        .naming({"algorithm", "moves"});
  }
  if (options.heuristic) refuse("heuristic");
  if (options.weight != 1) refuse("weight");
  if (options.ties != Ties::deepest) refuse("ties");
  if (options.fewest_turns) refuse("fewest-turns");
  if (options.closest) refuse("closest");
  if (options.observer) {
    throw Error(
        "--trace or an observer follows a search of squares, which --moves any does "
        "not make; leave it out, or choose octile moves")
        .naming({"trace", "moves"});
  }
  check_threads(options.threads);
  check_options(options, Moves::any(), false);
}

}  // namespace

Route AnyAngleSolver::solve(Positions starts, Positions goals, const SearchOptions& options) {
  if (starts.empty() || goals.empty()) throw Error("a route needs at least one start and one goal");
  check_any_angle_options(options);
  const Stopwatch stopwatch;
  Route route = search_.solve(starts, goals, options);
  route.cost = cost_of_length(grid_, route.cost);
  route.seconds = stopwatch.seconds();
  return route;
}

std::vector<double> AnyAngleSolver::row(any_angle::Position start, Positions goals,
                                        const Poll& poll) {
  std::vector<double> costs = search_.row(start, goals, poll);
  for (double& cost : costs) cost = cost_of_length(grid_, cost);
  return costs;
}

}  // namespace leaper::solver
