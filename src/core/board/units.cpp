#include "leaper/units.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <numbers>

#include "leaper/error.hpp"

namespace leaper {
namespace {

/// The square that holds a coordinate. A point on a line between squares belongs to the later
/// one, even where division falls a hair short, as 0.15 / 0.05 does.
std::int64_t square_index(double coordinate) {
  constexpr double far_off_any_map = 1e15;
  const double index = std::floor(coordinate + 1e-9);
  return static_cast<std::int64_t>(std::abs(index) < far_off_any_map ? index : far_off_any_map);
}

}  // namespace

Square Frame::square_at(Point point) const {
  const double dx = point.x - origin.x;
  const double dy = point.y - origin.y;
  const double along = dx * std::cos(yaw) + dy * std::sin(yaw);
  const double up = dy * std::cos(yaw) - dx * std::sin(yaw);
  if (resolution_y) {
    return {square_index(along / resolution),
            square_index(static_cast<double>(rows) - up / *resolution_y)};
  }
  return {square_index(along / resolution), rows - 1 - square_index(up / resolution)};
}

Point Frame::centre_of(Square square) const {
  const double along = (static_cast<double>(square.x) + 0.5) * resolution;
  const double up = (static_cast<double>(rows) - static_cast<double>(square.y) - 0.5) *
                    resolution_y.value_or(resolution);
  return {origin.x + along * std::cos(yaw) - up * std::sin(yaw),
          origin.y + along * std::sin(yaw) + up * std::cos(yaw)};
}

Scale Scale::of_side(double side) {
  if (side == 1) return {};
  if (!(side > 0) || std::isinf(side))
    throw Error(fmt::format("the side of a square is {}, but must be a number above 0", side));
  constexpr int most_decimals = 15;
  double denominator = 1;
  for (int decimals = 0; decimals <= most_decimals; ++decimals, denominator *= 10) {
    const double numerator = std::round(side * denominator);
    if (numerator / denominator == side) return {numerator, denominator};
  }
  return {side, 1};
}

double Scale::squares_within(double limit) const {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  double squares = limit / numerator * denominator;
  if (is_one() || !std::isnormal(squares)) return is_one() ? limit : squares;
  // The division is rounded, so the answer may be one of the next few numbers either way.
  while (times(squares) > limit) squares = std::nextafter(squares, 0.0);
  while (times(std::nextafter(squares, infinity)) <= limit)
    squares = std::nextafter(squares, infinity);
  return squares;
}

Point Units::place(Square square) const {
  const std::int64_t level = rows == 0 ? 0 : square.y / rows;
  square.y -= level * rows;
  Point point = frame ? frame->centre_of(square)
                      : Point{static_cast<double>(square.x), static_cast<double>(square.y)};
  point.z = static_cast<double>(level);
  return point;
}

double Units::distance(Square from, Square to) const {
  const std::int64_t levels = rows == 0 ? 0 : to.y / rows - from.y / rows;
  auto dx = static_cast<double>(to.x - from.x);
  auto dy = static_cast<double>(to.y - from.y - levels * rows);
  const auto is_odd_row = [&](Square square) {
    return (rows == 0 ? square.y : square.y % rows) & 1;
  };
  if (hexagons) dx += static_cast<double>(is_odd_row(to) - is_odd_row(from)) / 2;
  if (wraps) {
    dx = std::remainder(dx, static_cast<double>(width));
    dy = std::remainder(dy, static_cast<double>(rows));
  }
  if (hexagons) dy *= std::numbers::sqrt3 / 2;
  return scale.times(std::hypot(dx, dy * aspect, static_cast<double>(levels)));
}

}  // namespace leaper
