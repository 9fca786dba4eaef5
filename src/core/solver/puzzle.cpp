#include "leaper/puzzle.hpp"

#include "leaper/solver.hpp"
#include "rules/book.hpp"
#include "solver/rule_solver.hpp"

namespace leaper {

Route solve(const Map& map, const SearchOptions& options) {
  return solve(map, map.starts, map.goals, options);
}

Route solve(const Map& map, std::span<const Square> starts, std::span<const Square> goals,
            const SearchOptions& options) {
  if (!map.has_rules()) return Solver(map.grid, map.moves).solve(starts, goals, options);
  const rules::Maze maze(map);
  const solver::RuleSolver solver(maze);
  if (const auto ends = rules::plain_goals(maze, goals))
    return Solver(map.grid, map.moves).solve(starts, *ends, options);
  return solver.solve(starts, goals, options);
}

std::vector<std::int32_t> magma_times(const Map& map) {
  const rules::Maze maze(map);
  if (!map.rules.spread) throw Error("magma has times only under --spread").naming({"spread"});
  rules::check_combination(maze);
  const std::vector<std::uint32_t> times = rules::covering_times(maze);
  return {times.begin(), times.end()};  // `never` is all ones
}

}  // namespace leaper
