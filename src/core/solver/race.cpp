#include "solver/race.hpp"

#include <bit>

#include "exact/known_pieces.hpp"
#include "leaper/field.hpp"
#include "rules/book.hpp"
#include "solver/engines.hpp"

namespace leaper::solver {
namespace {

/// The open squares beside magma. It covers those with the first move.
std::vector<Square> shore_of_magma(const rules::Maze& maze) {
  std::vector<Square> shore;
  for (Square first; first.y < maze.rows(); ++first.y) {
    for (first.x = 0; first.x < maze.width(); first.x += 64) {
      const auto magma = [&](int dx, int dy) {
        return maze.grid().contains(first + Step{dx, dy}) ? maze.magma_word(first + Step{dx, dy})
                                                          : 0;
      };
      const std::uint64_t beside = magma(0, 0) << 1 | magma(-64, 0) >> 63 | magma(0, 0) >> 1 |
                                   magma(64, 0) << 63 | magma(0, -1) | magma(0, 1);
      for (std::uint64_t bits = beside & maze.grid().row(first.y)[first.x / 64]; bits != 0;
           bits &= bits - 1)
        shore.push_back(first + Step{std::countr_zero(bits), 0});
    }
  }
  return shore;
}

/// The magma's moves are counted from its shore, and are infinite if it never comes.
bool is_first(double piece, double magma) { return piece < 1 + magma; }

Route race_to_one(const rules::Maze& maze, std::span<const Square> starts,
                  std::span<const Square> goal, const SearchOptions& options) {
  jump::SharedTables tables(maze.grid());
  MapEngines engines(maze.grid(), maze.moves(), tables);
  Route piece = engines.solve(starts, goal, {.path = options.path, .poll = options.poll});
  const std::vector<Square> shore = shore_of_magma(maze);
  if (!piece.found() || shore.empty()) return piece;
  const Route magma = engines.solve(goal, shore, {.path = false, .poll = options.poll});
  piece.expanded += magma.expanded;
  piece.generated += magma.generated;
  if (is_first(piece.cost, magma.cost)) return piece;
  return {.expanded = piece.expanded, .generated = piece.generated};
}

Route race_to_any(const rules::Maze& maze, std::span<const Square> starts,
                  std::span<const Square> goals, const SearchOptions& options) {
  const MapView floor = MapView::without_rules(maze.grid(), maze.moves());
  const Field piece(floor, starts, {.poll = options.poll});
  const Field magma(floor, shore_of_magma(maze), {.poll = options.poll});
  Route route;
  Square nearest;
  for (const Square goal : goals) {
    const double moves = piece.distance(goal);
    if (!is_first(moves, magma.distance(goal)) || moves >= route.cost) continue;
    route.status = Status::found;
    route.cost = moves;
    route.moves = static_cast<std::int64_t>(moves);
    nearest = goal;
  }
  if (route.found() && options.path) route.path = piece.path_to(nearest);
  return route;
}

}  // namespace

bool race_serves(const rules::Maze& maze) {
  return rules::has_only(maze, {&rules::spread_entry, &rules::border_entry}) &&
         maze.rules().spread && is_orthogonal(maze.moves()) && !maze.grid().has_costs();
}

Route race(const rules::Maze& maze, std::span<const Square> starts, std::span<const Square> goals,
           const SearchOptions& options) {
  Route route = goals.size() == 1 ? race_to_one(maze, starts, goals, options)
                                  : race_to_any(maze, starts, goals, options);
  route.algorithm = "flood";
  route.engine = "race";
  for (const auto [step, count] : route.path.legs())
    route.directions.append(static_cast<std::size_t>(count), rules::letter_of(step));
  return route;
}

}  // namespace leaper::solver
