#include "solver/magma_search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <vector>

#include "exact/known_pieces.hpp"
#include "leaper/field.hpp"
#include "rules/registry.hpp"

namespace leaper::solver {
namespace {

/// The open squares beside magma, which it covers with the first move. Only those within so many
/// steps of the centre, walls aside, are listed.
std::vector<Square> beside_magma(const rules::Puzzle& puzzle, Square centre, std::int64_t steps) {
  std::vector<Square> squares;
  const std::int64_t bottom = std::min<std::int64_t>(centre.y + steps, puzzle.rows() - 1);
  for (Square first{0, std::max<std::int64_t>(centre.y - steps, 0)}; first.y <= bottom; ++first.y) {
    const std::int64_t reach = steps - std::abs(first.y - centre.y);
    const std::int64_t right = std::min<std::int64_t>(centre.x + reach, puzzle.width() - 1);
    for (first.x = std::max<std::int64_t>(centre.x - reach, 0) / 64 * 64; first.x <= right;
         first.x += 64) {
      const auto magma = [&](int dx, int dy) {
        return puzzle.grid().contains(first + Step{dx, dy})
                   ? puzzle.magma_word(first + Step{dx, dy})
                   : 0;
      };
      const std::uint64_t beside = magma(0, 0) << 1 | magma(-64, 0) >> 63 | magma(0, 0) >> 1 |
                                   magma(64, 0) << 63 | magma(0, -1) | magma(0, 1);
      for (std::uint64_t bits = beside & puzzle.grid().row(first.y)[first.x / 64]; bits != 0;
           bits &= bits - 1) {
        const Square square = first + Step{std::countr_zero(bits), 0};
        if (std::abs(square.x - centre.x) <= reach) squares.push_back(square);
      }
    }
  }
  return squares;
}

/// The magma's moves are counted from the squares beside it, and are infinite if it never comes.
bool is_first(double piece, double magma) { return piece < 1 + magma; }

}  // namespace

bool MagmaSearch::serves(const rules::Puzzle& puzzle) {
  return puzzle.rules().spread &&
         rules::has_only(puzzle, {&rules::spread_rule, &rules::border_rule}) &&
         is_orthogonal(puzzle.moves()) && !puzzle.grid().has_costs() &&
         !puzzle.grid().has_thin_walls();
}

Route MagmaSearch::solve(std::span<const Square> starts, std::span<const Square> goals,
                         const SearchOptions& options) {
  Route route =
      goals.size() == 1 ? to_one(starts, goals[0], options) : to_any(starts, goals, options);
  route.algorithm = "flood";
  route.engine = "magma";
  for (const auto [step, count] : route.path.legs())
    route.directions.append(static_cast<std::size_t>(count), rules::letter_of(step));
  return route;
}

Route MagmaSearch::to_one(std::span<const Square> starts, Square goal,
                          const SearchOptions& options) {
  Route piece = engines_.solve(starts, {&goal, 1}, {.path = options.path, .poll = options.poll});
  if (!piece.found()) return piece;
  const std::vector<Square> threats = beside_magma(puzzle_, goal, piece.moves - 1);
  if (threats.empty()) return piece;
  const Route magma = engines_.solve({&goal, 1}, threats, {.path = false, .poll = options.poll});
  piece.expanded += magma.expanded;
  piece.generated += magma.generated;
  if (is_first(piece.cost, magma.cost)) return piece;
  return {.expanded = piece.expanded, .generated = piece.generated};
}

Route MagmaSearch::to_any(std::span<const Square> starts, std::span<const Square> goals,
                          const SearchOptions& options) const {
  const MapView floor = MapView::without_rules(puzzle_.grid(), puzzle_.moves());
  const Field piece(floor, starts, {.poll = options.poll});
  const Field magma(floor, beside_magma(puzzle_, {}, 2 * Grid::max_side), {.poll = options.poll});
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

}  // namespace leaper::solver
