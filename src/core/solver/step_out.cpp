#include "solver/step_out.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "engines/any_angle/geometry.hpp"
#include "leaper/error.hpp"
#include "search/stopwatch.hpp"
#include "solver/engine_chain.hpp"
#include "solver/ways_out.hpp"

namespace leaper::solver {
namespace {

Step step_between(Square from, Square to) {
  return {static_cast<int>(to.x - from.x), static_cast<int>(to.y - from.y)};
}

/// Leaves out each stop at which a line goes straight on.
std::vector<Point> bends_of(std::span<const Point> stops) {
  std::vector<Point> bends{stops.front()};
  for (std::size_t i = 1; i + 1 < stops.size(); ++i) {
    const any_angle::Position here = any_angle::position_of(stops[i]);
    if (cross(here - any_angle::position_of(stops[i - 1]),
              any_angle::position_of(stops[i + 1]) - here) != 0)
      bends.push_back(stops[i]);
  }
  bends.push_back(stops.back());
  return bends;
}

class StepOutQuery {
 public:
  StepOutQuery(const PlaceMap& map, std::span<const Square> goals, SearchOptions options)
      : map_(map),
        places_(map.view().grid()),
        moves_(map.view().moves()),
        goals_(goals),
        options_(std::move(options)) {
    options_.step_out = false;
  }

  Route solve(std::span<const Point> starts, const SolveFrom& solve_from) && {
    find_ways(starts);
    const auto steps_out = [](const WayOut& way) { return way.stops.size() > 1; };
    if (std::ranges::none_of(ways_, steps_out)) return solve_from(starts, options_);

    const bool wants_path = std::exchange(options_.path, true);
    Route work;
    std::optional<Route> best;
    WideCost least = 0;
    while (!ways_.empty()) {
      Route rest = solve_from(exits(), options_);
      work = with_work_of(rest, std::move(work));
      if (rest.status == Status::limit_reached || (!best && rest.moves < 0)) {
        best = std::move(rest);
        break;
      }
      if (best && !ends_as_well(rest, *best)) break;
      options_.observer = nullptr;  // it has seen the search from every exit
      options_.closest = !rest.found();

      const WayOut way = way_before(rest);
      const WideCost rest_cost = cost_of(rest);
      if (!best || way.cost + rest_cost < least) {
        least = way.cost + rest_cost;
        best = joined(way, std::move(rest), least);
      }
      std::erase_if(ways_, [&](const WayOut& other) { return other.cost + rest_cost >= least; });
    }
    best->expanded = work.expanded;
    best->generated = work.generated;
    best->peak_frontier = work.peak_frontier;
    if (!wants_path) {
      best->path = {};
      best->line.clear();
    }
    return *std::move(best);
  }

 private:
  /// Lists the ways of all the starts, cheapest first.
  void find_ways(std::span<const Point> starts) {
    for (const Point start : starts) {
      const bool is_open = moves_.is_any_angle()
                               ? any_angle::is_free(places_, any_angle::position_of(start))
                               : places_.is_open(square_centred_on(start));
      if (is_open) {
        ways_.push_back({{start}});
      } else {
        std::ranges::move(ways_out(map_, start, options_.poll), std::back_inserter(ways_));
      }
    }
    std::ranges::stable_sort(
        ways_, {}, [](const WayOut& way) { return std::pair(way.cost, way.stops.size()); });
  }

  std::vector<Point> exits() const {
    std::vector<Point> points(ways_.size());
    std::ranges::transform(ways_, points.begin(), [](auto& way) { return way.stops.back(); });
    return points;
  }

  /// The cheapest way to where a route begins.
  const WayOut& way_before(const Route& rest) const {
    const Point exit = rest.line.empty() ? point_at(rest.path.front()) : rest.line.front();
    return *std::ranges::find(ways_, any_angle::position_of(exit), [](const WayOut& way) {
      return any_angle::position_of(way.stops.back());
    });
  }

  /// Whether a route reaches a goal, or else ends as near one as the best does.
  bool ends_as_well(const Route& route, const Route& best) const {
    const auto squared_distance_left = [&](const Route& partial) {
      const Square end = partial.path.back();
      std::int64_t least = std::numeric_limits<std::int64_t>::max();
      for (const Square goal : goals_) {
        const Square offset{goal.x - end.x, goal.y - end.y};
        least = std::min(least, offset.x * offset.x + offset.y * offset.y);
      }
      return least;
    };
    return route.status == best.status &&
           (route.found() || squared_distance_left(route) == squared_distance_left(best));
  }

  /// A route over squares is added up again in integers, so that wholes compare exactly.
  WideCost cost_of(const Route& route) const {
    if (moves_.is_any_angle())
      return static_cast<WideCost>(route.cost * static_cast<double>(way_out_unit.one));
    WideCost cost = 0;
    Square from = route.path.front();
    for (const Square to : route.path) {
      if (to != from) {
        cost += cost_of_move(moves_, step_between(from, to), GridInternals::weight(places_, from),
                             GridInternals::weight(places_, to));
      }
      from = to;
    }
    return cost;
  }

  Route joined(const WayOut& way, Route route, WideCost cost) const {
    if (way.stops.size() == 1) return route;
    if (moves_.is_any_angle()) {
      const std::vector<Point> bends = bends_of(way.stops);
      route.line.insert(route.line.begin(), bends.begin(), bends.end() - 1);
      route.steps_out = std::ssize(bends) - 1;
    } else {
      Path path(square_centred_on(way.stops.front()));
      for (const Point stop : std::span(way.stops).subspan(1))
        path.append(step_between(path.back(), square_centred_on(stop)));
      route.steps_out = path.size() - 1;
      for (const auto [step, count] : route.path.legs()) path.append(step, count);
      route.path = std::move(path);
      route.directions.clear();
    }
    route.moves += route.steps_out;
    route.cost = way_out_unit.to_double(cost);
    return route;
  }

  const PlaceMap& map_;
  const Grid& places_;
  const Moves& moves_;
  std::span<const Square> goals_;
  SearchOptions options_;
  std::vector<WayOut> ways_;
};

}  // namespace

Route solve_stepping_out(const PlaceMap& map, std::span<const Point> starts,
                         std::span<const Square> goals, const SearchOptions& options,
                         const SolveFrom& solve_from) {
  check_step_out(map.map());
  if (options.fewest_turns) {
    throw Error("--step-out does not go with --fewest-turns; leave one out")
        .naming({"step-out", "fewest-turns"});
  }
  const Stopwatch stopwatch;
  Route route = StepOutQuery(map, goals, options).solve(starts, solve_from);
  route.seconds = stopwatch.seconds();
  return route;
}

}  // namespace leaper::solver
