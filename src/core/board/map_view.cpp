#include "leaper/map_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "board/clearance.hpp"
#include "board/directional.hpp"
#include "board/grid_internals.hpp"
#include "leaper/error.hpp"

namespace leaper {

MapView::MapView(const Grid& grid, Moves moves) : grid_(&grid), moves_(std::move(moves)) {
  has_rules();
}

MapView MapView::without_rules(const Grid& grid, Moves moves) {
  MapView view;
  view.grid_ = &grid;
  view.moves_ = std::move(moves);
  view.is_without_rules_ = true;
  return view;
}

bool MapView::has_rules() const {
  if (map_) return map_->has_rules();
  if (is_without_rules_ || !GridInternals::is_part_of_rules(*grid_)) return false;
  throw Error(
      "this is the grid of a map with rules or levels, which the grid alone does not hold; pass "
      "the whole map, as in Solver{map}, Field{map, start} or count_routes(map, start, goal)");
}

Units MapView::units() const {
  if (map_) check_margin(*map_);
  Units units = map_ ? map_->units() : Units{.width = grid_->width(), .rows = grid_->height()};
  if (!map_ && !is_without_rules_) units.scale = Scale::of_side(grid_->cell_size());
  units.aspect = GridInternals::aspect(*grid_);
  units.hexagons = moves().is_hex();
  if (units.wraps) {
    const auto is_long = [&](Step step) {
      return std::abs(step.dx) > std::max<std::int64_t>(units.width / 2, 1) ||
             std::abs(step.dy) > std::max<std::int64_t>(units.rows / 2, 1);
    };
    units.has_ambiguous_moves =
        moves().rides() || map_->rules.slide || std::ranges::any_of(moves().steps(), is_long);
  }
  return units;
}

std::span<const Square> MapView::starts() const {
  return map_ ? map_->starts : std::span<const Square>();
}

std::span<const Square> MapView::goals() const {
  return map_ ? map_->goals_in_force() : std::span<const Square>();
}

void MapView::refuse_rules(std::string_view user) const {
  if (map_) check_margin(*map_);
  refuse_directional_costs(*this, user);
  if (!has_rules()) return;
  throw Error(fmt::format("{} cannot obey {}; search this map without one", user,
                          map_->levels > 1 ? "levels" : "rules, nor --to border"));
}

}  // namespace leaper
