#include "leaper/units.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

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

/// How many squares a point lies along and up the map from the frame's origin.
std::pair<double, double> from_origin(const Frame& frame, Point point) {
  const double dx = point.x - frame.origin.x;
  const double dy = point.y - frame.origin.y;
  const double along = dx * std::cos(frame.yaw) + dy * std::sin(frame.yaw);
  const double up = dy * std::cos(frame.yaw) - dx * std::sin(frame.yaw);
  return {along / frame.resolution, up / frame.resolution_y.value_or(frame.resolution)};
}

Point in_world(const Frame& frame, double column, double row) {
  const double along = (column + 0.5) * frame.resolution;
  const double up =
      (static_cast<double>(frame.rows) - row - 0.5) * frame.resolution_y.value_or(frame.resolution);
  return {frame.origin.x + along * std::cos(frame.yaw) - up * std::sin(frame.yaw),
          frame.origin.y + along * std::sin(frame.yaw) + up * std::cos(frame.yaw)};
}

}  // namespace

Square Frame::square_at(Point point) const {
  const auto [along, up] = from_origin(*this, point);
  if (resolution_y) return {square_index(along), square_index(static_cast<double>(rows) - up)};
  return {square_index(along), rows - 1 - square_index(up)};
}

Point Frame::centre_of(Square square) const {
  return in_world(*this, static_cast<double>(square.x), static_cast<double>(square.y));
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

Point Units::to_squares(Point point) const {
  if (!frame) return point;
  const auto [along, up] = from_origin(*frame, point);
  return {along - 0.5, static_cast<double>(frame->rows) - up - 0.5};
}

Point Units::from_squares(Point point) const {
  return frame ? in_world(*frame, point.x, point.y) : point;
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
