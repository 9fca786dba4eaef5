#include "verify/route_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "verify/plain_dijkstra.hpp"
#include "verify/replay.hpp"
#include "leaper/error.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {
namespace {

bool is_among(Square square, std::span<const Square> squares) {
  return std::find(squares.begin(), squares.end(), square) != squares.end();
}

/// "the goal 3,4", or "a goal".
std::string name_ends(std::string_view role, std::span<const Square> ends) {
  if (ends.size() == 1) return fmt::format("the {} {}", role, to_string(ends.front()));
  return fmt::format("a {}", role);
}

Map as_map(const Grid& grid, const Moves& moves, std::span<const Square> starts,
           std::span<const Square> goals) {
  return {grid, {starts.begin(), starts.end()}, {goals.begin(), goals.end()}, moves};
}

std::optional<WideCost> checked_least_cost(const Grid& grid, const Moves& moves,
                                           std::span<const Square> starts,
                                           std::span<const Square> goals, const Poll& poll) {
  if (starts.empty() || goals.empty()) throw Error("a route needs at least one start and one goal");
  for (const Square start : starts) grid.check(start, "start");
  for (const Square goal : goals) grid.check(goal, "goal");
  return lab::least_cost(grid, moves, starts, goals, poll);
}

}  // namespace

// Dividing in integers first keeps whole costs whole.
double lab::in_squares(WideCost cost) {
  constexpr std::int64_t one = 2 * straight_length * unit_weight;
  const WideCost whole = cost / one;
  return static_cast<double>(static_cast<long double>(whole) +
                             static_cast<long double>(cost % one) / one);
}

RouteReport lab::report_on_legal(WideCost cost, std::optional<WideCost> least) {
  return {.cost = in_squares(cost),
          .least_cost = least ? in_squares(*least) : -1,
          .cheapest = cost == least,
          .beats_leaper = !least || cost < *least};
}

RouteReport lab::judge_route(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                             std::span<const Square> goals, std::span<const Square> route,
                             std::optional<WideCost> least) {
  const double least_cost = least ? in_squares(*least) : -1;
  const auto illegal = [&](std::string fault, std::optional<std::int64_t> step) {
    return RouteReport{.fault = std::move(fault), .bad_step = step, .least_cost = least_cost};
  };

  if (route.empty()) return illegal("it has no squares", 0);
  const std::string first = to_string(route.front());
  if (!is_among(route.front(), starts)) {
    return illegal(fmt::format("it begins at {}, not at {}", first, name_ends("start", starts)), 0);
  }
  if (!grid.is_open(route.front())) {
    return illegal(fmt::format("it begins at {}, which is blocked", first), 0);
  }
  Replay replay(grid, moves, route.front());
  for (const Square square : route.subspan(1)) {
    if (!replay.step_to(square)) return illegal(replay.fault(), replay.steps() + 1);
  }
  if (!is_among(route.back(), goals)) {
    return illegal(
        fmt::format("it ends at {}, not at {}", to_string(route.back()), name_ends("goal", goals)),
        std::nullopt);
  }

  return report_on_legal(replay.exact_cost(), least);
}

RouteReport verify_route(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                         std::span<const Square> goals, std::span<const Square> route,
                         const Poll& poll) {
  if (!moves.is_leaper())
    return lab::referee_route(as_map(grid, moves, starts, goals), route, poll);
  return lab::judge_route(grid, moves, starts, goals, route,
                          checked_least_cost(grid, moves, starts, goals, poll));
}

RouteReport verify_directions(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                              std::span<const Square> goals, std::span<const Step> directions,
                              const Poll& poll) {
  if (!moves.is_leaper())
    return lab::referee_directions(as_map(grid, moves, starts, goals), directions, poll);
  const std::optional<WideCost> least = checked_least_cost(grid, moves, starts, goals, poll);
  const auto merit = [&](const RouteReport& report) {
    const std::int64_t good_steps = report.bad_step.value_or(std::ssize(directions) + 1);
    return std::tuple(report.legal(), good_steps, report.beats_leaper, report.cheapest,
                      -report.cost);
  };
  std::optional<RouteReport> best;
  for (const Square start : starts) {
    std::vector<Square> route{start};
    for (const Step step : directions) route.push_back(route.back() + step);
    RouteReport report = lab::judge_route(grid, moves, starts, goals, route, least);
    if (!best || merit(report) > merit(*best)) best = std::move(report);
  }
  return *best;
}

RouteReport verify_route(const Map& map, std::span<const Square> route, const Poll& poll) {
  if (map.has_rules()) return lab::referee_route(map, route, poll);
  return verify_route(map.grid, map.moves, map.starts, map.goals, route, poll);
}

RouteReport verify_directions(const Map& map, std::span<const Step> directions, const Poll& poll) {
  if (map.has_rules()) return lab::referee_directions(map, directions, poll);
  return verify_directions(map.grid, map.moves, map.starts, map.goals, directions, poll);
}

std::string to_string(const RouteReport& report) {
  if (!report.legal()) return fmt::format("illegal: {}\n", report.fault);
  if (report.beats_leaper) {
    return fmt::format(
        "a fault in leaper: this legal route costs {}, but its own search gives {}; please report "
        "it, with the map\n",
        report.cost, report.least_cost);
  }
  if (report.cheapest) return fmt::format("legal and cheapest: {}\n", format_cost(report.cost));
  std::string cost = format_cost(report.cost);
  std::string least = format_cost(report.least_cost);
  if (report.cost - report.least_cost < 1e-6) {  // six decimals would not show it
    cost = fmt::format("{}", report.cost);
    least = fmt::format("{}", report.least_cost);
  }
  return fmt::format("legal but not cheapest: it costs {}, and the least is {}\n", cost, least);
}

}  // namespace leaper
