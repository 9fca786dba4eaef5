#include <optional>

#include "board/place_map.hpp"
#include "count/count.hpp"
#include "solver/batch.hpp"

namespace leaper {

std::vector<Routes> count_many(const MapView& map, std::span<const Query> queries,
                               const SearchOptions& options, int threads) {
  solver::check_query_ends(map.grid(), queries);
  threads = solver::usable_threads(threads);
  const PlaceMap places(map);
  std::vector<std::optional<Solver>> solvers(threads);
  std::vector<Routes> answers(queries.size(), Routes(nullptr));
  const auto work = [&](std::size_t thread, std::size_t index, const SearchOptions& own) {
    if (!solvers[thread]) solvers[thread].emplace(places.view());
    const Query& query = queries[index];
    answers[index] = counting::count_on_map(*solvers[thread], places.view(), {&query.from, 1},
                                            {&query.to, 1}, own);
  };
  solver::for_each_index(queries.size(), options, threads, work);
  return answers;
}

}  // namespace leaper
