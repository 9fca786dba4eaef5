#include "leaper/map.hpp"

#include <cmath>

#include "board/names.hpp"

namespace leaper {
namespace {

constexpr std::array<std::string_view, 6> format_names{"auto",  "text",     "table",
                                                       "image", "movingai", "ros"};

/// The square that holds a coordinate. A point on a line between squares belongs to the later
/// one, even where division falls a hair short, as 0.15 / 0.05 does.
std::int64_t square_index(double coordinate) {
  constexpr double far_off_any_map = 1e15;
  const double index = std::floor(coordinate + 1e-9);
  return static_cast<std::int64_t>(std::abs(index) < far_off_any_map ? index : far_off_any_map);
}

}  // namespace

std::string_view to_string(Format format) {
  return format_names.at(static_cast<std::size_t>(format));
}

Format parse_format(std::string_view name) {
  return parse_name<Format>("format", format_names, name);
}

Square Frame::square_at(Point point) const {
  const double dx = point.x - origin.x;
  const double dy = point.y - origin.y;
  const double along = dx * std::cos(yaw) + dy * std::sin(yaw);
  const double up = dy * std::cos(yaw) - dx * std::sin(yaw);
  return {square_index(along / resolution), rows - 1 - square_index(up / resolution)};
}

Point Frame::centre_of(Square square) const {
  const double along = (static_cast<double>(square.x) + 0.5) * resolution;
  const double up = (static_cast<double>(rows) - static_cast<double>(square.y) - 0.5) * resolution;
  return {origin.x + along * std::cos(yaw) - up * std::sin(yaw),
          origin.y + along * std::sin(yaw) + up * std::cos(yaw)};
}

Terrain Map::terrain(Square square) const {
  if (grid.is_open(square)) return Terrain::open;
  if (near_wall.contains(square)) return Terrain::near_wall;
  if (unknown.contains(square)) return Terrain::unknown;
  return magma.contains(square) ? Terrain::magma : Terrain::wall;
}

}  // namespace leaper
