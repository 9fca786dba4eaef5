#include "support/awkward_sight.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/terrain.hpp"

namespace leaper::test {
namespace {

/// Closes each square that the pattern names, but leaves a share of them open.
void close_where(Grid& grid, Random& random, double share_left_open, auto is_wall) {
  for (Square at; at.y < grid.height(); ++at.y) {
    for (at.x = 0; at.x < grid.width(); ++at.x) {
      if (is_wall(at.x, at.y) && !random.chance(share_left_open)) grid.set_open(at, false);
    }
  }
}

void add_awkward_walls(Grid& grid, Random& random) {
  using Number = std::int64_t;
  const Number a = random.between(2, 6);
  const Number b = random.between(2, 6);
  const Number tilt = random.between(-2, 2);
  const double gaps = 0.15 * static_cast<double>(random.below(5));
  const Square spot{random.below(grid.width()), random.below(grid.height())};
  switch (random.below(7)) {
    case 0:  // pillars, whose corners line up in many directions
      return close_where(grid, random, gaps,
                         [&](Number x, Number y) { return x % a == 1 && y % b == 1; });
    case 1:  // a checkerboard
      return close_where(grid, random, gaps + 0.1, [&](Number x, Number y) {
        return (x / (1 + a / 5) + y / (1 + b / 5)) % 2 == 0;
      });
    case 2:  // slanting chains of walls
      return close_where(grid, random, gaps / 2,
                         [&](Number x, Number y) { return (x + tilt * y) % (a + b) == 0; });
    case 3:  // a solid staircase
      return close_where(grid, random, 0, [&](Number x, Number y) {
        return std::abs(x - spot.x) * (a / 2) + std::abs(y - spot.y) * (b / 2) < a + b;
      });
    case 4:  // a room that is sealed only by its walls' corners
      return close_where(grid, random, 0, [&](Number x, Number y) {
        return std::abs(x - spot.x) + std::abs(y - spot.y) == a / 2;
      });
    case 5:  // rooms with doors
      return close_where(grid, random, gaps / 3 + 0.1,
                         [&](Number x, Number y) { return x % (3 * a) == a || y % (b + 2) == b; });
    default:
      return close_where(grid, random, 0.97 - gaps / 2, [](Number, Number) { return true; });
  }
}

}  // namespace

Grid awkward_grid(Random& random, std::int64_t width, std::int64_t height) {
  if (random.chance(0.15)) return mixed_terrain(random, width, height);
  Grid grid(width, height);
  add_awkward_walls(grid, random);
  if (random.chance(0.4)) add_awkward_walls(grid, random);
  return grid;
}

any_angle::Position awkward_position(Random& random, const Grid& grid) {
  return awkward_position(random, grid, {random.below(grid.width()), random.below(grid.height())});
}

any_angle::Position awkward_position(Random& random, const Grid& grid, Square near) {
  using any_angle::grain;
  const std::int64_t kind = random.below(8);
  const auto coordinate = [&](std::int64_t square, std::int64_t squares) {
    std::int64_t at = (square + random.between(-1, 1)) * grain;
    if (kind >= 2) at += random.below(2) * grain / 2;
    if (kind == 1 || kind == 2) at += random.between(-1, 1);
    if (kind == 3 && random.chance(0.7)) at += random.below(grain);
    if (kind == 4) at += random.below(2) * grain / 4;
    return std::clamp<std::int64_t>(at, 0, squares * grain);
  };
  return {coordinate(near.x, grid.width()), coordinate(near.y, grid.height())};
}

}  // namespace leaper::test
