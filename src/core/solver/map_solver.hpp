#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "board/place_map.hpp"
#include "leaper/map_view.hpp"
#include "solver/any_angle_solver.hpp"
#include "solver/directional_solver.hpp"
#include "solver/engines.hpp"
#include "solver/rule_engines.hpp"

namespace leaper::solver {

/// What stands behind a Solver, and behind each thread of a BatchSolver. It sends a query to the
/// engines for plain maps, for rules, for directional costs or for any angle, and converts the
/// answer to the map's unit. The engines see the map's places, so they need not know of footprints.
class MapSolver {
 public:
  explicit MapSolver(MapView view) : MapSolver(std::make_shared<PlaceMap>(std::move(view))) {}
  /// A solver for another thread. It shares the tables of this one, and none of its scratch memory.
  MapSolver for_another_thread() const { return {*this, shared_}; }

  const MapView& view() const { return places_->map(); }
  /// Starts afresh, and says so, if the map's piece, rules or size have changed since the last
  /// call.
  bool follow_map();

  void prepare();
  Route solve(std::span<const Square> starts, std::span<const Square> goals,
              const SearchOptions& options);
  Route solve(std::span<const Point> starts, std::span<const Point> goals,
              const SearchOptions& options);

  /// The engines for a leaper without rules; null for any other map. Their costs are in squares.
  MapEngines* plain_engines() {
    return rule_engines_ || directional_ || any_angle_ ? nullptr : &leaper_engines();
  }
  /// On any other map, the cost in squares from a start to each goal.
  std::vector<double> row(Square start, std::span<const Square> goals, const Poll& poll) {
    return directional_ ? directional_->row(start, goals, poll)
                        : rule_engines_->row(start, goals, poll);
  }
  /// The same for Moves::any(), which takes only this form.
  std::vector<double> row(any_angle::Position start, AnyAngleSolver::Positions goals,
                          const Poll& poll) {
    return any_angle_->row(start, goals, poll);
  }

 private:
  /// What the engines were made for, and the tables that every thread reads.
  struct Shared;

  explicit MapSolver(std::shared_ptr<PlaceMap> places);
  MapSolver(const MapSolver& other, std::shared_ptr<Shared> shared);
  const MapView& searched() const { return places_->view(); }
  MapEngines& leaper_engines();
  Route solve_in_squares(std::span<const Square> starts, std::span<const Square> goals,
                         const SearchOptions& options);
  Route solve_from_open_starts(std::span<const Square> starts, std::span<const Square> goals,
                               const SearchOptions& options);
  Route solve_and_smooth(std::span<const Square> starts, std::span<const Square> goals,
                         const SearchOptions& options);
  template <class End>
  Route solve_at_any_angle(std::span<const End> starts, std::span<const End> goals,
                           const SearchOptions& options);

  std::shared_ptr<PlaceMap> places_;
  std::shared_ptr<Shared> shared_;
  std::unique_ptr<MapEngines> leaper_engines_;
  std::unique_ptr<RuleEngines> rule_engines_;
  std::unique_ptr<DirectionalSolver> directional_;
  std::unique_ptr<AnyAngleSolver> any_angle_;
};

/// The same options for a search that counts in squares: the observer still sees the map's unit.
SearchOptions options_in_squares(SearchOptions options, Scale scale);

/// Converts a route whose cost was counted in squares.
inline void convert_to_units(Route& route, const Units& units) {
  route.units = units;
  if (!units.scale.is_one()) route.cost = units.cost(route.cost);
}

}  // namespace leaper::solver
