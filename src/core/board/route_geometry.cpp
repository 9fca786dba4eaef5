#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/route.hpp"

namespace leaper {
namespace {

/// The direction of a leg whose ends are counted in squares, in the coordinates of the waypoints.
/// A move between levels has none.
std::optional<double> heading_of(Point from, Point to, const Units& units) {
  double dx = to.x - from.x;
  double dy = to.y - from.y;
  if (units.hexagons) dx += (std::abs(std::fmod(to.y, 2)) - std::abs(std::fmod(from.y, 2))) / 2;
  if (units.wraps) {
    dx = std::remainder(dx, static_cast<double>(units.width));
    dy = std::remainder(dy, static_cast<double>(units.rows));
  }
  if (dx == 0 && dy == 0) return std::nullopt;
  if (units.hexagons) dy *= std::numbers::sqrt3 / 2;
  // In a frame, y rises toward the top row.
  const double angle =
      units.frame ? std::atan2(-dy * units.aspect, dx) + units.frame->yaw : std::atan2(dy, dx);
  // Due west is pi and never -pi, and due east is 0 and never -0.
  const double heading = std::remainder(angle, 2 * std::numbers::pi);
  return heading == -std::numbers::pi ? std::numbers::pi : heading + 0.0;
}

void check_moves_are_known(const Units& units) {
  if (!units.has_ambiguous_moves) return;
  throw Error(
      "with --wrap, a rider, a slide or a long leap may have gone either way round, so this "
      "route's squares do not tell its length or headings; use its cost or its number of moves")
      .naming({"wrap"});
}

}  // namespace

std::vector<Point> Route::waypoints() const {
  std::vector<Point> points;
  if (!line.empty()) {
    points.reserve(line.size());
    for (const Point point : line) points.push_back(units.from_squares(point));
    return points;
  }
  points.reserve(static_cast<std::size_t>(path.size()));
  for (const Square square : path) points.push_back(units.place(square));
  return points;
}

std::vector<double> Route::headings() const {
  std::vector<Point> points = line;
  if (line.empty()) {
    if (path.size() > 1) check_moves_are_known(units);
    // A Board's squares may lie too far out for a double, so they count from near the first.
    const Square origin =
        units.rows == 0 ? Square{path.front().x, path.front().y & ~1LL} : Square{};
    const Units levels{.rows = units.rows};
    for (const auto [x, y] : path) points.push_back(levels.place({x - origin.x, y - origin.y}));
  }
  std::vector<double> angles;
  angles.reserve(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point next = points[std::min(i + 1, points.size() - 1)];
    angles.push_back(heading_of(points[i], next, units).value_or(i == 0 ? 0 : angles.back()));
  }
  return angles;
}

double Route::length() const {
  if (moves < 0) return no_route;
  if (!line.empty()) {
    double squares = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
      const double dx = line[i].x - line[i - 1].x;
      const double dy = (line[i].y - line[i - 1].y) * units.aspect;
      squares += std::sqrt(dx * dx + dy * dy);  // std::hypot's last bit differs between systems
    }
    return units.scale.times(squares);
  }
  if (path.empty()) throw Error("this route has no squares to measure; solve it with `path` on");
  check_moves_are_known(units);
  // Each leg is measured in squares and the sum is scaled once, so that whole lengths stay whole.
  Units in_squares = units;
  in_squares.scale = {};
  double squares = 0;
  Square at = path.front();
  for (const auto [step, count] : path.legs()) {
    // On a Board every move of a leg is alike, and there may be 10^18 of them.
    const std::int64_t alike = units.rows == 0 && !units.hexagons ? count : 1;
    for (std::int64_t done = 0; done < count; done += alike) {
      squares += in_squares.distance(at, at + step) * static_cast<double>(alike);
      at = {at.x + step.dx * alike, at.y + step.dy * alike};
    }
  }
  return units.scale.times(squares);
}

}  // namespace leaper
