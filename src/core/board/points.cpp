#include "board/points.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace leaper::inline board {
namespace {

/// Six decimals, or more if the last would be worth over half of 1/10,000 of a square.
int decimals_for(const std::optional<Frame>& frame) {
  constexpr int most_decimals = 20;
  const double side =
      frame ? std::min(frame->resolution, frame->resolution_y.value_or(frame->resolution)) : 1;
  int decimals = 6;
  double least_side = 0.02;
  for (; side < least_side && decimals < most_decimals; ++decimals) least_side /= 10;
  return decimals;
}

std::string format_coordinate(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

/// The whole number nearest to a coordinate, or -1 if that is on no map.
std::int64_t nearest_index(double coordinate) {
  const double index = std::floor(coordinate + 0.5);
  return index >= 0 && index < Grid::max_side ? static_cast<std::int64_t>(index) : -1;
}

}  // namespace

std::string format_coordinates(Point point, const std::optional<Frame>& frame) {
  const int decimals = decimals_for(frame);
  return format_coordinate(point.x, decimals) + ',' + format_coordinate(point.y, decimals);
}

Error off_the_map(const MapView& map, Point point, std::string_view role) {
  const Units units = map.units();
  const std::string place = fmt::format("the {} {},{}", role, point.x, point.y);
  const std::int64_t levels = map.grid().height() / units.rows;
  const bool is_on_a_level =
      point.z >= 0 && point.z < static_cast<double>(levels) && point.z == std::floor(point.z);
  if (!is_on_a_level) {
    return Error(fmt::format("{},{} is off the map: Z is the level, a whole number from 0 to {}",
                             place, point.z, levels - 1));
  }
  const auto width = static_cast<double>(units.width);
  const auto rows = static_cast<double>(units.rows);
  if (!units.frame) {
    return Error(fmt::format("{} is off the map: X runs from -0.5 to {}, and Y from -0.5 to {}",
                             place, width - 0.5, rows - 0.5));
  }
  const Frame& frame = *units.frame;
  const int decimals = decimals_for(frame);
  return Error(
      fmt::format("{} is off the map: X and Y are in {}, and the map spans {} by {} from {}{}",
                  place, map.map()->georeference ? "the raster's coordinates" : "metres",
                  format_coordinate(width * frame.resolution, decimals),
                  format_coordinate(rows * frame.resolution_y.value_or(frame.resolution), decimals),
                  format_coordinates(frame.origin, frame),
                  frame.yaw == 0 ? "" : fmt::format(", turned by {} radians", frame.yaw)));
}

Square square_holding(const MapView& map, Point point, std::string_view role) {
  const Map* const whole = map.map();
  const std::int64_t levels = whole != nullptr ? std::max<std::int64_t>(whole->levels, 1) : 1;
  const std::int64_t rows = map.grid().height() / levels;
  const Square square = whole != nullptr && whole->frame
                            ? whole->frame->square_at(point)
                            : Square{nearest_index(point.x), nearest_index(point.y)};
  const std::int64_t level = nearest_index(point.z);
  const bool is_on_a_level = level >= 0 && level < levels && static_cast<double>(level) == point.z;
  if (!is_on_a_level || !map.grid().contains(square) || square.y >= rows)
    throw off_the_map(map, point, role);
  return {square.x, level * rows + square.y};
}

std::vector<Square> squares_holding(const MapView& map, std::span<const Point> points,
                                    std::string_view role) {
  std::vector<Square> squares;
  squares.reserve(points.size());
  for (const Point point : points) squares.push_back(square_holding(map, point, role));
  return squares;
}

std::vector<Query> squares_holding(const MapView& map, std::span<const PointQuery> queries) {
  std::vector<Query> squares;
  squares.reserve(queries.size());
  for (const auto& [from, to] : queries)
    squares.push_back({square_holding(map, from, "start"), square_holding(map, to, "goal")});
  return squares;
}

}  // namespace leaper::inline board
