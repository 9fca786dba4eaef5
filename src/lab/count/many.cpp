#include <optional>

#include "count/count.hpp"
#include "leaper/puzzle.hpp"
#include "solver/batch.hpp"

namespace leaper {

std::vector<Routes> count_many(const Grid& grid, const Moves& moves, std::span<const Query> queries,
                               const SearchOptions& options, int threads) {
  solver::check_query_ends(grid, queries);
  threads = solver::usable_threads(threads);
  std::vector<std::optional<Solver>> solvers(threads);
  std::vector<Routes> answers(queries.size(), Routes(nullptr));
  const auto work = [&](std::size_t thread, std::size_t index, const SearchOptions& own) {
    if (!solvers[thread]) solvers[thread].emplace(grid, moves);
    const Query& query = queries[index];
    answers[index] = counting::count_on_map(*solvers[thread], grid, moves, {&query.from, 1},
                                            {&query.to, 1}, own);
  };
  solver::for_each_index(queries.size(), options, threads, work);
  return answers;
}

std::vector<Routes> count_many(const Map& map, std::span<const Query> queries,
                               const SearchOptions& options, int threads) {
  if (!map.has_rules()) return count_many(map.grid, map.moves, queries, options, threads);
  solver::check_query_ends(map.grid, queries);
  std::vector<Routes> answers(queries.size(), Routes(nullptr));
  const auto work = [&](std::size_t /*thread*/, std::size_t i, const SearchOptions& own) {
    answers[i] = count_routes(map, {&queries[i].from, 1}, {&queries[i].to, 1}, own);
  };
  solver::for_each_index(queries.size(), options, solver::usable_threads(threads), work);
  return answers;
}

}  // namespace leaper
