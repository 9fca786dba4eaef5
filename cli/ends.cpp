#include "ends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>

#include "leaper/values.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace {

/// The square of a corner's name, or on a board of a chess name. Other text gives nothing.
std::optional<Square> named_square(const std::string& text, const Arguments& arguments,
                                   const Map& map, std::string_view role) {
  if (const auto chess = chess_square(text); chess && arguments.has(option::empty_board))
    return parse_place(to_string(*chess), map, role);
  const bool is_right = text == "top-right" || text == "bottom-right";
  const bool is_bottom = text == "bottom-left" || text == "bottom-right";
  if (!is_right && !is_bottom && text != "top-left") return std::nullopt;
  if (map.levels > 1) throw Error(fmt::format("each level has a {} corner; give X,Y,Z", text));
  // A piece with a footprint is in a corner when it covers the corner's square.
  const auto [width, height] = map.moves.footprint();
  return Square{is_right ? std::max<std::int64_t>(map.grid.width() - width, 0) : 0,
                is_bottom ? std::max<std::int64_t>(map.grid.height() - height, 0) : 0};
}

/// Calls `take` with each value of --from or --to that stands for one place.
void for_each_place(const Arguments& arguments, const Option& option, auto take) {
  arguments.parse_all(option, [&](const std::string& text) {
    if (option.name != option::to.name || text != border) take(text);
    return true;
  });
}

std::vector<Point> points_of(const Arguments& arguments, const Option& option, const Map& map,
                             std::string_view role, std::span<const Square> marked) {
  const Units units = map.units();
  std::vector<Point> points;
  for_each_place(arguments, option, [&](const std::string& text) {
    const std::optional<Square> named = named_square(text, arguments, map, role);
    points.push_back(named ? units.place(*named) : parse_point(text, map, role));
  });
  if (arguments.has(option)) return points;
  for (const Square square : marked) points.push_back(units.place(square));
  return points;
}

std::vector<Square> squares_of(const Arguments& arguments, const Option& option, const Map& map,
                               std::string_view role) {
  std::vector<Square> squares;
  for_each_place(arguments, option, [&](const std::string& text) {
    if (const std::optional<Square> named = named_square(text, arguments, map, role)) {
      squares.push_back(*named);
    } else if (map.moves.is_any_angle()) {
      squares.push_back(square_under(parse_point(text, map, role), map));
    } else {
      squares.push_back(parse_place(text, map, role));
    }
  });
  return squares;
}

}  // namespace

void apply_ends(Map& map, const Arguments& arguments) {
  if (arguments.has(option::from)) map.starts = squares_of(arguments, option::from, map, "start");
  if (arguments.has(option::to)) map.goals = squares_of(arguments, option::to, map, "goal");
}

PointEnds chosen_points(const Arguments& arguments, const Map& map) {
  return {points_of(arguments, option::from, map, "start", map.starts),
          points_of(arguments, option::to, map, "goal", map.goals)};
}

Square square_of(Point end, const Map& map) { return square_under(end, map); }

std::string describe_blocked(std::string_view role, Square end, const Map& map) {
  return fmt::format("the {} {} is {}", role, format_place(end, map), why_blocked(end, map));
}

std::string describe_blocked(std::string_view role, Point end, const Map& map) {
  return fmt::format("the {} {} is {}", role, format_point(end, map),
                     why_blocked(square_under(end, map), map));
}

}  // namespace leaper::cli
