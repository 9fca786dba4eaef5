#include "leaper/map.hpp"

#include "board/names.hpp"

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

bool Map::has_rules() const {
  static const Rules none;
  return levels > 1 || rules != none;
}

std::span<const Square> Map::goals_in_force() const {
  return rules.to_border ? std::span<const Square>() : goals;
}

Units Map::units() const {
  return {.scale = scale() == 1 ? Scale() : Scale::of_side(scale()),
          .frame = frame,
          .width = grid.width(),
          .rows = levels > 1 ? grid.height() / levels : grid.height(),
          .wraps = rules.wrap,
          .hexagons = moves.is_hex()};
}

Terrain Map::terrain(Square square) const {
  if (grid.is_open(square)) return Terrain::open;
  if (near_wall.contains(square)) return Terrain::near_wall;
  if (unknown.contains(square)) return Terrain::unknown;
  return magma.contains(square) ? Terrain::magma : Terrain::wall;
}

}  // namespace leaper
