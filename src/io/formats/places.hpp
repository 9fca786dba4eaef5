#pragma once

#include <span>
#include <string_view>

#include "leaper/map.hpp"

// The forms of parse_place() for lists, whose numbers are already apart.

namespace leaper::formats {

/// X and Y, and Z on a map with levels.
inline std::size_t parts_of_a_place(const Map& map) { return map.levels > 1 ? 3 : 2; }

/// From the first of the parts. Throws off the map. `role` is "start" or "goal".
Square parse_place(std::span<const std::string_view> parts, const Map& map, std::string_view role);
/// The same for a point, which may lie anywhere in its square.
Point parse_point(std::span<const std::string_view> parts, const Map& map, std::string_view role);
/// On the map or off it, but on one of its levels. Among thin walls it is the cell itself.
Square parse_any_place(std::span<const std::string_view> parts, const Map& map);

}  // namespace leaper::formats
