#include "rules/square_graph.hpp"

#include <algorithm>
#include <optional>

#include "exact/known_pieces.hpp"

namespace leaper::rules {
namespace {

/// Where one step or slide ends. It is `from` if there is no such move.
Place end_of_move(const Puzzle& puzzle, const SquareGraph& graph, Place from, Step step) {
  if (!graph.may_leave(from, step)) return from;
  Place end = from;
  for (Place next = from; graph.shift(next, step);) {
    if (!puzzle.rules().slide) return next;
    if (!graph.is_floor(next)) break;
    end = next;
    if (end == from) break;  // it would circle for ever
  }
  return end;
}

}  // namespace

bool has_letters(const Puzzle& puzzle) {
  return is_orthogonal(puzzle.moves()) && puzzle.levels() == 1 && puzzle.rules().portal.empty();
}

std::string directions_of(const Puzzle& puzzle, const Path& path) {
  std::string letters;
  if (!has_letters(puzzle)) return letters;
  const SquareGraph graph(puzzle);
  std::optional<Place> from;
  for (const Square square : path) {
    const Place to = puzzle.place_of(square);
    const auto leads_there = [&](Step step) {
      return end_of_move(puzzle, graph, *from, step) == to;
    };
    if (from) letters += letter_of(*std::find_if(headings.begin(), headings.end(), leads_there));
    from = to;
  }
  return letters;
}

}  // namespace leaper::rules
