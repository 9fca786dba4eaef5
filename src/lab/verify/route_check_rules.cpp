#include <fmt/format.h>

#include <algorithm>

#include "verify/referee.hpp"
#include "verify/route_check.hpp"
#include "leaper/puzzle.hpp"
#include "leaper/values.hpp"
#include "rules/book.hpp"

namespace leaper {
namespace lab {
namespace {

/// Follows a route in every way that it can be read, as a step and a portal may join the same two
/// squares, and leave different headings.
class Readings {
 public:
  Readings(const Map& map, const Poll& poll)
      : map_(map), referee_(checked_referee(map)), least_(referee_.least_cost(poll)) {}

  void begin_on(Square start) {
    if (const auto position = referee_.start_on(start)) costs_[*position] = 0;
  }
  bool is_alive() const { return !costs_.empty(); }
  const Referee::Position& some_position() const { return costs_.begin()->first; }

  /// False, and nothing changes, if no option fits.
  bool take(const std::function<bool(const Referee::Option&)>& fits) {
    std::map<Referee::Position, WideCost> after;
    for (const auto& [position, cost] : costs_) {
      for (const Referee::Option& option : referee_.options(position)) {
        if (!fits(option)) continue;
        WideCost& least = after.try_emplace(option.to, cost + option.cost).first->second;
        least = std::min(least, cost + option.cost);
      }
    }
    if (after.empty()) return false;
    costs_ = std::move(after);
    return true;
  }

  RouteReport illegal(std::string fault, std::optional<std::int64_t> step) const {
    return {.fault = std::move(fault),
            .bad_step = step,
            .least_cost = least_ ? in_squares(*least_) : -1};
  }
  RouteReport bad_step(std::size_t number, Square to) const {
    return illegal(fmt::format("step {}, from {} to {}, {}", number,
                               format_place(some_position().square, map_), format_place(to, map_),
                               referee_.why_not(some_position(), to)),
                   number);
  }
  RouteReport verdict() const {
    std::optional<WideCost> cost;
    for (const auto& [position, paid] : costs_) {
      if (referee_.why_unfinished(position).empty()) cost = std::min(cost.value_or(paid), paid);
    }
    return cost ? report_on_legal(*cost, least_)
                : illegal(referee_.why_unfinished(some_position()), std::nullopt);
  }

 private:
  static Referee checked_referee(const Map& map) {
    const rules::Maze maze(map);
    rules::check_combination(maze);
    rules::check_ends(maze, map.starts, map.goals);
    return Referee(map);
  }

  const Map& map_;
  Referee referee_;
  std::optional<WideCost> least_;
  std::map<Referee::Position, WideCost> costs_;
};

}  // namespace
}  // namespace lab

RouteReport lab::referee_route(const Map& map, std::span<const Square> route, const Poll& poll) {
  Readings readings(map, poll);
  if (route.empty()) return readings.illegal("it has no squares", 0);
  const std::string first = format_place(route.front(), map);
  if (std::find(map.starts.begin(), map.starts.end(), route.front()) == map.starts.end())
    return readings.illegal(fmt::format("it begins at {}, not at a start", first), 0);
  readings.begin_on(route.front());
  if (!readings.is_alive())
    return readings.illegal(fmt::format("it begins at {}, which is blocked", first), 0);
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (!readings.take([&](const auto& option) { return option.to.square == route[i]; }))
      return readings.bad_step(i, route[i]);
  }
  return readings.verdict();
}

RouteReport lab::referee_directions(const Map& map, std::span<const Step> directions,
                                    const Poll& poll) {
  if (map.moves.rides() || map.moves.is_hex())
    throw Error(fmt::format("directions cannot tell {} moves; give the route's squares",
                            to_string(map.moves)));
  Readings readings(map, poll);
  for (const Square start : map.starts) readings.begin_on(start);
  if (!readings.is_alive()) return readings.illegal("it begins at a start that is blocked", 0);
  for (std::size_t i = 0; i < directions.size(); ++i) {
    if (!readings.take([&](const auto& option) { return option.step == directions[i]; }))
      return readings.bad_step(i + 1, readings.some_position().square + directions[i]);
  }
  return readings.verdict();
}

}  // namespace leaper
