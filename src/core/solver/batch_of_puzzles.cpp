#include <algorithm>

#include "leaper/batch.hpp"
#include "leaper/puzzle.hpp"
#include "solver/batch.hpp"

namespace leaper {

std::vector<double> solver::matrix_under_rules(const rules::Maze& maze,
                                               std::span<const Square> starts,
                                               std::span<const Square> goals, int threads,
                                               const Poll& poll) {
  const RuleSolver solver(maze);
  std::vector<double> costs(starts.size() * goals.size());
  const auto fill_row = [&](std::size_t /*thread*/, std::size_t row, const Poll& own) {
    std::ranges::copy(solver.row(starts[row], goals, own), costs.data() + row * goals.size());
  };
  share_out(starts.size(), threads, fill_row, poll);
  return costs;
}

std::vector<Route> solve_many(const Map& map, std::span<const Query> queries,
                              const SearchOptions& options, int threads) {
  if (!map.has_rules()) return BatchSolver(map.grid, map.moves, threads).solve(queries, options);
  const solver::RuleSolver solver{rules::Maze(map)};
  solver::check_query_ends(map.grid, queries);
  std::vector<Route> routes(queries.size());
  solver::for_each_index(
      queries.size(), options, solver::usable_threads(threads),
      [&](std::size_t /*thread*/, std::size_t i, const SearchOptions& own) {
        routes[i] = solver.solve({&queries[i].from, 1}, {&queries[i].to, 1}, own);
      });
  return routes;
}

std::vector<double> cost_matrix(const Map& map, std::span<const Square> starts,
                                std::span<const Square> goals, int threads, const Poll& poll) {
  if (!map.has_rules())
    return BatchSolver(map.grid, map.moves, threads).matrix(starts, goals, poll);
  if (map.rules.to_border)
    throw Error("a matrix has its own goals; leave out --to border").naming({"to"});
  solver::check_matrix(map.grid, starts, goals);
  return solver::matrix_under_rules(rules::Maze(map), starts, goals,
                                    solver::usable_threads(threads), poll);
}

}  // namespace leaper
