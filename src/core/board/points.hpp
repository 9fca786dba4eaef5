#pragma once

// Ends that are given as points, in the map's coordinates: metres with a frame, and else squares.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/map_view.hpp"

namespace leaper::inline board {

/// "X,Y", without zeros at the end. It has enough decimals to tell 1/10,000 of a square.
std::string format_coordinates(Point point, const std::optional<Frame>& frame);

/// The error for a point that is off the map. `role` is "start", "goal" or "point".
Error off_the_map(const MapView& map, Point point, std::string_view role);

/// The square that holds a point, which is what a point means to every piece but Moves::any().
/// Throws for a point off the map.
Square square_holding(const MapView& map, Point point, std::string_view role);
std::vector<Square> squares_holding(const MapView& map, std::span<const Point> points,
                                    std::string_view role);
std::vector<Query> squares_holding(const MapView& map, std::span<const PointQuery> queries);

}  // namespace leaper::inline board
