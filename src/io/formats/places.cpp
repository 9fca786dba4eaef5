#include "formats/places.hpp"

#include <fmt/format.h>

#include <vector>

#include "board/footprint.hpp"
#include "board/grid_internals.hpp"
#include "board/points.hpp"
#include "formats/brackets.hpp"
#include "formats/strings.hpp"
#include "leaper/values.hpp"
#include "solver/any_angle_map.hpp"

namespace leaper {
namespace formats {
namespace {

/// Calls `parse`, and adds advice to its error if the numbers may be a raster's own coordinates.
auto advising_coords(const Map& map, auto parse) try {
  return parse();
} catch (const Error& error) {
  if (!map.georeference || map.frame) throw;
  throw refusal("{}; for the raster's own coordinates, pass --coords map", error.cause());
}

std::vector<std::string_view> split_place(std::string_view text, const Map& map,
                                          std::string_view role) {
  std::vector<std::string_view> parts = split_fields(text, 4);
  for (const std::string_view part : parts) check_sign_is_certain(part, text);
  if (parts.size() == parts_of_a_place(map)) return parts;
  throw refusal("the {} {} is not a place{}", role, quote(text),
                map.levels > 1 ? " of a maze with levels; write X,Y,Z, as in 3,4,0"
                : map.frame    ? "; write X,Y in metres, as in 1.5,-2"
                               : "; write X,Y, as in 3,4");
}

Point coordinates_in(std::span<const std::string_view> parts) {
  return {parse_number(parts[0], "X"), parse_number(parts[1], "Y")};
}

std::string why_square_is_blocked(Square square, const Map& map) {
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

}  // namespace

Square parse_any_place(std::span<const std::string_view> parts, const Map& map) {
  if (map.frame) return map.frame->square_at(coordinates_in(parts));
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

Square parse_place(std::span<const std::string_view> parts, const Map& map, std::string_view role) {
  return advising_coords(map, [&] {
    const Square square = parse_any_place(parts, map);
    if (map.frame && !map.grid.contains(square))
      throw off_the_map(map, coordinates_in(parts), role);
    check_on_map(map.grid.width(), map.grid.height(), square, role);
    return square;
  });
}

Point parse_point(std::span<const std::string_view> parts, const Map& map, std::string_view role) {
  if (map.levels > 1) solver::check_any_angle_map({map, Moves::any()});  // This refuses the levels.
  return advising_coords(map, [&] {
    const Point point = coordinates_in(parts);
    solver::position_on_map(map, point, role);
    return point;
  });
}

}  // namespace formats

Square parse_place(std::string_view text, const Map& map, std::string_view role) {
  return formats::parse_place(formats::split_place(text, map, role), map, role);
}

Point parse_point(std::string_view text, const Map& map, std::string_view role) {
  return formats::parse_point(formats::split_place(text, map, role), map, role);
}

std::string format_point(Point point, const Map& map) {
  return format_coordinates(point, map.frame);
}

Square square_under(Point point, const Map& map) {
  return solver::square_under(map.grid, solver::position_on_map(map, point, "point"));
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
  const auto [width, height] = map.moves.footprint();
  if (!has_footprint(map.moves) || !map.grid.is_open(square))
    return formats::why_square_is_blocked(square, map);
  const std::string cause =
      fmt::format("no place for the top left of a {}x{} piece, as ", width, height);
  const std::int64_t rows = map.grid.height() / map.levels;
  if (square.x + width > map.grid.width() || square.y % rows + height > rows)
    return cause + "it would reach past the map's edge";
  for (Square covered = square; covered.y < square.y + height; ++covered.y) {
    for (covered.x = square.x; covered.x < square.x + width; ++covered.x) {
      if (map.grid.is_open(covered)) continue;
      return fmt::format("{}{} is {}", cause, format_place(covered, map),
                         formats::why_square_is_blocked(covered, map));
    }
  }
  return cause + "it would stand on a thin wall";
}

}  // namespace leaper
