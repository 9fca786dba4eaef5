#include "board/place_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "board/footprint.hpp"
#include "board/grid_internals.hpp"
#include "board/place_grid.hpp"
#include "board/sort_unique.hpp"

namespace leaper::inline board {
namespace {

/// Makes a rectangle of one grid equal to one of another, with the thin walls to the right of its
/// squares and below them where both grids go on that far.
void copy_rectangle(const Grid& from, Square from_first, Grid& to, Square to_first,
                    Footprint size) {
  const bool has_costs = from.stores_costs() || to.stores_costs();
  const bool has_thin_walls = from.has_thin_walls() || to.has_thin_walls();
  for (Step offset; offset.dy < size.height; ++offset.dy) {
    for (offset.dx = 0; offset.dx < size.width; ++offset.dx) {
      const Square source = from_first + offset;
      const Square target = to_first + offset;
      GridInternals::set_open(to, target, from.is_open(source));
      if (has_costs) to.set_cost(target, from.cost(source));
      if (!has_thin_walls) continue;
      for (const Step side : {Step{1, 0}, Step{0, 1}}) {
        if (from.contains(source + side) && to.contains(target + side))
          to.set_thin_wall(target, target + side, from.has_thin_wall(source, source + side));
      }
    }
  }
}

}  // namespace

PlaceMap::PlaceMap(MapView map) : map_(std::move(map)), view_(map_), piece_(map_.moves()) {
  if (has_footprint(piece_)) rebuild();
}

void PlaceMap::follow_map() {
  if (has_footprint(map_.moves())) {
    check_footprint(map_);
    if (!has_same_settings() || !replay_edits()) rebuild();
  } else if (has_footprint(piece_)) {
    view_ = map_;
    piece_ = map_.moves();
  }
}

bool PlaceMap::has_same_settings() const {
  if (piece_ != map_.moves()) return false;
  const Grid& grid = map_.grid();
  if (grid.cell_size() != places_->grid.cell_size() ||
      grid.cell_size_y() != places_->grid.cell_size_y())
    return false;
  const auto settings = [](const Map& map) { return std::tie(map.levels, map.rules, map.frame); };
  return map_.map() == nullptr || settings(*map_.map()) == settings(*places_);
}

void PlaceMap::rebuild() {
  check_footprint(map_);
  const Grid& grid = map_.grid();
  const Map* const whole = map_.map();
  const std::int64_t levels = whole ? whole->levels : 1;
  if (levels < 1 || grid.height() % levels != 0) {
    throw Error(
        fmt::format("a grid of {} rows cannot hold {} levels of one size", grid.height(), levels));
  }
  const bool counts_in_squares = whole == nullptr && map_.units().scale.is_one();
  Map places(grid_of_places(grid, map_.moves().footprint(), grid.height() / levels), {}, {},
             map_.moves().with(Footprint{}));
  if (whole) {
    places.levels = levels;
    places.rules = whole->rules;
    places.frame = whole->frame;
  }
  if (!places_) places_ = std::make_unique<Map>(Grid(1, 1));
  *places_ = std::move(places);
  view_ = counts_in_squares ? MapView::without_rules(places_->grid, places_->moves) : *places_;
  piece_ = map_.moves();
  revision_ = GridInternals::revision(grid);
}

bool PlaceMap::replay_edits() {
  const Grid& grid = map_.grid();
  if (revision_ == GridInternals::revision(grid)) return true;
  std::vector<Square> edited;
  if (!GridInternals::replay_edits(grid, revision_, [&](Square at) { edited.push_back(at); }))
    return false;
  sort_unique(edited);

  // Each edit reads four times the footprint's area, so after many it is quicker to start afresh.
  const auto [width, height] = piece_.footprint();
  if (4 * width * height * (std::ssize(edited) - 1) > grid.width() * grid.height()) return false;
  for (const Square square : edited) update_places_over(square);
  revision_ = GridInternals::revision(grid);
  return true;
}

// The places are measured on a copy of the squares around them. The copy has a column and a row to
// spare, so that it holds the thin walls along the far sides of each.
void PlaceMap::update_places_over(Square square) {
  const Grid& grid = map_.grid();
  const Footprint footprint = piece_.footprint();
  const std::int64_t rows = grid.height() / places_->levels;
  const std::int64_t top = square.y / rows * rows;
  const Square corner{std::max<std::int64_t>(square.x - footprint.width + 1, 0),
                      std::max(square.y - footprint.height + 1, top)};
  const Square end{std::min(square.x + footprint.width + 1, grid.width()),
                   std::min(square.y + footprint.height + 1, top + rows)};

  Grid around(end.x - corner.x, end.y - corner.y);
  copy_rectangle(grid, corner, around, {}, {around.width(), around.height()});
  copy_rectangle(grid_of_places(around, footprint, around.height()), {}, places_->grid, corner,
                 {square.x - corner.x + 1, square.y - corner.y + 1});
}

}  // namespace leaper::inline board
