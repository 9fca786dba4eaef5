#include <fmt/format.h>

#include "board/board_internals.hpp"
#include "leaper/error.hpp"
#include "leaper/values.hpp"
#include "pictures/chart.hpp"

namespace leaper {
namespace pictures {
namespace {

/// Up to this side a board is shown whole, with the letters and numbers of chess.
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

/// a1 is dark. Squares too small to count are left plain.
void chequer(Chart& chart) {
  const View& view = chart.view;
  if (view.scale() > 1 || std::max(view.columns(), view.rows()) > 160) return;
  for (int row = 0; row < view.rows(); ++row) {
    for (int column = 0; column < view.columns(); ++column) {
      const Square square = view.squares_of({column, row}).first;
      Cell& cell = chart.at({column, row});
      const bool is_bare = cell.symbol == floor_cell.symbol;
      if (is_bare && (square.x + square.y) % 2 == 0) cell.colour = palette::dark_square;
    }
  }
}

void block(Chart& chart, const Board& board) {
  bool any = false;
  for (const Square square : board.blocked()) {
    if (!chart.view.region().contains(square)) continue;
    chart.at(chart.view.place_of(square)) = wall_cell;
    any = true;
  }
  if (any) chart.keys.push_back({"blocked", {wall_cell}});
}

void number_the_moves(Chart& chart) {
  if (chart.view.scale() > 1 || chart.cells.size() > most_noted_cells) return;
  chart.notes.resize(chart.cells.size());
  for (std::size_t move = 1; move + 1 < chart.route.size(); ++move) {
    chart.notes[chart.view.index_of(chart.route[move])] = std::to_string(move);
  }
}

}  // namespace
}  // namespace pictures

std::string draw(const Board& board, Query query, const Route& route,
                 const PictureOptions& options) {
  using namespace pictures;
  board.check(query.from, "start");
  board.check(query.to, "goal");
  if (route.moves > max_drawn_moves || route.path.size() - 1 > max_drawn_moves) {
    throw Error(fmt::format("a route of {} moves is too long to draw; the limit is {}", route.moves,
                            max_drawn_moves));
  }

  const Region region = region_of(board, query, route, options);
  PictureOptions beside_axis = options;
  beside_axis.columns -= static_cast<int>(
      1 + std::max(std::to_string(region.first.y).size(), std::to_string(region.last.y).size()));
  Chart chart(View(region, YAxis::up, beside_axis));
  chart.mark(query.from, start_cell);
  chart.mark(query.to, goal_cell);
  chart.trace_route(route.path);
  chart.shade(options);
  chart.hexagons = options.hexagons;
  if (!options.hexagons) chequer(chart);
  block(chart, board);
  number_the_moves(chart);
  chart.leaps = true;
  chart.axes = is_chessboard(board) ? Axes::chess : Axes::numbers;

  const auto name = [&](Square square) {
    return is_chessboard(board) ? chess_name(square) : to_string(square);
  };
  const std::string size =
      board.is_bounded() ? fmt::format(" on {}x{}", board.width(), board.height()) : "";
  chart.caption =
      fmt::format("{} to {}{}: {}{}{}", name(query.from), name(query.to), size, outcome_of(route),
                  count_of(options.routes), chart.view.describe(region));
  return render(chart, options);
}

}  // namespace leaper
