#include "solver/rule_solver.hpp"

#include <algorithm>

#include "engines/states/landmarks.hpp"
#include "engines/states/rule_search.hpp"
#include "engines/walk/walk.hpp"
#include "rules/book.hpp"
#include "search/stopwatch.hpp"
#include "solver/race.hpp"

namespace leaper::solver {

RuleSolver::RuleSolver(rules::Maze maze) : maze_(std::move(maze)) {
  rules::check_combination(maze_);
}

bool RuleSolver::may_start_on(Square square) const {
  return maze_.grid().is_open(square) && !maze_.roles().door[maze_.mark(maze_.place_of(square))];
}

bool RuleSolver::may_end_on(Square square) const {
  const Terrain terrain = maze_.terrain(square);
  return terrain == Terrain::open || (terrain == Terrain::wall && maze_.rules().breaks > 0);
}

Route RuleSolver::solve(std::span<const Square> starts, std::span<const Square> goals,
                        const SearchOptions& options) const {
  rules::check_ends(maze_, starts, goals);
  const bool has_rules = maze_.levels() > 1 || maze_.rules() != Rules{};
  states::check_rule_options(maze_.moves(), has_rules, maze_.has_equal_moves(), options);

  const Stopwatch stopwatch;
  std::vector<Square> open_starts(starts.begin(), starts.end());
  std::vector<Square> open_goals = rules::goals_of(maze_, goals);
  std::erase_if(open_starts, [&](Square square) { return !may_start_on(square); });
  std::erase_if(open_goals, [&](Square square) { return !may_end_on(square); });
  if (open_starts.empty() || (open_goals.empty() && !goals.empty())) {
    return {.status = open_starts.empty() ? Status::start_blocked : Status::goal_blocked,
            .algorithm = "none",
            .engine = "none"};
  }
  if (open_goals.empty() && maze_.rules().to_border) return {.algorithm = "none", .engine = "none"};
  Route route = search(open_starts, open_goals, options);
  if (!options.path) {
    route.path = {};
    route.directions.clear();
  }
  route.seconds = stopwatch.seconds();
  return route;
}

Route RuleSolver::search(std::span<const Square> starts, std::span<const Square> goals,
                         const SearchOptions& options) const {
  const bool is_free =
      options.algorithm == Algorithm::automatic && traits_of(options).are_among({});
  if (is_free && !options.max_expanded && race_serves(maze_))
    return race(maze_, starts, goals, options);
  if (is_free && walk::serves(maze_)) return walk::solve(maze_, starts, goals, options);
  const rules::Game game(maze_);
  if (is_free) {
    if (auto route = states::solve_by_landmarks(game, starts, goals, options))
      return std::move(*route);
  }
  return states::RuleSearch(game, starts, goals, options).solve(goals);
}

std::vector<double> RuleSolver::row(Square start, std::span<const Square> goals,
                                    const Poll& poll) const {
  const SearchOptions options{.path = false, .poll = poll};
  std::vector<double> row(goals.size(), no_route);
  if (!may_start_on(start)) return row;
  // One search for every goal would go through all the orders of the keys and visits.
  if ((maze_.roles().key | maze_.roles().visit).any()) {
    std::transform(goals.begin(), goals.end(), row.begin(), [&](Square goal) {
      const Route route = solve({&start, 1}, {&goal, 1}, options);
      if (route.status == Status::limit_reached) throw states::too_many_states();
      return route.cost;
    });
    return row;
  }
  std::int64_t expanded = 0;
  const auto costs =
      walk::serves(maze_)
          ? walk::costs(maze_, {&start, 1}, goals, options, expanded)
          : states::RuleSearch(rules::Game(maze_), {&start, 1}, {}, options).costs_to(goals);
  if (!costs) throw states::too_many_states();
  std::transform(costs->begin(), costs->end(), row.begin(),
                 [&](WideCost cost) { return cost < 0 ? no_route : maze_.unit().to_double(cost); });
  return row;
}

}  // namespace leaper::solver
