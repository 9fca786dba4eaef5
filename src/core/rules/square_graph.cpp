#include "rules/square_graph.hpp"

#include <algorithm>
#include <optional>

#include "exact/known_pieces.hpp"

namespace leaper::rules {
namespace {

/// Where one step or slide ends. It is `from` if there is no such move.
Place end_of_move(const Maze& maze, const SquareGraph& graph, Place from, Step step) {
  if (!graph.may_leave(from, step)) return from;
  Place end = from;
  for (Place next = from; graph.shift(next, step);) {
    if (!maze.rules().slide) return next;
    if (!graph.is_floor(next)) break;
    end = next;
    if (end == from) break;  // it would circle for ever
  }
  return end;
}

}  // namespace

bool has_letters(const Maze& maze) {
  return is_orthogonal(maze.moves()) && maze.levels() == 1 && maze.rules().portal.empty();
}

std::string directions_of(const Maze& maze, const Path& path) {
  std::string letters;
  if (!has_letters(maze)) return letters;
  const SquareGraph graph(maze);
  std::optional<Place> from;
  for (const Square square : path) {
    const Place to = maze.place_of(square);
    const auto leads_there = [&](Step step) { return end_of_move(maze, graph, *from, step) == to; };
    if (from) letters += letter_of(*std::find_if(headings.begin(), headings.end(), leads_there));
    from = to;
  }
  return letters;
}

}  // namespace leaper::rules
