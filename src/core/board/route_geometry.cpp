#include "leaper/error.hpp"
#include "leaper/route.hpp"

namespace leaper {

std::vector<Point> Route::waypoints() const {
  std::vector<Point> points;
  points.reserve(static_cast<std::size_t>(path.size()));
  for (const Square square : path) points.push_back(units.place(square));
  return points;
}

double Route::length() const {
  if (moves < 0) return no_route;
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
