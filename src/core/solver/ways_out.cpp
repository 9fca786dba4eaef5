#include "solver/ways_out.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <tuple>
#include <utility>

#include "board/directional.hpp"
#include "board/footprint.hpp"
#include "board/grid_internals.hpp"
#include "leaper/error.hpp"
#include "leaper/places.hpp"
#include "pieces/hashed_store.hpp"
#include "rules/registry.hpp"

namespace leaper {
namespace solver {
namespace {

bool is_in_margin(const MapView& map, Square square) {
  return map.map() != nullptr && map.map()->terrain(square) == Terrain::near_wall;
}

/// The square that a start steps out of. A point on the line between a wall and the margin is not
/// in that wall, and must not leave by its far side.
Square square_of_start(const MapView& map, Point start) {
  const auto sides_of = [](double coordinate) {
    return std::array{static_cast<std::int64_t>(std::floor(coordinate + 0.5)),
                      static_cast<std::int64_t>(std::ceil(coordinate - 0.5))};
  };
  const auto columns = sides_of(start.x);
  const auto rows = sides_of(start.y);
  for (const std::int64_t y : rows) {
    for (const std::int64_t x : columns) {
      if (is_in_margin(map, {x, y})) return {x, y};
    }
  }
  return {std::min(columns[0], map.grid().width() - 1), std::min(rows[0], map.grid().height() - 1)};
}

/// A breadth-first search that keeps the cheapest way to each place of a layer.
class WayOutSearch {
 public:
  /// The grid of the piece's places tells at once where it fits and what that costs. Without one,
  /// the search looks at the squares under the piece, and finds the same exits but not their costs.
  WayOutSearch(const MapView& map, const Grid* places, Point start)
      : map_(map),
        places_(places),
        grid_(map.grid()),
        moves_(map.moves().is_any_angle() ? Moves::octile() : map.moves()),
        footprint_(moves_.footprint()),
        origin_(start),
        start_(square_of_start(map, start)) {}

  std::vector<WayOut> run(const Poll& poll, std::int64_t most_moves) {
    std::vector<Arrival> layer{{start_}};
    std::vector<WayOut> ways;
    for (std::int64_t moves = 0; moves < most_moves && ways.empty() && !layer.empty(); ++moves) {
      if (poll) poll();
      layer = next_layer(layer);
      for (const Arrival& arrival : layer) {
        if (fits(arrival.place)) ways.push_back(way_to(arrival));
      }
    }
    return ways;
  }

 private:
  struct Arrival {
    Square place;
    WideCost cost = 0;
    Step step{};

    auto order() const { return std::tie(place, cost, step); }
  };

  std::vector<Arrival> next_layer(const std::vector<Arrival>& layer) {
    std::vector<Arrival> next;
    for (const Arrival& from : layer) {
      const auto is_clear = [&](Step step) { return meets_no_wall(from.place, step); };
      for (const Step step : moves_.steps_from(from.place)) {
        const Square to = from.place + step;
        if (to == start_ || !grid_.contains(to) || last_step_.peek(to) != Step{}) continue;
        if (can_step(is_clear, moves_.corner_cutting(), step))
          next.push_back({to, from.cost + cost_of(from.place, step), step});
      }
    }
    std::ranges::sort(next, {}, &Arrival::order);
    const auto same_place = [](const Arrival& a, const Arrival& b) { return a.place == b.place; };
    next.erase(std::unique(next.begin(), next.end(), same_place), next.end());
    for (const Arrival& arrival : next) last_step_[arrival.place] = arrival.step;
    return next;
  }

  bool meets_no_wall(Square from, Step step) const {
    const Square to = from + step;
    for (Square square = to; square.y < to.y + footprint_.height; ++square.y) {
      for (square.x = to.x; square.x < to.x + footprint_.width; ++square.x) {
        if (covers(footprint_, from, square)) {
          square.x = from.x + footprint_.width - 1;  // on to the next square that is new
        } else if (!is_floor(square) || meets_thin_wall(square, to, step)) {
          return false;
        }
      }
    }
    return true;
  }

  bool fits(Square place) const {
    return places_ != nullptr ? places_->is_open(place) : piece_fits(map_, place);
  }

  bool is_floor(Square square) const { return grid_.is_open(square) || is_in_margin(map_, square); }

  /// Whether a step onto a new square crosses a thin wall, or leaves one beside it under the piece.
  bool meets_thin_wall(Square square, Square place, Step step) const {
    if (!grid_.has_thin_walls()) return false;
    return grid_.has_thin_wall(square, square - step) ||
           std::ranges::any_of(moves_.steps(), [&](Step side) {
             return covers(footprint_, place, square + side) &&
                    grid_.has_thin_wall(square, square + side);
           });
  }

  WideCost cost_of(Square from, Step step) const {
    if (places_ == nullptr) return 0;
    const Weight entered = GridInternals::weight(*places_, from + step);
    if (from != start_ || origin_ == point_at(start_))
      return cost_of_move(moves_, step, GridInternals::weight(*places_, from), entered);
    const Point to = point_at(from + step);
    const double length = std::hypot(to.x - origin_.x, to.y - origin_.y);
    return static_cast<WideCost>(2 * length * straight_length * static_cast<double>(entered));
  }

  WayOut way_to(const Arrival& exit) const {
    WayOut way{{}, exit.cost};
    for (Square place = exit.place; place != start_; place = place - last_step_.peek(place))
      way.stops.push_back(point_at(place));
    way.stops.push_back(origin_);
    std::ranges::reverse(way.stops);
    return way;
  }

  const MapView& map_;
  const Grid* places_;
  const Grid& grid_;
  Moves moves_;
  Footprint footprint_;
  Point origin_;
  Square start_;
  /// The step by which each place was reached.
  pieces::HashedArray<Step> last_step_{3};
};

}  // namespace

WideCost cost_of_move(const Moves& moves, Step step, Weight left, Weight entered) {
  const bool is_long = moves.is_octile() && is_unit_diagonal(step);
  const Weight twice = entered + (moves.step_cost() == StepCost::mean ? left : entered);
  return WideCost{twice} * (is_long ? diagonal_length : straight_length);
}

void check_step_out(const MapView& map) {
  try {
    refuse_directional_costs(map, "--step-out");
  } catch (const Error& error) {
    std::vector<std::string> options = error.options();
    options.emplace_back("step-out");
    throw error.naming(std::move(options));
  }
  if (!map.has_rules() && !map.moves().rides()) return;
  const rules::Puzzle puzzle(map);
  for (const rules::RuleType* const rule : rules::rules_in_force(puzzle)) {
    if (rule == &rules::border_rule) continue;
    throw Error(
        fmt::format("--step-out does not go with {}; leave it out", rules::title_of(*rule, puzzle)))
        .naming({"step-out"});
  }
}

std::vector<WayOut> ways_out(const PlaceMap& map, Point start, const Poll& poll) {
  return WayOutSearch(map.map(), &map.view().grid(), start).run(poll, Grid::max_squares);
}

}  // namespace solver

bool can_step_out(const MapView& map, Square start, std::int64_t most_moves) {
  if (!map.grid().contains(start) || piece_fits(map, start)) return false;
  try {
    solver::check_step_out(map);
  } catch (const Error&) {
    return false;
  }
  return !solver::WayOutSearch(map, nullptr, solver::point_at(start)).run({}, most_moves).empty();
}

}  // namespace leaper
