#include "engines/flood/tile_search.hpp"

namespace leaper::flood {

Route TileSearch::solve(const SearchProblem& problem) const {
  const Grid& grid = graph_.grid();
  const Moves& moves = graph_.moves();
  TileBfs search(grid, moves, problem.starts);
  const TileLayout& layout = search.layout();
  ZeroedArray<Bits> goals(layout.size(), Usage::sparse);
  for (const Cell goal : problem.goals) goals[layout.of(goal)] |= bit_of(goal);

  ZeroedArray<std::array<Bits, 2>> labels(problem.options.path ? layout.size() : 0, Usage::sparse);
  const auto label_of = [](std::int64_t level) { return static_cast<Bits>(level % 3 + 1); };

  Route route{.algorithm = "flood"};
  Cell cell;
  const auto visit = [&](int tile, Bits squares, int level) {
    route.generated += count(squares);
    if (const Bits arrived = squares & goals[tile]; arrived != 0) {
      cell =
          layout.corner(tile) + Step{std::countr_zero(arrived) % 8, std::countr_zero(arrived) / 8};
      route.status = Status::found;
      route.moves = level;
      route.cost = graph_.cost_of(level);
      return false;
    }
    if (route.generated > problem.budget) {
      route.status = Status::limit_reached;
      route.expanded = problem.budget;  // the rest of this tile goes unused
      return false;
    }
    route.expanded = route.generated;
    if (problem.options.path) {
      labels[tile][0] |= squares * (label_of(level) & 1);
      labels[tile][1] |= squares * (label_of(level) >> 1);
    }
    return true;
  };
  search.run(
      visit, [](std::int64_t /*tile*/) {}, problem.options.poll);
  if (!route.found() || !problem.options.path) return route;

  Path backward(square_of(cell));
  for (std::int64_t level = route.moves - 1; level >= 0; --level) {
    const Step step =
        *std::find_if(moves.steps().begin(), moves.steps().end(), [&](Step candidate) {
          const Cell next = cell + candidate;
          if (!can_step(grid, moves.corner_cutting(), square_of(cell), candidate)) return false;
          const auto [low, high] = labels[layout.of(next)];
          return (low & bit_of(next) ? 1U : 0U) + (high & bit_of(next) ? 2U : 0U) ==
                 label_of(level);
        });
    backward.append(step);
    cell = cell + step;
  }
  route.path = backward.reversed();
  return route;
}

}  // namespace leaper::flood
