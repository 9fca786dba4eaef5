#include "leaper/map.hpp"

#include <tuple>

#include "board/grid_internals.hpp"
#include "board/names.hpp"
#include "board/stamp.hpp"

namespace leaper {
namespace {

constexpr std::array<std::string_view, 6> format_names{"auto",  "text",     "table",
                                                       "image", "movingai", "ros"};

}  // namespace

std::string_view to_string(Format format) {
  return format_names.at(static_cast<std::size_t>(format));
}

Format parse_format(std::string_view name) {
  return parse_name<Format>("format", format_names, name);
}

Marks::Marks(std::vector<std::uint8_t> bytes) : bytes_(std::move(bytes)), stamp_(new_stamp()) {}

Map::Map(Grid squares, std::vector<Square> start_squares, std::vector<Square> goal_squares,
         Moves piece)
    : grid(std::move(squares)),
      starts(std::move(start_squares)),
      goals(std::move(goal_squares)),
      moves(std::move(piece)),
      magma(grid.width()),
      unknown(grid.width()),
      near_wall(grid.width()) {
  GridInternals::set_owner(grid, *this);
}

// These two go by assignment, which leaves the grid with its new owner.
Map::Map(const Map& other) : Map(Grid(1, 1)) { *this = other; }
Map::Map(Map&& other) noexcept(false) : Map(Grid(1, 1)) { *this = std::move(other); }

bool Map::operator==(const Map& other) const {
  const auto settings = [](const Map& map) {
    return std::tie(map.grid, map.starts, map.goals, map.moves, map.frame, map.georeference,
                    map.rules, map.levels, map.margin_.radius);
  };
  if (settings(*this) != settings(other)) return false;
  const auto contents = [](const Map& map, Square square) {
    const auto index = static_cast<std::size_t>(square.y * map.grid.width() + square.x);
    return std::tuple(map.terrain(square), GridInternals::weight(map.grid, square),
                      map.grid.height_at(square), index < map.marks.size() ? map.marks[index] : 0);
  };
  for (Square square; square.y < grid.height(); ++square.y) {
    for (square.x = 0; square.x < grid.width(); ++square.x) {
      if (contents(*this, square) != contents(other, square)) return false;
    }
  }
  return true;
}

void Map::set_mark(Square square, std::uint8_t mark) {
  grid.check(square, "square");
  if (marks.empty()) marks.bytes_.resize(static_cast<std::size_t>(grid.width() * grid.height()));
  check_marks_fit(marks.size(), grid);
  marks.bytes_[static_cast<std::size_t>(square.y * grid.width() + square.x)] = mark;
  marks.stamp_ = new_stamp();
}

bool Map::has_rules() const {
  static const Rules none;
  return levels > 1 || rules != none;
}

std::span<const Square> Map::goals_in_force() const {
  return rules.to_border ? std::span<const Square>() : goals;
}

Units Map::units() const {
  // Slopes and cells that are not square are measured by the grid's cell size.
  const bool needs_cell_size = grid.slopes().hike || !grid.has_square_cells();
  if (frame && (needs_cell_size || frame->resolution_y) &&
      (frame->resolution != grid.cell_size() ||
       frame->resolution_y.value_or(frame->resolution) != grid.cell_size_y()))
    throw Error("this map's frame and its grid have different cell sizes; give them the same");
  return {.scale = Scale::of_side(scale()),
          .frame = frame,
          .width = grid.width(),
          .rows = levels > 1 ? grid.height() / levels : grid.height(),
          .wraps = rules.wrap,
          .hexagons = moves.is_hex(),
          .aspect = GridInternals::aspect(grid)};
}

Terrain Map::terrain(Square square) const {
  if (grid.is_open(square)) return Terrain::open;
  if (near_wall.contains(square)) return Terrain::near_wall;
  if (unknown.contains(square)) return Terrain::unknown;
  return magma.contains(square) ? Terrain::magma : Terrain::wall;
}

}  // namespace leaper
