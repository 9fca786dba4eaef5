#pragma once

#include <span>
#include <vector>

#include "index/any_angle/tables.hpp"
#include "index/graph.hpp"

namespace leaper::any_angle {

/// Which corners each part of the map sees.
struct Views {
  std::vector<std::uint32_t> rectangle_of;
  /// A list for each rectangle.
  indexing::Lists<View> lists;
};

/// Divides the open squares into rectangles, and finds the directions in which each corner's lines
/// enter each. A rectangle is convex and holds no wall, so a line that enters it crosses all of it.
Views find_views(const Grid& grid, std::span<const Cell> corners, indexing::BuildContext& context);

}  // namespace leaper::any_angle
