// Steps that cost by direction, as docs/rasters.md defines them.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "board/directional.hpp"
#include "board/grid_internals.hpp"
#include "verify/problem.hpp"

namespace leaper::checker {
namespace {

/// A dearer step counts as this, so that no sum overflows. It is about 7 * 10^9 plain steps.
constexpr WideCost dearest_step = WideCost{1} << 94;

bool is_knights_step(Step step) { return std::abs(step.dx * step.dy) == 2; }

/// The squares that hold the middle of a knight's step.
std::array<Square, 2> crossed_by(Square from, Step step) {
  if (std::abs(step.dx) == 2)
    return {from + Step{step.dx / 2, 0}, from + Step{step.dx / 2, step.dy}};
  return {from + Step{0, step.dy / 2}, from + Step{step.dx, step.dy / 2}};
}

/// In billionths.
Weight rise_of(const Grid& grid, Square from, Step step) {
  const auto height = [&](Square at) {
    return GridInternals::heights(grid)[static_cast<std::size_t>(at.y * grid.width() + at.x)];
  };
  return height(from + step) - height(from);
}

/// In squares' widths.
double level_length(const Grid& grid, Step step) {
  return std::hypot(static_cast<double>(step.dx), GridInternals::aspect(grid) * step.dy);
}

double slope_of(const Grid& grid, Square from, Step step) {
  return static_cast<double>(rise_of(grid, from, step)) / unit_weight /
         (level_length(grid, step) * grid.cell_size());
}

}  // namespace

std::string_view Problem::obstacle_to(Square from, Step step) const {
  if (moves_.is_sixteen() && is_knights_step(step)) {
    for (const Square square : crossed_by(from, step)) {
      if (!grid_.is_open(square)) return "crosses a blocked square";
    }
  }
  const auto& [climb, hike] = grid_.slopes();
  if (climb && rise_of(grid_, from, step) > to_height(*climb))
    return "rises by more than --climb allows";
  if (hike && std::abs(slope_of(grid_, from, step)) > steepest_hike) return "is too steep to walk";
  return "";
}

WideCost Problem::directional_cost(Square from, Step step) const {
  const auto weight = [&](Square square) {
    return static_cast<double>(GridInternals::weight(grid_, square));
  };
  double cost = weight(from + step);
  if (moves_.step_cost() == StepCost::mean) {
    cost = (cost + weight(from)) / 2;
    if (is_knights_step(step)) {
      const auto [one, other] = crossed_by(from, step);
      cost = cost / 2 + (weight(one) + weight(other)) / 4;
    }
  }
  const bool is_kings_step = !moves_.is_octile() && !moves_.is_sixteen() && is_unit_diagonal(step);
  if (!is_kings_step) cost *= level_length(grid_, step);
  if (grid_.slopes().hike) {
    const double kilometres_per_hour =
        6 * std::exp(-3.5 * std::abs(slope_of(grid_, from, step) + 0.05));
    cost /= kilometres_per_hour / 3.6;
  }
  cost *= 2 * straight_length;
  return static_cast<WideCost>(std::min(cost + 0.5, static_cast<double>(dearest_step)));
}

void Problem::check_countable(WideCost cost) const {
  if (!is_directional_ || cost < dearest_step || cost == unreachable) return;
  throw Error(
      "where steps cost by direction, a route that costs over 7 * 10^9 times the cell size cannot "
      "be verified; check the units of the costs and heights");
}

}  // namespace leaper::checker
