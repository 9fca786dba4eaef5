#include "board/directional.hpp"

#include <fmt/format.h>

#include "exact/known_pieces.hpp"
#include "leaper/error.hpp"

namespace leaper::inline board {
namespace {

/// "SUBJECT does not go with ...", with the cause of the map's directional costs and the way out.
Error conflict_with(const MapView& map, std::string_view subject) {
  const auto refusal = [&](std::string_view cause, std::string_view advice) {
    return Error(fmt::format("{} does not go with {}; {}", subject, cause, advice));
  };
  const Slopes& slopes = map.grid().slopes();
  if (slopes.hike) return refusal("--hike", "leave one out").naming({"hike"});
  if (slopes.climb) return refusal("--climb", "leave one out").naming({"climb"});
  if (map.moves().is_sixteen())
    return refusal("--moves sixteen", "choose octile moves").naming({"moves"});
  return refusal("cells that are not square",
                 fmt::format("resample the raster with gdalwarp -tr {0} {0} in.tif out.tif",
                             std::min(map.grid().cell_size(), map.grid().cell_size_y())));
}

void check_piece_has_lengths(const MapView& map) {
  const Moves& moves = map.moves();
  if (moves.is_sixteen() || moves.is_octile() || is_orthogonal(moves)) return;
  // A king's steps all count as one length, so only a limit on climbing means anything for it.
  const Grid& grid = map.grid();
  const bool needs_lengths = grid.slopes().hike || !grid.has_square_cells();
  if (is_king(moves) && !needs_lengths) return;
  throw Error(fmt::format("{} do not go with {}; choose orthogonal, octile or sixteen",
                          moves_title(moves),
                          grid.slopes().hike ? "--hike"
                          : needs_lengths    ? "cells that are not square"
                                             : "--climb"))
      .naming({"moves"});
}

}  // namespace

void check_directional_costs(const MapView& map) {
  const Map* const whole = map.map();
  if (whole != nullptr && whole->georeference && has_leaps(map.moves(), {{0, 1}, {1, 1}, {1, 2}})) {
    throw Error(
        "king+knight gives every leap a length of 1, which halves a raster's costs; choose --moves "
        "sixteen, in which each has its true length")
        .naming({"moves"});
  }
  if (!has_directional_costs(map)) return;
  check_piece_has_lengths(map);
  if (map.grid().has_thin_walls()) throw conflict_with(map, "a map with thin walls");
  if (!map.has_rules()) return;
  if (whole->levels > 1) throw conflict_with(map, "a map with levels");
  if (whole->rules != Rules{.to_border = true})
    throw conflict_with(map, "a rule other than --to border");
}

void refuse_directional_costs(const MapView& map, std::string_view user) {
  check_directional_costs(map);
  if (has_directional_costs(map)) throw conflict_with(map, user);
}

void refuse_sixteen_on_a_board(const Moves& moves) {
  if (!moves.is_sixteen()) return;
  throw Error("sixteen moves need a map; on a board, choose octile or king+knight")
      .naming({"moves"});
}

}  // namespace leaper::inline board
