// The check of a route at any angle.

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "board/points.hpp"
#include "leaper/verify.hpp"
#include "solver/any_angle_map.hpp"
#include "verify/least_length.hpp"
#include "verify/report.hpp"

namespace leaper {
namespace checker {
namespace {

/// Lengths are rounded sums of square roots, so two that differ by less than this share count as
/// equal. The solver's own rounding is finer on every map.
constexpr double length_rounding = 1e-9;

class LineCheck {
 public:
  /// Only the refusals and the reading of points are shared with the solver.
  LineCheck(const MapView& map, std::span<const Point> starts, std::span<const Point> goals)
      : map_(map), grid_(map.grid()), units_(map.units()) {
    solver::check_any_angle_map(map);
    if (starts.empty() || goals.empty())
      throw Error("a route needs at least one start and one goal");
    starts_ = solver::positions_on_map(map, starts, "start");
    goals_ = solver::positions_on_map(map, goals, "goal");
  }

  RouteReport report_on(std::span<const Point> waypoints, const Poll& poll) const {
    Budget budget(grid_, poll);
    RouteReport report;
    const double length = follow(waypoints, report, budget);
    report.cost = cost_of(length);
    report.least_cost = cost_of(least_length(grid_, starts_, goals_, length, budget));
    report.beats_leaper = report.cost < report.least_cost * (1 - length_rounding);
    report.cheapest = report.legal() && !report.beats_leaper &&
                      report.cost <= report.least_cost * (1 + length_rounding);
    return report;
  }

 private:
  /// Returns the route's length, or else puts its fault in the report and returns infinity.
  double follow(std::span<const Point> waypoints, RouteReport& report, Budget& budget) const {
    const auto fail = [&](std::optional<std::int64_t> leg, const std::string& fault) {
      report = {.fault = fault, .bad_step = leg};
      return no_route;
    };
    if (waypoints.empty()) return fail(0, "it has no waypoints");
    Position at = position_of(waypoints.front());
    if (!is_among(starts_, at))
      return fail(0, "it begins at " + not_at(waypoints.front(), starts_, "start"));
    if (!is_open_end(grid_, at))
      return fail(0, fmt::format("it begins at {}, which is blocked", name_of(waypoints.front())));

    Trail trail(grid_, at);
    double length = 0;
    for (std::int64_t leg = 1; leg < std::ssize(waypoints); ++leg) {
      const auto fail_leg = [&](const std::string& reason) {
        return fail(leg, fmt::format("leg {}, from {} to {}, {}", leg, name_of(waypoints[leg - 1]),
                                     name_of(waypoints[leg]), reason));
      };
      const Position to = position_of(waypoints[leg]);
      if (to.x < 0 || to.y < 0 || to.x > grid_.width() * grain || to.y > grid_.height() * grain ||
          waypoints[leg].z != 0)
        return fail_leg("leaves the map");
      std::optional<Obstacle> obstacle = trail.go_to(to);
      if (obstacle) return fail_leg(describe(*obstacle, map_));
      if (leg + 1 == std::ssize(waypoints) && is_among(goals_, to)) obstacle = trail.stop();
      if (obstacle) {
        return fail_leg(describe(*obstacle, map_) +
                        "; an end there belongs to the square to its right and below");
      }
      length += leg_length(at, to);
      budget.count_work(static_cast<std::int64_t>(leg_length(at, to)) + 1);
      at = to;
    }
    if (!is_among(goals_, at))
      return fail({}, "it ends at " + not_at(waypoints.back(), goals_, "goal"));
    return length;
  }

  static bool is_among(std::span<const Position> ends, Position at) {
    return std::find(ends.begin(), ends.end(), at) != ends.end();
  }
  Position position_of(Point point) const {
    return any_angle::position_of(units_.to_squares(point));
  }
  std::string name_of(Point point) const { return format_coordinates(point, units_.frame); }

  std::string not_at(Point point, std::span<const Position> ends, std::string_view role) const {
    if (ends.size() > 1) return fmt::format("{}, not at a {}", name_of(point), role);
    return fmt::format("{}, not at the {} {}", name_of(point), role,
                       name_of(units_.from_squares(any_angle::point_of(ends.front()))));
  }

  /// All open squares cost the same, and a route begins beside one.
  double cost_of(double length) const {
    for (const Position start : starts_) {
      for (const Step side : {Step{0, 0}, Step{-1, 0}, Step{0, -1}, Step{-1, -1}}) {
        const Square square = square_below(start) + side;
        if (length != no_route && grid_.is_open(square))
          return units_.cost(length * grid_.cost(square));
      }
    }
    return no_route;
  }

  const MapView& map_;
  const Grid& grid_;
  Units units_;
  std::vector<Position> starts_;
  std::vector<Position> goals_;
};

}  // namespace
}  // namespace checker

RouteReport verify_line(const MapView& map, std::span<const Point> starts,
                        std::span<const Point> goals, const WrittenRoute& answer,
                        const Poll& poll) {
  if (!map.moves().is_any_angle()) {
    throw Error(fmt::format("a route between points needs --moves any, not {} moves",
                            to_string(map.moves())))
        .naming({"moves"});
  }
  checker::refuse_steps(answer, "--moves any");
  if (answer.step_out) {
    throw Error(
        "a route at any angle cannot be verified with --step-out; verify the rest of it, from its "
        "first open waypoint")
        .naming({"step-out", "moves"});
  }
  const checker::LineCheck check(map, starts, goals);
  RouteReport report = check.report_on(
      answer.points.empty() ? checker::centres_of(answer.squares, map) : answer.points, poll);
  checker::check_statements(report, answer, std::nullopt, {});
  return report;
}

}  // namespace leaper
