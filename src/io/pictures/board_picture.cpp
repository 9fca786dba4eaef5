#include <fmt/format.h>

#include "board/board_internals.hpp"
#include "board/footprint.hpp"
#include "leaper/error.hpp"
#include "leaper/values.hpp"
#include "pictures/captions.hpp"
#include "pictures/chart.hpp"

namespace leaper {
namespace pictures {
namespace {

/// A board up to this size is shown whole, with the letters and numbers of chess.
constexpr std::int64_t largest_chessboard = 26;

bool is_chessboard(const Board& board) {
  return board.is_bounded() && std::max(board.width(), board.height()) <= largest_chessboard;
}

Region region_of(const Board& board, Query query, const Route& route,
                 const PictureOptions& options) {
  constexpr std::int64_t far = 2 * Board::max_coordinate;
  const Region whole = board.is_bounded() ? Region{{0, 0}, {board.width() - 1, board.height() - 1}}
                                          : Region{{-far, -far}, {far, far}};
  if (is_chessboard(board)) return whole;
  Region scene{query.from, query.from};
  scene.include(query.to);
  scene.include(route.path, options);
  const std::int64_t side = std::max(scene.width(), scene.height());
  return scene.grown(side / 24 + 2, side / 5, whole);
}

/// Colours the squares as in chess, where a1 is dark. Squares too small to count are left plain.
void chequer(Chart& chart) {
  const View& view = chart.view;
  if (view.scale() > 1 || std::max(view.columns(), view.rows()) > 160) return;
  view.for_each_place([&](Place place) {
    const Square square = view.squares_of(place).first;
    if ((square.x + square.y) % 2 == 0) chart.at(place).colour = palette::dark_square;
  });
}

void show_blocked(Chart& chart, const Board& board) {
  bool any = false;
  for (const Square square : board.blocked()) {
    if (!chart.view.region().contains(square)) continue;
    chart.at(chart.view.place_of(square)) = wall_look;
    any = true;
  }
  if (any) chart.legend.push_back({"blocked", {wall_look}});
}

void number_the_moves(Chart& chart) {
  if (!chart.has_room_for_numbers()) return;
  const std::vector<Place>& stops = chart.route.stops;
  chart.numbers.resize(chart.cells.size());
  for (std::size_t move = 1; move + 1 < stops.size(); ++move) {
    chart.numbers[chart.view.index_of(stops[move])] = std::to_string(move);
  }
}

}  // namespace
}  // namespace pictures

std::string draw(const Board& board, const Moves& moves, Query query, const Route& route,
                 const PictureOptions& options) {
  using namespace pictures;
  refuse_footprint(moves, "a board");
  board.check(query.from, "start");
  board.check(query.to, "goal");
  if (route.moves > max_drawn_moves || route.path.size() - 1 > max_drawn_moves) {
    throw Error(fmt::format("a route of {} moves is too long to draw; the limit is {}", route.moves,
                            max_drawn_moves));
  }

  const Region region = region_of(board, query, route, options);
  // In a terminal, the numbers of the rows take some of the width.
  PictureOptions beside_axis = options;
  beside_axis.columns -= static_cast<int>(
      1 + std::max(std::to_string(region.first.y).size(), std::to_string(region.last.y).size()));
  Chart chart(View(region, YAxis::up, capacity_of(beside_axis)));
  chart.mark_end(query.from, start_look);
  chart.mark_end(query.to, goal_look);
  show_route(chart, route.path);
  chart.hexagons = moves.is_hex();
  if (!chart.hexagons) chequer(chart);
  show_blocked(chart, board);
  number_the_moves(chart);
  chart.route.has_long_moves = true;  // Every stop is marked, to carry its number.
  chart.axes = is_chessboard(board) ? Axes::chess : Axes::numbers;

  const auto name = [&](Square square) {
    return is_chessboard(board) ? chess_name(square) : to_string(square);
  };
  const std::string size =
      board.is_bounded() ? fmt::format(" on {}x{}", board.width(), board.height()) : "";
  chart.caption = fmt::format("{} to {}{}: {}{}{}", name(query.from), name(query.to), size,
                              describe_outcome(route), describe_count(options.routes),
                              chart.view.describe(region));
  return render(std::move(chart), route, options);
}

}  // namespace leaper
