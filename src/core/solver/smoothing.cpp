#include "solver/smoothing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "exact/known_pieces.hpp"
#include "leaper/error.hpp"
#include "rules/puzzle.hpp"
#include "rules/registry.hpp"
#include "search/stopwatch.hpp"
#include "solver/centre_lines.hpp"

namespace leaper::solver {
namespace {

class Smoother {
 public:
  struct Waypoint {
    std::size_t index = 0;  ///< among the route's squares
    double cost = 0;        ///< of the leg that ends here
  };

  Smoother(const std::vector<Square>& squares, std::size_t fixed_moves, const Grid& grid,
           Shape shape, const Poll& poll)
      : squares_(squares), fixed_moves_(fixed_moves), grid_(grid), shape_(shape), poll_(poll) {}

  std::vector<Waypoint> run() && {
    waypoints_.resize(squares_.size());
    for (std::size_t i = 1; i < squares_.size(); ++i) waypoints_[i] = {i, leg_cost(i - 1, i)};
    take_shortcuts();
    for (int round = 0; round < most_rounds && slide_waypoints(); ++round) take_shortcuts();
    return std::move(waypoints_);
  }

 private:
  /// A line along a straight run costs exactly what the run does, but their sums round differently.
  static constexpr double rounding = 1e-12;
  static constexpr int most_rounds = 4;
  /// A long line may be good where a shorter one is not, so the search goes on past a few failures.
  static constexpr std::size_t lookahead = 8;
  static constexpr std::size_t squares_between_polls = 1 << 16;

  /// The cost of going straight from one square of the route to a later one, or infinity.
  double leg_cost(std::size_t first, std::size_t last) {
    work_ += last - first;
    if (poll_ && work_ >= squares_between_polls) {
      work_ = 0;
      poll_();
    }
    const Square from = squares_[first];
    const Square to = squares_[last];
    const auto is_clear = shape_ == Shape::box ? is_clear_for_box : is_clear_for_point;
    return last == first + 1 || is_clear(grid_, from, to) ? line_cost(grid_, from, to) : no_route;
  }

  /// The cost of one line in place of the legs between two waypoints, or infinity if it is dearer.
  double shortcut_cost(std::size_t first, std::size_t last) {
    const double cost = leg_cost(waypoints_[first].index, waypoints_[last].index);
    if (cost == no_route) return no_route;
    double replaced = 0;
    for (std::size_t i = first + 1; i <= last; ++i) replaced += waypoints_[i].cost;
    return cost <= replaced * (1 + rounding) ? cost : no_route;
  }

  /// Finds a far waypoint to which a shortcut leads, by doubling and then bisection. It records the
  /// shortcut's cost there, and returns its number.
  std::size_t shortcut_from(std::size_t first) {
    const std::size_t most = waypoints_.size() - 1 - first;
    std::size_t good = 1;
    double good_cost = waypoints_[first + 1].cost;
    const auto try_legs = [&](std::size_t legs) {
      const double cost = shortcut_cost(first, first + legs);
      if (cost == no_route) return false;
      good = legs;
      good_cost = cost;
      return true;
    };
    for (std::size_t legs = 1; legs < std::min(most, lookahead * good);) {
      legs = std::min(2 * legs, most);
      try_legs(legs);
    }
    for (std::size_t bad = std::min(2 * good, most); good + 1 < bad;) {
      const std::size_t middle = (good + bad) / 2;
      if (!try_legs(middle)) bad = middle;
    }
    waypoints_[first + good].cost = good_cost;
    return first + good;
  }

  void take_shortcuts() {
    std::size_t kept = fixed_moves_;
    for (std::size_t at = kept; at + 1 < waypoints_.size();) {
      at = shortcut_from(at);
      waypoints_[++kept] = waypoints_[at];
    }
    waypoints_.resize(kept + 1);
  }

  /// The farthest square in sight usually lies past the corner at which the route should bend. This
  /// moves each waypoint to where its two legs are cheaper, and returns whether any moved.
  bool slide_waypoints() {
    bool has_moved = false;
    for (std::size_t i = fixed_moves_ + 1; i + 1 < waypoints_.size(); ++i) {
      const std::size_t before = waypoints_[i - 1].index;
      Waypoint& bend = waypoints_[i];
      Waypoint& after = waypoints_[i + 1];
      const auto try_bend_at = [&](std::size_t index) {
        const double to_beat = (bend.cost + after.cost) * (1 - rounding);
        const double cost_in = leg_cost(before, index);
        if (cost_in >= to_beat) return false;
        const double cost_out = leg_cost(index, after.index);
        if (cost_in + cost_out >= to_beat) return false;
        bend = {index, cost_in};
        after.cost = cost_out;
        return true;
      };
      for (std::size_t stride = std::bit_floor(after.index - before) / 2; stride > 0; stride /= 2) {
        has_moved |= (before + stride < bend.index && try_bend_at(bend.index - stride)) ||
                     (bend.index + stride < after.index && try_bend_at(bend.index + stride));
      }
    }
    return has_moved;
  }

  const std::vector<Square>& squares_;
  std::size_t fixed_moves_;
  const Grid& grid_;
  Shape shape_;
  const Poll& poll_;
  std::vector<Waypoint> waypoints_;
  std::size_t work_ = 0;
};

[[noreturn]] void refuse_smoothing(const std::string& obstacle) {
  throw Error(fmt::format("--smooth does not go with {}; leave it out", obstacle))
      .naming({"smooth"});
}

}  // namespace

void check_smoothing(const MapView& map) {
  const Moves& moves = map.moves();
  if (!is_orthogonal(moves) && !is_king(moves) && !moves.is_sixteen()) {
    throw Error(fmt::format("--smooth does not go with {} moves; choose orthogonal, octile, king "
                            "or sixteen",
                            to_string(moves)))
        .naming({"smooth", "moves"});
  }
  if (map.grid().slopes().hike) refuse_smoothing("--hike");
  if (map.grid().slopes().climb) refuse_smoothing("--climb");
  if (!map.has_rules() || (map.map()->levels == 1 && map.map()->rules == Rules{.to_border = true}))
    return;
  const rules::Puzzle puzzle(map);
  for (const rules::RuleType* const rule : rules::rules_in_force(puzzle)) {
    if (rule != &rules::border_rule) refuse_smoothing(rules::title_of(*rule, puzzle));
  }
}

void smooth(Route& route, const Grid& grid, Shape shape, const Poll& poll) {
  if (route.path.empty()) return;
  const Stopwatch stopwatch;
  const std::vector<Square> squares = route.path.squares();
  route.path = Path(squares.front());
  route.cost = 0;
  for (const auto [index, cost] :
       Smoother(squares, static_cast<std::size_t>(route.steps_out), grid, shape, poll).run()) {
    const Square from = route.path.back();
    const auto [x, y] = squares[index];
    if (index > 0) route.path.append({static_cast<int>(x - from.x), static_cast<int>(y - from.y)});
    route.line.push_back({static_cast<double>(x), static_cast<double>(y)});
    route.cost += cost;
  }
  route.moves = route.path.size() - 1;
  route.directions.clear();
  route.may_miss = true;
  route.least_cost.reset();
  route.seconds += stopwatch.seconds();
}

}  // namespace leaper::solver
