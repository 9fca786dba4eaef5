#include "leaper/verify.hpp"

#include "leaper/error.hpp"
#include "leaper/routes.hpp"
#include "leaper/start_cost.hpp"
#include "verify/least_cost.hpp"
#include "verify/report.hpp"

namespace leaper {
namespace checker {
namespace {

RouteReport search_and_report(const Problem& problem, const Replay& replay, const Poll& poll) {
  Budget budget(problem.map().grid(), poll);
  const WideCost least = least_cost(problem, replay.cost, budget);
  problem.check_countable(replay.cost);
  problem.check_countable(least);
  return report_on(replay, least, problem.map());
}

}  // namespace
}  // namespace checker

RouteReport verify_route(const MapView& map, std::span<const Square> starts,
                         std::span<const Square> goals, std::span<const Square> route,
                         const Poll& poll) {
  if (map.moves().is_any_angle())
    return verify_answer(map, starts, goals, {.squares = {route.begin(), route.end()}}, poll);
  const checker::Problem problem(map, starts, goals);
  return checker::search_and_report(problem, replay_squares(problem, route), poll);
}

RouteReport verify_directions(const MapView& map, std::span<const Square> starts,
                              std::span<const Square> goals, std::span<const Step> directions,
                              const Poll& poll) {
  if (map.moves().is_any_angle())
    throw Error("directions cannot tell a route of --moves any; give its waypoints");
  const checker::Problem problem(map, starts, goals);
  return checker::search_and_report(problem, replay_directions(problem, directions), poll);
}

RouteReport verify_answer(const MapView& map, std::span<const Square> starts,
                          std::span<const Square> goals, const WrittenRoute& answer,
                          const Poll& poll) {
  if (map.moves().is_any_angle() || !answer.points.empty()) {
    return verify_line(map, checker::centres_of(starts, map), checker::centres_of(goals, map),
                       answer, poll);
  }
  if (answer.step_out && answer.include_start) {
    throw Error("--include-start does not go with --step-out; leave one out")
        .naming({"include-start", "step-out"});
  }
  checker::Problem problem(map, starts, goals);
  if (answer.step_out) problem.allow_stepping_out(poll);
  const checker::Replay replay = answer.directions.empty()
                                     ? replay_squares(problem, answer.squares)
                                     : replay_directions(problem, answer.directions);
  RouteReport report = checker::search_and_report(problem, replay, poll);
  if (answer.include_start) {
    report.cost = include_start(report.cost, map, starts);
    report.least_cost = include_start(report.least_cost, map, starts);
  }
  checker::check_statements(report, answer, std::nullopt, [&] {
    return count_routes(map, starts, goals, {.step_out = answer.step_out, .poll = poll});
  });
  return report;
}

}  // namespace leaper
