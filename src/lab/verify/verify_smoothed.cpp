// The check of a smoothed route. Its waypoints are centres of squares, and each leg is a clear line
// or one move of the piece.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "board/points.hpp"
#include "leaper/values.hpp"
#include "leaper/verify.hpp"
#include "solver/smoothing.hpp"
#include "verify/report.hpp"

namespace leaper {
namespace checker {
namespace {

std::vector<Square> squares_of_waypoints(const WrittenRoute& answer, const MapView& map) {
  const Units units = map.units();
  std::vector<Square> squares = answer.squares;
  for (const Point point : answer.points) {
    const Position at = any_angle::position_of(units.to_squares(point));
    const Square square = square_below(at);
    if (at.x < 0 || at.y < 0 || !map.grid().contains(square) || point.z != 0)
      throw off_the_map(map, point, "waypoint");
    if (at != any_angle::centre_of(square)) {
      throw Error(
          fmt::format("the waypoints of a smoothed route are centres of squares, but {} is "
                      "not; the nearest is {}",
                      format_coordinates(point, units.frame),
                      format_coordinates(units.place(square), units.frame)));
    }
    squares.push_back(square);
  }
  return squares;
}

class SmoothedCheck {
 public:
  SmoothedCheck(const Problem& problem, const Poll& poll)
      : problem_(problem), grid_(problem.places()), budget_(grid_, poll) {}

  RouteReport report_on(std::span<const Square> route) {
    // A route of one square shows what is wrong with the start, if anything is.
    const Replay start = replay_squares(problem_, route.first(route.empty() ? 0 : 1));
    if (start.bad_step) return {.fault = start.fault, .bad_step = start.bad_step};

    double cost = 0;
    for (std::int64_t leg = 1; leg < std::ssize(route); ++leg) {
      const Square from = route[leg - 1];
      const Square to = route[leg];
      if (from == to) continue;
      const std::string fault = fault_of_line(from, to);
      if (!fault.empty() && !is_one_move(from, to)) {
        return {.fault = fmt::format("leg {}, from {} to {}, {}", leg, problem_.name_of(from),
                                     problem_.name_of(to), fault),
                .bad_step = leg};
      }
      cost += cost_of_line(from, to);
    }
    if (!problem_.is_finished({route.back()})) return {problem_.why_unfinished({route.back()})};
    return {.cost = problem_.map().units().cost(cost)};
  }

 private:
  static LegPieces pieces_of(Square from, Square to) {
    return {any_angle::centre_of(from), any_angle::centre_of(to)};
  }

  bool is_one_move(Square from, Square to) const {
    if (!grid_.contains(to)) return false;
    std::vector<Node> moves;
    problem_.add_successors({State{from}}, moves);
    return std::any_of(moves.begin(), moves.end(),
                       [&](const Node& move) { return move.state.square == to; });
  }

  /// Whether a point can go between two squares that share a side or a corner, by their sides.
  bool are_joined(Square a, Square b) const {
    if (a.x == b.x || a.y == b.y) return !grid_.has_thin_wall(a, b);
    const auto leads_round = [&](Square by) {
      return grid_.is_open(by) && !grid_.has_thin_wall(a, by) && !grid_.has_thin_wall(by, b);
    };
    return leads_round({a.x, b.y}) || leads_round({b.x, a.y});
  }

  std::string crossing_thin_wall(Square a, Square b) const {
    return fmt::format("crosses a thin wall between {} and {}", problem_.name_of(a),
                       problem_.name_of(b));
  }

  /// Between places, a piece with a footprint covers parts of what it does at each of them. The
  /// places are the corners of the squares that this line is cut by.
  std::string fault_of_wide_line(Square from, Square to) const {
    const int dx = from.x != to.x ? 1 : 0;
    const int dy = from.y != to.y ? 1 : 0;
    LegPieces piece(any_angle::top_left_of(from), any_angle::top_left_of(to));
    do {
      for (const Step step : {Step{0, 0}, Step{dx, 0}, Step{0, dy}, Step{dx, dy}}) {
        const Square place = piece.square() + step;
        if (!grid_.is_open(place))
          return fmt::format("passes {}, where the piece does not fit", problem_.name_of(place));
        for (const Square before : {place - Step{step.dx, 0}, place - Step{0, step.dy}}) {
          if (grid_.has_thin_wall(before, place)) return crossing_thin_wall(before, place);
        }
      }
    } while (piece.advance());
    return "";
  }

  std::string fault_of_line(Square from, Square to) const {
    if (!grid_.contains(to)) return "leaves the map";
    if (!grid_.is_open(from)) return problem_.why_no_move({from}, to);  // it is stepping out
    if (problem_.map().moves().footprint() != Footprint{}) return fault_of_wide_line(from, to);
    Trail trail(grid_, any_angle::centre_of(from));
    if (const auto obstacle = trail.go_to(any_angle::centre_of(to)))
      return describe(*obstacle, problem_.map());
    Square last = from;
    for (LegPieces piece = pieces_of(from, to); piece.advance(); last = piece.square()) {
      if (!are_joined(last, piece.square())) return crossing_thin_wall(last, piece.square());
    }
    return "";
  }

  double cost_of_line(Square from, Square to) {
    double mean = 0;
    LegPieces piece = pieces_of(from, to);
    do {
      budget_.count_work();
      mean += piece.share() * grid_.cost(piece.square());
    } while (piece.advance());
    return mean * std::hypot(static_cast<double>(to.x - from.x),
                             static_cast<double>(to.y - from.y) * aspect_);
  }

  const Problem& problem_;
  const Grid& grid_;
  double aspect_ = problem_.map().units().aspect;
  Budget budget_;
};

}  // namespace
}  // namespace checker

RouteReport verify_smoothed(const MapView& map, std::span<const Square> starts,
                            std::span<const Square> goals, const WrittenRoute& answer,
                            const Poll& poll) {
  solver::check_smoothing(map);
  checker::refuse_steps(answer, "--smooth");
  if (map.moves().is_any_angle()) return verify_answer(map, starts, goals, answer, poll);
  if (checker::has_only_numbers(answer)) {
    if (parse_number(answer.cost, "the stated cost") == -1)
      return verify_answer(map, starts, goals, answer, poll);
    throw Error(
        "only its waypoints tell what a smoothed route costs; give them too, as --path "
        "prints them");
  }
  checker::Problem problem(map, starts, goals);
  if (answer.step_out) problem.allow_stepping_out(poll);
  RouteReport report =
      checker::SmoothedCheck(problem, poll).report_on(checker::squares_of_waypoints(answer, map));
  report.claims_cheapest = false;
  checker::check_statements(report, answer, std::nullopt, {});
  return report;
}

}  // namespace leaper
