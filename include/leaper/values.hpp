#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "leaper/map.hpp"

// Parses single values as people type them. Each parse_ function throws an Error that quotes the
// text.

namespace leaper {

/// Parses a whole number. It also accepts forms such as "+5", "5.0" and "1e18", and reads them
/// exactly. `what` names the value in a message.
std::int64_t parse_integer(std::string_view text, std::string_view what);
/// Parses a finite number.
double parse_number(std::string_view text, std::string_view what);

/// Parses "X,Y", which may also have spaces or brackets.
Square parse_square(std::string_view text);
/// Parses a chess name. "a1" is 0,0, and after z come aa, ab and so on. Returns nothing if the text
/// has another form.
std::optional<Square> chess_square(std::string_view text);
/// Returns the chess name of a square that has no negative coordinate.
std::string chess_name(Square square);

struct Size {
  std::int64_t width = 0;
  std::int64_t height = 0;

  friend constexpr bool operator==(const Size&, const Size&) = default;
};
/// Parses "WxH", where both are at least 1. The caller checks its own upper limit.
Size parse_size(std::string_view text);

/// Parses "CHAR=N" into an entry of ReadOptions::costs.
std::pair<std::string, double> parse_cost_rule(std::string_view text);

/// Parses "X,Y" as a place on a map, in metres if the map has a frame. Throws for a place off the
/// map. `role` is the message's word for it, such as "start".
Square parse_place(std::string_view text, const Map& map, std::string_view role);
/// Writes a square as parse_place() reads it: "3,4", or its centre in metres, "2.025,13.025".
std::string format_place(Square square, const Map& map);

// These three are for Moves::any(), whose ends may lie anywhere in their squares.

/// Works as parse_place() does, but keeps the point itself, as in "3.25,7.5".
Point parse_point(std::string_view text, const Map& map, std::string_view role);
/// Writes a point, such as one of Route::waypoints(), with enough decimals that parse_point() reads
/// back the same 1/10,000 of a square.
std::string format_point(Point point, const Map& map);
/// The square that holds a point. On a line between squares, it is an open one if a route may begin
/// there. Throws for a point off the map.
Square square_under(Point point, const Map& map);

/// Says why a square is blocked, with a phrase such as "in a wall" or "in magma". For unknown space
/// and for a square too near a wall, it adds advice. It also says why a piece with a footprint does
/// not fit on an open square.
std::string why_blocked(Square square, const Map& map);

}  // namespace leaper
