#include <cmath>

#include "leaper/error.hpp"
#include "leaper/route.hpp"

namespace leaper {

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

double Route::length() const {
  if (moves < 0) return no_route;
  if (!line.empty()) {
    double squares = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
      squares += std::hypot(line[i].x - line[i - 1].x, (line[i].y - line[i - 1].y) * units.aspect);
    return units.scale.times(squares);
  }
  if (path.empty()) throw Error("this route has no squares to measure; solve it with `path` on");
  if (units.has_ambiguous_moves) {
    throw Error(
        "with --wrap, a rider, a slide or a long leap may have gone either way round, so this "
        "route's squares do not tell its length; use its cost or its number of moves")
        .naming({"wrap"});
  }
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
