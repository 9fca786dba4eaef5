#include "board/footprint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "board/clearance.hpp"
#include "board/directional.hpp"
#include "board/grid_internals.hpp"
#include "leaper/error.hpp"
#include "leaper/places.hpp"

namespace leaper {
namespace {

/// The option of a rule that speaks of the one square on which a piece stands, or of the map's
/// edge. It is empty if there is no such rule.
std::string rule_of_one_square(const Rules& rules) {
  // A new rule does not compile until it is named here.
  const auto& [spread, to_border, wrap, one_way, portal, keys, visit, breaks, turn_cost, facing,
               slide] = rules;
  if (spread) return "spread";
  if (to_border) return "to";
  if (wrap) return "wrap";
  if (one_way) return "one-way";
  if (!portal.empty()) return "portal";
  if (!keys.empty()) return "keys";
  if (!visit.empty()) return "visit";
  return breaks != 0 ? "break" : "";
}

}  // namespace

void board::check_footprint(const MapView& map) {
  const Moves& moves = map.moves();
  if (!has_footprint(moves)) return;
  const auto refuse = [](const std::string& option, std::string_view value, std::string_view why) {
    throw Error(fmt::format("--footprint does not go with --{}{}, {}", option, value, why))
        .naming({"footprint", option});
  };
  if (moves.is_hex()) refuse("moves", " hex", "as it is a rectangle of squares; leave one out");
  if (moves.is_any_angle()) {
    throw Error(
        "--footprint does not go with --moves any, whose piece is a point; keep it clear of walls "
        "with --radius instead, or choose octile moves, whose routes --smooth can straighten")
        .naming({"footprint", "moves", "radius", "smooth"});
  }
  // A knight's step tests the two places that it crosses, and a box overlaps two more on the way.
  if (moves.is_sixteen()) {
    refuse("moves", " sixteen",
           "whose long steps would drag the piece's corners through walls; choose octile moves");
  }
  const Slopes& slopes = map.grid().slopes();
  if (slopes != Slopes{})
    refuse(slopes.hike ? "hike" : "climb", "", "as the piece has no one height; leave one out");
  if (map.map() != nullptr) check_margin(*map.map());
  check_moves_fit(map.grid(), moves);
  check_directional_costs(map);
  if (!map.has_rules()) return;
  if (const std::string rule = rule_of_one_square(map.map()->rules); !rule.empty())
    refuse(rule, rule == "to" ? " border" : "",
           "which is for a piece of one square; leave one out");
}

void board::refuse_footprint(const Moves& moves, std::string_view user) {
  if (!has_footprint(moves)) return;
  throw Error(fmt::format("{} takes a piece of one square; leave out --footprint", user))
      .naming({"footprint"});
}

Weight board::weight_of_place(const Grid& grid, Footprint footprint, Square place) {
  if (!grid.stores_costs()) return unit_weight;
  const Square end{std::min(place.x + footprint.width, grid.width()),
                   std::min(place.y + footprint.height, grid.height())};
  Weight dearest = 0;
  for (Square square = place; square.y < end.y; ++square.y) {
    for (square.x = place.x; square.x < end.x; ++square.x)
      dearest = std::max(dearest, GridInternals::weight(grid, square));
  }
  return dearest;
}

bool piece_fits(const MapView& map, Square place) {
  const Grid& grid = map.grid();
  const Footprint footprint = map.moves().footprint();
  const std::int64_t level_rows = map.units().rows;
  if (!grid.contains(place) || place.y % level_rows + footprint.height > level_rows) return false;
  for (Square square = place; square.y < place.y + footprint.height; ++square.y) {
    for (square.x = place.x; square.x < place.x + footprint.width; ++square.x) {
      if (!grid.is_open(square)) return false;
      if (square.x > place.x && grid.has_thin_wall(square, square - Step{1, 0})) return false;
      if (square.y > place.y && grid.has_thin_wall(square, square - Step{0, 1})) return false;
    }
  }
  return true;
}

}  // namespace leaper
