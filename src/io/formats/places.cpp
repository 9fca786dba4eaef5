#include "formats/places.hpp"

#include <fmt/format.h>

#include "board/grid_internals.hpp"
#include "board/points.hpp"
#include "formats/strings.hpp"
#include "leaper/values.hpp"

namespace leaper {
namespace formats {

Square parse_any_place(std::span<const std::string_view> parts, const Map& map) {
  if (map.frame)
    return map.frame->square_at({parse_number(parts[0], "X"), parse_number(parts[1], "Y")});
  const Square square{parse_integer(parts[0], "X"), parse_integer(parts[1], "Y")};
  if (map.levels == 1) return square;
  const std::int64_t rows = map.grid.height() / map.levels;
  const std::int64_t z = parse_integer(parts[2], "Z");
  if (square.y < 0 || square.y >= rows || z < 0 || z >= map.levels) {
    throw refusal("{},{} is off the map, which has {} levels of {} rows; each counts from 0",
                  to_string(square), z, map.levels, rows);
  }
  return {square.x, z * rows + square.y};
}

Square parse_place(std::span<const std::string_view> parts, const Map& map,
                   std::string_view role) try {
  const Square square = parse_any_place(parts, map);
  if (map.frame && !map.grid.contains(square)) {
    throw off_the_map(map, {parse_number(parts[0], "X"), parse_number(parts[1], "Y")}, role);
  }
  check_on_map(map.grid.width(), map.grid.height(), square, role);
  return square;
} catch (const Error& error) {
  if (!map.georeference || map.frame) throw;
  throw refusal("{}; for the raster's own coordinates, pass --coords map", error.cause());
}

}  // namespace formats

Square parse_place(std::string_view text, const Map& map, std::string_view role) {
  const auto parts = formats::split_fields(text, 4);
  if (parts.size() == formats::parts_of_a_place(map)) return formats::parse_place(parts, map, role);
  throw formats::refusal("the {} {} is not a place{}", role, quote(text),
                         map.levels > 1 ? " of a maze with levels; write X,Y,Z, as in 3,4,0"
                         : map.frame    ? "; write X,Y in metres, as in 1.5,-2"
                                        : "; write X,Y, as in 3,4");
}

std::string format_place(Square square, const Map& map) {
  if (map.levels > 1) {
    const std::int64_t rows = map.grid.height() / map.levels;
    return fmt::format("{},{},{}", square.x, square.y % rows, square.y / rows);
  }
  return map.frame ? format_coordinates(map.frame->centre_of(square), map.frame)
                   : to_string(square);
}

std::string why_blocked(Square square, const Map& map) {
  switch (map.terrain(square)) {
    case Terrain::magma:
      return "in magma";
    case Terrain::unknown:
      return "in unknown space; pass --unknown open to allow that";
    case Terrain::near_wall:
      return "too near a wall; pass a smaller --radius";
    case Terrain::open:
      return "in a door";
    default:
      return "in a wall";
  }
}

}  // namespace leaper
