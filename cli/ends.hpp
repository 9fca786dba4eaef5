#pragma once

// A route's ends are squares, except that for --moves any they are points. The commands are written
// once for both, with the type of an end as a parameter.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "leaper/map.hpp"

namespace leaper::cli {

/// What --to takes for every open square on the map's edge.
inline constexpr std::string_view border = "border";

/// Replaces the map's starts and goals by those of --from and --to. For --moves any, these are the
/// squares under the points.
void apply_ends(Map& map, const Arguments& arguments);

struct PointEnds {
  std::vector<Point> starts;
  std::vector<Point> goals;
};
/// The points of --from and --to, or else the centres of the squares that the map marks.
PointEnds chosen_points(const Arguments& arguments, const Map& map);

inline Square square_of(Square end, const Map& /*map*/) { return end; }
Square square_of(Point end, const Map& map);

/// Says why an end is blocked, as in "the start 2,0 is in a wall".
std::string describe_blocked(std::string_view role, Square end, const Map& map);
std::string describe_blocked(std::string_view role, Point end, const Map& map);

}  // namespace leaper::cli
