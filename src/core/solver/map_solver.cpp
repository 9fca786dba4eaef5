#include "solver/map_solver.hpp"

#include <algorithm>

#include "board/directional.hpp"
#include "board/footprint.hpp"
#include "board/points.hpp"
#include "rules/registry.hpp"
#include "search/method_choice.hpp"
#include "search/stopwatch.hpp"
#include "solver/any_angle_map.hpp"
#include "solver/closest.hpp"
#include "solver/smoothing.hpp"
#include "solver/step_out.hpp"
#include "solver/ways_out.hpp"

namespace leaper::solver {
namespace {

/// Throws if the map has something that its piece cannot obey.
void check_piece_fits(const MapView& view) {
  if (view.moves().is_any_angle()) return check_any_angle_map(view);
  check_moves_fit(view.grid(), view.moves());
  check_directional_costs(view);
}

bool needs_rule_engines(const MapView& view) {
  return view.has_rules() || (!view.moves().is_leaper() && !view.moves().is_any_angle());
}

/// The same ends in another form.
auto converted(const auto& ends, auto convert) {
  std::vector<decltype(convert(ends[0]))> result(ends.size());
  std::ranges::transform(ends, result.begin(), convert);
  return result;
}

}  // namespace

struct MapSolver::Shared {
  explicit Shared(const MapView& view)
      : grid(&view.grid()),
        moves(view.moves()),
        width(view.grid().width()),
        height(view.grid().height()),
        is_directional(has_directional_costs(view)),
        jump_tables(view.grid()) {
    check_piece_fits(view);
    if (needs_rule_engines(view)) puzzle.emplace(view);
  }

  bool describes(const MapView& view) const {
    if (grid != &view.grid() || width != grid->width() || height != grid->height()) return false;
    if (moves != view.moves()) return false;
    if (is_directional != has_directional_costs(view)) return false;
    return needs_rule_engines(view) ? puzzle && puzzle->describes(view) : !puzzle;
  }

  const Grid* grid;
  Moves moves;
  std::int64_t width;
  std::int64_t height;
  bool is_directional;
  jump::SharedTables jump_tables;
  /// Only under rules, and for a piece whose steps are not those of a leaper.
  std::optional<rules::Puzzle> puzzle;
};

MapSolver::MapSolver(std::shared_ptr<PlaceMap> places)
    : places_(std::move(places)), shared_(std::make_shared<Shared>(searched())) {
  if (shared_->moves.is_any_angle()) {
    any_angle_ = std::make_unique<AnyAngleSolver>(searched().grid());
  } else if (shared_->is_directional) {
    directional_ = std::make_unique<DirectionalSolver>(searched().grid(), shared_->moves);
  } else if (shared_->puzzle) {
    rule_engines_ = std::make_unique<RuleEngines>(*shared_->puzzle);
  } else {
    leaper_engines();
  }
}

MapSolver::MapSolver(const MapSolver& other, std::shared_ptr<Shared> shared)
    : places_(other.places_), shared_(std::move(shared)) {
  if (other.rule_engines_) rule_engines_ = std::make_unique<RuleEngines>(*other.rule_engines_);
  if (other.any_angle_) any_angle_ = std::make_unique<AnyAngleSolver>(searched().grid());
  if (other.directional_)
    directional_ = std::make_unique<DirectionalSolver>(searched().grid(), shared_->moves);
}

bool MapSolver::follow_map() {
  places_->follow_map();
  check_piece_fits(searched());
  if (shared_->describes(searched())) return false;
  MapSolver fresh(places_);
  std::swap(*this, fresh);  // so that the old engines end before the tables that they read
  return true;
}

MapEngines& MapSolver::leaper_engines() {
  if (!leaper_engines_) {
    leaper_engines_ =
        std::make_unique<MapEngines>(searched().grid(), shared_->moves, shared_->jump_tables);
  }
  return *leaper_engines_;
}

void MapSolver::prepare() {
  follow_map();
  if (MapEngines* const engines = plain_engines()) engines->prepare();
}

template <class End>
Route MapSolver::solve_at_any_angle(std::span<const End> starts, std::span<const End> goals,
                                    const SearchOptions& options) {
  const std::vector<any_angle::Position> from = positions_on_map(searched(), starts, "start");
  const std::vector<any_angle::Position> to = positions_on_map(searched(), goals, "goal");
  const auto solve_from = [&](std::span<const Point> exits, const SearchOptions& search) {
    const auto position_of = [](Point exit) { return any_angle::position_of(exit); };
    return any_angle_->solve(converted(exits, position_of), to, search);
  };
  Route route = options.step_out
                    ? solve_stepping_out(*places_, converted(from, any_angle::point_of), {},
                                         options, solve_from)
                    : any_angle_->solve(from, to, options);
  convert_to_units(route, searched().units());
  return route;
}

Route MapSolver::solve(std::span<const Point> starts, std::span<const Point> goals,
                       const SearchOptions& options) {
  follow_map();
  if (any_angle_) return solve_at_any_angle(starts, goals, options);
  const std::vector<Square> from = squares_holding(searched(), starts, "start");
  return solve(from, squares_holding(searched(), goals, "goal"), options);
}

Route MapSolver::solve(std::span<const Square> starts, std::span<const Square> goals,
                       const SearchOptions& options) {
  follow_map();
  if (any_angle_) return solve_at_any_angle(starts, goals, options);
  if (options.smooth) return solve_and_smooth(starts, goals, options);
  const Units units = searched().units();
  Route route = options.observer && !units.scale.is_one()
                    ? solve_in_squares(starts, goals, options_in_squares(options, units.scale))
                    : solve_in_squares(starts, goals, options);
  convert_to_units(route, units);
  if (route.may_miss) {
    check_cheapest(route, options,
                   [&](const SearchOptions& exact) { return solve(starts, goals, exact); });
  }
  return route;
}

Route MapSolver::solve_and_smooth(std::span<const Square> starts, std::span<const Square> goals,
                                  const SearchOptions& options) {
  check_smoothing(searched());
  const Units units = searched().units();
  SearchOptions search = options_in_squares(options, units.scale);
  search.path = true;
  Route route = solve_in_squares(starts, goals, search);
  smooth(route, searched().grid(), has_footprint(view().moves()) ? Shape::box : Shape::point,
         options.poll);
  if (!options.path) {
    route.path = {};
    route.line = {};
  }
  convert_to_units(route, units);
  return route;
}

Route MapSolver::solve_in_squares(std::span<const Square> starts, std::span<const Square> goals,
                                  const SearchOptions& options) {
  if (!options.step_out) return solve_from_open_starts(starts, goals, options);
  for (const Square start : starts) searched().grid().check(start, "start");
  const auto solve_from = [&](std::span<const Point> exits, const SearchOptions& search) {
    return solve_from_open_starts(converted(exits, square_centred_on), goals, search);
  };
  return solve_stepping_out(*places_, converted(starts, point_at), goals, options, solve_from);
}

Route MapSolver::solve_from_open_starts(std::span<const Square> starts,
                                        std::span<const Square> goals,
                                        const SearchOptions& options) {
  // A rule that only adds goals leaves a plain search.
  std::optional<std::vector<Square>> all_goals;
  if (rule_engines_) {
    all_goals = rules::plain_goals(*shared_->puzzle, goals);
    if (!all_goals) return rule_engines_->solve(starts, goals, options);
    goals = *all_goals;
  } else if (directional_ && searched().has_rules()) {
    all_goals = rules::goals_of(*shared_->puzzle, goals);
    if (all_goals->empty()) return {.algorithm = "none", .engine = "none"};
    goals = *all_goals;
  }
  if (starts.empty() || goals.empty()) throw Error("a route needs at least one start and one goal");
  if (directional_) return directional_->solve(starts, goals, options);
  MapEngines& engines = leaper_engines();
  engines.check(options);

  const Stopwatch stopwatch;
  std::optional<SearchOptions> resolved;
  if (!is_plain_choice(options)) resolved = resolve_options(options, engines.graph());
  const SearchOptions& search = resolved ? *resolved : options;
  Route route = engines.solve(starts, goals, search);
  if (options.closest &&
      (route.status == Status::unreachable || route.status == Status::goal_blocked))
    route = route_to_closest(engines, starts, goals, search, std::move(route));
  route.seconds = stopwatch.seconds();
  if (resolved) record_choice(route, options, shared_->moves);
  return route;
}

SearchOptions options_in_squares(SearchOptions options, Scale scale) {
  if (!options.observer || scale.is_one()) return options;
  options.observer = [observe = std::move(options.observer), scale](SearchEvent event) {
    event.g = scale.times(event.g);
    event.h = scale.times(event.h);
    observe(event);
  };
  return options;
}

}  // namespace leaper::solver
