#include "leaper/map.hpp"

#include <cmath>

#include "board/grid_internals.hpp"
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

bool SquareSet::contains(Square square) const {
  if (square.x < 0 || square.x >= width_ || square.y < 0 || square.y >= Grid::max_side) {
    return false;
  }
  const auto word = static_cast<std::uint64_t>(square.y * ((width_ + 63) / 64) + square.x / 64);
  return word < rows_.size() && (rows_[static_cast<std::size_t>(word)] >> (square.x & 63) & 1) != 0;
}

void SquareSet::insert(Square square) {
  check_on_map(width_, Grid::max_side, square, "square");
  check_grid_size(width_, square.y + 1);
  const auto word = static_cast<std::size_t>(square.y * ((width_ + 63) / 64) + square.x / 64);
  if (word >= rows_.size()) rows_.resize(word + 1);
  rows_[word] |= std::uint64_t{1} << (square.x & 63);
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
