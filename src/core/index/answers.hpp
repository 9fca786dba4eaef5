#pragma once

// The two kinds of index behind one interface, so that each call of an Index is written once. An
// `End` is an end as that kind takes it. Costs are counted in squares.

#include <span>
#include <string_view>

#include "board/points.hpp"
#include "index/any_angle/lookup.hpp"
#include "index/lookup.hpp"
#include "leaper/places.hpp"
#include "solver/any_angle_map.hpp"

namespace leaper::indexing {

/// For a piece that goes from square to square.
struct StepAnswers {
  using End = Square;

  const Lookup& lookup;
  const MapView& map;

  End end_at(Square square, std::string_view role) const {
    map.grid().check(square, role);
    return square;
  }
  End end_at(Point point, std::string_view role) const { return square_holding(map, point, role); }
  bool is_open(End end) const { return piece_fits(map, end); }

  double cost(End start, End goal) const { return lookup.cost(cell_of(start), cell_of(goal)); }
  void find(End start, End goal, Route& route) const {
    lookup.find(cell_of(start), cell_of(goal), route);
    route.moves = route.path.size() - 1;
  }
  void fill_matrix(std::span<const End> starts, std::span<const End> goals, std::span<double> costs,
                   int threads, const Poll& poll) const {
    lookup.fill_matrix(starts, goals, costs, threads, poll);
  }
};

struct AnyAngleAnswers {
  using End = any_angle::Position;

  const any_angle::IndexLookup& lookup;
  const MapView& map;

  End end_at(auto end, std::string_view role) const {
    return solver::position_on_map(map, end, role);
  }
  bool is_open(End end) const { return any_angle::is_free(map.grid(), end); }

  double cost(End start, End goal) const {
    return solver::cost_of_length(map.grid(), lookup.length(start, goal));
  }
  void find(End start, End goal, Route& route) const {
    lookup.find(start, goal, route);
    route.cost = solver::cost_of_length(map.grid(), route.cost);
  }
  void fill_matrix(std::span<const End> starts, std::span<const End> goals, std::span<double> costs,
                   int threads, const Poll& poll) const {
    lookup.fill_matrix(starts, goals, costs, threads, poll);
    for (double& entry : costs) entry = solver::cost_of_length(map.grid(), entry);
  }
};

}  // namespace leaper::indexing
