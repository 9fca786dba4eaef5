#include "solver/any_angle_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "board/directional.hpp"
#include "board/footprint.hpp"
#include "board/grid_internals.hpp"
#include "board/points.hpp"
#include "board/quotient.hpp"
#include "leaper/line_of_sight.hpp"
#include "leaper/route.hpp"
#include "rules/registry.hpp"

namespace leaper {
namespace solver {
namespace {

/// Throws unless the walls of the map's squares alone decide which straight lines are legal.
/// `user` names what needs that, and `advice` says what to do about rules and thin walls.
void require_plain_walls(const MapView& map, std::string_view user, std::string_view advice) {
  const auto refusal = [&](std::string_view cause, std::string_view remedy) {
    return Error(fmt::format("{} does not go with {}; {}", user, cause, remedy));
  };
  if (map.has_rules()) {
    const rules::Puzzle puzzle(MapView(*map.map(), Moves::orthogonal()));
    const std::vector<const rules::RuleType*> types = rules::rules_in_force(puzzle);
    throw refusal(types.empty() ? "rules" : rules::title_of(*types.front(), puzzle), advice)
        .naming({"moves"});
  }
  if (map.grid().has_thin_walls()) throw refusal("thin walls", advice).naming({"moves"});
}

any_angle::Position position_in(const MapView& map, Point point) {
  const Map* const whole = map.map();
  const bool has_frame = whole != nullptr && whole->frame;
  return any_angle::position_of(has_frame ? Units{.frame = whole->frame}.to_squares(point) : point);
}

void check_map_has_sight(const MapView& map) {
  refuse_footprint(map.moves(), "a line of sight");
  require_plain_walls(map, "a line of sight", "ask it of a map that has only walls and costs");
  if (map.moves().is_hex())
    throw Error("a line of sight needs squares, and not hexagons").naming({"moves"});
  if (map.grid().slopes() == Slopes{}) return;
  const std::string option = map.grid().slopes().hike ? "hike" : "climb";
  throw Error(fmt::format("a line of sight does not go with --{}, as it sees only walls; leave "
                          "that out",
                          option))
      .naming({option});
}

}  // namespace

void check_any_angle_map(const MapView& map) {
  check_footprint(map);
  require_plain_walls(map, "--moves any", "choose orthogonal moves");
  check_directional_costs(map);
  const Weight least = GridInternals::least_weight(map.grid());
  const Weight greatest = GridInternals::greatest_weight(map.grid());
  if (least == greatest) return;
  throw Error(
      fmt::format("--moves any needs open squares that all cost the same, but these cost "
                  "from {} to {}; choose octile moves, whose routes --smooth can straighten",
                  nearest_quotient(least, unit_weight), nearest_quotient(greatest, unit_weight)))
      .naming({"moves", "smooth"});
}

any_angle::Position position_on_map(const MapView& map, Square end, std::string_view role) {
  map.grid().check(end, role);
  return any_angle::centre_of(end);
}

any_angle::Position position_on_map(const MapView& map, Point end, std::string_view role) {
  const any_angle::Position position = position_in(map, end);
  if (end.z != 0 || !any_angle::is_on_map(map.grid(), position)) throw off_the_map(map, end, role);
  return position;
}

Square square_under(const Grid& grid, any_angle::Position position) {
  return any_angle::open_square_at(grid, position)
      .value_or(Square{std::min(position.x / any_angle::grain, grid.width() - 1),
                       std::min(position.y / any_angle::grain, grid.height() - 1)});
}

double cost_of_length(const Grid& grid, double length) {
  const Weight weight = GridInternals::least_weight(grid);
  if (weight == unit_weight || length == no_route) return length;
  return length * nearest_quotient(weight, unit_weight);
}

}  // namespace solver

bool line_of_sight(const MapView& map, Square a, Square b) {
  solver::check_map_has_sight(map);
  const Grid& grid = map.grid();
  return grid.contains(a) && grid.contains(b) &&
         any_angle::in_sight(grid, any_angle::centre_of(a), any_angle::centre_of(b));
}

bool detail::line_of_sight(const MapView& map, Point a, Point b) {
  solver::check_map_has_sight(map);
  for (const Point end : {a, b}) {
    if (std::isnan(end.x) || std::isnan(end.y) || end.z != 0) throw off_the_map(map, end, "point");
  }
  return any_angle::in_sight(map.grid(), solver::position_in(map, a), solver::position_in(map, b));
}

}  // namespace leaper
