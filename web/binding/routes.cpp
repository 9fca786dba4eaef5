// Every cheapest route, on a maze or on the unbounded board.

#include "leaper/routes.hpp"

#include "calls.hpp"

namespace leaper::web {
namespace {

/// Enough for the largest map, unless the numbers run to thousands of digits.
constexpr std::int64_t max_counted_nodes = 16'000'000;

val summary_of(const Routes& routes, bool with_squares, Square origin) {
  std::vector<double> squares;
  if (with_squares) {
    routes.for_each_square([&](Square square) {
      const auto [x, y] = seen_from(origin, square);
      squares.insert(squares.end(), {number(x), number(y)});
    });
  }
  val result = val::object();
  result.set("routes", routes.count());
  result.set("squaresOnRoutes", number(routes.squares_on_routes()));
  result.set("squares", typed_array(squares));
  return result;
}

}  // namespace

val count_maze(const val& request) {
  const Map map = map_of(request);
  const SearchOptions options{.max_expanded = is_plain(map) ? max_counted_nodes : max_states,
                              .path = request["shaded"].as<bool>()};
  return summary_of(count_routes(map, map.starts, map.goals, options), options.path, {0, 0});
}

val count_board(const val& request) {
  const Moves moves = Moves::parse(text_of(request["moves"]));
  const SearchOptions options{.max_expanded = board_budget(moves),
                              .path = request["shaded"].as<bool>()};
  return summary_of(count_routes(board_of(request), moves, place_of(request["start"]),
                                 place_of(request["target"]), options),
                    options.path, place_of(request["origin"]));
}

}  // namespace leaper::web
