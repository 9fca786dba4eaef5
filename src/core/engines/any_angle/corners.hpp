#pragma once

// A corner is a point where exactly one of four squares is a wall. A shortest route bends only at
// corners, and there it is taut: it turns toward the wall, or it could be cut short.
//
// So a route arrives at a corner and leaves it within one of the two quadrants beside the wall.
// Each of these is a fan, whose angles count from the wall's edge. A taut route leaves by the fan
// that it arrived in, at an angle no greater than that of its arrival.

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "engines/any_angle/geometry.hpp"
#include "search/cell.hpp"

namespace leaper::any_angle {

/// A corner is named by the square whose top left corner it is.
constexpr Position position_of(Cell corner) { return top_left_of(square_of(corner)); }

/// Returns the diagonal step from a corner into its wall, or nothing if the point is no corner.
inline std::optional<Step> wall_at(const Grid& grid, Cell point) {
  std::optional<Step> wall;
  for (const Step step : {Step{1, 1}, Step{-1, 1}, Step{1, -1}, Step{-1, -1}}) {
    if (grid.is_open({point.x + (step.dx - 1) / 2, point.y + (step.dy - 1) / 2})) continue;
    if (wall) return std::nullopt;
    wall = step;
  }
  return wall;
}

/// Which edge of its wall a fan starts from.
enum class Edge : std::uint8_t { horizontal, vertical };

/// Corner n has the fans 2n and 2n + 1.
using CornerId = std::uint32_t;
using FanId = std::uint32_t;
constexpr FanId fan_of(CornerId corner, Edge edge) { return 2 * corner + static_cast<FanId>(edge); }
constexpr CornerId corner_of(FanId fan) { return fan / 2; }
constexpr Edge edge_of(FanId fan) { return static_cast<Edge>(fan % 2); }

/// The signs of the directions in a fan.
constexpr Step quadrant_of(Step wall, Edge edge) {
  return edge == Edge::horizontal ? Step{wall.dx, -wall.dy} : Step{-wall.dx, wall.dy};
}

/// The fan of a corner that holds a direction, which must be tangent to the wall.
constexpr Edge edge_for(Step wall, Position direction) {
  return direction.x * wall.dx > 0 || direction.y * wall.dy < 0 ? Edge::horizontal : Edge::vertical;
}

/// Grows with the true angle within a quadrant, from 0 to `right_angle`. A difference of n stands
/// for at least (n - 1) / right_angle radians. Angles only prune, and never decide what is in
/// sight.
using Angle = std::int32_t;
constexpr Angle right_angle = 1 << 15;

/// The angle between a direction and the horizontal.
inline Angle steepness_of(Position direction) {
  const auto across = static_cast<double>(std::abs(direction.x));
  const auto down = static_cast<double>(std::abs(direction.y));
  return static_cast<Angle>(down / (across + down) * right_angle);
}

/// Converts a steepness to an angle from this edge, or back.
constexpr Angle from_edge(Edge edge, Angle angle) {
  return edge == Edge::horizontal ? angle : right_angle - angle;
}

}  // namespace leaper::any_angle
