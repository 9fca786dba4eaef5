#pragma once

#include <concepts>

#include "leaper/map_view.hpp"

namespace leaper {
namespace detail {
bool line_of_sight(const MapView& map, Point a, Point b);
}

/// Whether the straight line between the centres of two squares is a legal route for Moves::any().
/// The line may touch a wall. It may not enter one, run between two that share a side, or pass
/// between two that share only a corner. Everything off the map is wall, and costs do not matter.
///
/// Throws for rules, levels, thin walls, slopes, hexagons and a footprint.
bool line_of_sight(const MapView& map, Square a, Square b);
inline bool line_of_sight(const Grid& grid, Square a, Square b) {
  return line_of_sight(MapView(grid, Moves::any()), a, b);
}

/// The same between two points, which are in metres if the map has a frame, and are rounded to
/// 1/10,000 of a square. These are templates so that {x, y} is a Square.
template <std::same_as<Point> P>
bool line_of_sight(const MapView& map, P a, P b) {
  return detail::line_of_sight(map, a, b);
}
template <std::same_as<Point> P>
bool line_of_sight(const Grid& grid, P a, P b) {
  return detail::line_of_sight(MapView(grid, Moves::any()), a, b);
}

}  // namespace leaper
