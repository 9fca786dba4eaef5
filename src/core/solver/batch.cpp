#include "leaper/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "solver/batch.hpp"
#include "solver/map_solver.hpp"
#include "solver/shared_start.hpp"

namespace leaper {
namespace {

/// The places in the list of the queries from each start that has enough of them to share a search.
std::vector<std::vector<std::size_t>> groups_by_start(std::span<const Query> queries) {
  constexpr std::ptrdiff_t least_group = 4;
  const auto start_of = [&](std::size_t index) { return queries[index].from; };
  std::vector<std::size_t> order(queries.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, start_of);

  std::vector<std::vector<std::size_t>> groups;
  for (auto first = order.begin(); first != order.end();) {
    const auto end = std::find_if(
        first, order.end(), [&](std::size_t index) { return start_of(index) != start_of(*first); });
    if (end - first >= least_group) groups.emplace_back(first, end);
    first = end;
  }
  return groups;
}

}  // namespace

void solver::check_matrix(const Grid& grid, std::span<const Square> starts,
                          std::span<const Square> goals) {
  constexpr std::size_t most = BatchSolver::max_matrix_entries;
  if (!goals.empty() && starts.size() > most / goals.size()) {
    throw Error(
        fmt::format("a matrix of {} by {} has more than {} entries; ask for fewer rows at a time",
                    starts.size(), goals.size(), most));
  }
  for (const Square start : starts) grid.check(start, "start");
  for (const Square goal : goals) grid.check(goal, "goal");
}

struct BatchSolver::Workers {
  const Grid& grid;
  Moves moves;
  std::vector<solver::MapSolver> solvers;

  std::vector<Route> solve(std::span<const Query> queries, const SearchOptions& options,
                           waves::Detail detail);
};

BatchSolver::BatchSolver(const Grid& grid, const Moves& moves, int threads)
    : workers_(new Workers{grid, moves, {}}) {
  const auto tables = std::make_shared<jump::SharedTables>(grid);
  for (int left = solver::usable_threads(threads); left > 0; --left)
    workers_->solvers.emplace_back(grid, moves, tables);
}

BatchSolver::BatchSolver(BatchSolver&& other) noexcept = default;
BatchSolver& BatchSolver::operator=(BatchSolver&& other) noexcept = default;
BatchSolver::~BatchSolver() = default;

void BatchSolver::prepare() {
  for (solver::MapSolver& solver : workers_->solvers) solver.prepare();
}

std::vector<Route> BatchSolver::solve(std::span<const Query> queries,
                                      const SearchOptions& options) {
  solver::check_query_ends(workers_->grid, queries);
  return workers_->solve(queries, options,
                         options.path ? waves::Detail::path : waves::Detail::moves);
}

std::vector<Route> BatchSolver::Workers::solve(std::span<const Query> queries,
                                               const SearchOptions& options, waves::Detail detail) {
  const auto threads = static_cast<int>(solvers.size());
  std::vector<Route> routes(queries.size(), {.status = Status::limit_reached});

  if (moves.is_leaper() && solver::may_share_searches(solvers[0].engines().rules(), options)) {
    const auto groups = groups_by_start(queries);
    const auto together = [&](std::size_t thread, std::size_t number, const SearchOptions& own) {
      const std::vector<std::size_t>& group = groups[number];
      std::vector<Square> goals(group.size());
      std::ranges::transform(group, goals.begin(), [&](std::size_t i) { return queries[i].to; });
      std::vector<Route> found = solver::solve_together(solvers[thread].engines(),
                                                        queries[group[0]].from, goals, own, detail);
      for (std::size_t i = 0; i < group.size(); ++i) routes[group[i]] = std::move(found[i]);
    };
    solver::for_each_index(groups.size(), options, threads, together);
  }

  const auto alone = [&](std::size_t thread, std::size_t i, const SearchOptions& own) {
    if (routes[i].status != Status::limit_reached) return;
    routes[i] = solver::with_work_of(
        routes[i], solvers[thread].solve({&queries[i].from, 1}, {&queries[i].to, 1}, own));
  };
  solver::for_each_index(queries.size(), options, threads, alone);
  return routes;
}

std::vector<double> BatchSolver::matrix(std::span<const Square> starts,
                                        std::span<const Square> goals, const Poll& poll) {
  if (goals.empty()) return {};
  solver::check_matrix(workers_->grid, starts, goals);
  if (!workers_->moves.is_leaper()) {
    return solver::matrix_under_rules({workers_->grid, workers_->moves}, starts, goals,
                                      static_cast<int>(workers_->solvers.size()), poll);
  }

  // Routes take far more memory than their costs, so they are found a few rows at a time.
  constexpr std::size_t queries_a_block = 1 << 16;
  const std::size_t rows_a_block =
      std::max(queries_a_block / goals.size(), workers_->solvers.size());
  std::vector<double> costs;
  costs.reserve(starts.size() * goals.size());
  for (std::size_t done = 0; done < starts.size(); done += rows_a_block) {
    std::vector<Query> queries;
    for (const Square start : starts.subspan(done, std::min(rows_a_block, starts.size() - done))) {
      for (const Square goal : goals) queries.push_back({start, goal});
    }
    for (const Route& route :
         workers_->solve(queries, {.path = false, .poll = poll}, waves::Detail::cost))
      costs.push_back(route.cost);
  }
  return costs;
}

std::vector<Route> solve_many(const Board& board, const Moves& moves,
                              std::span<const Query> queries, const SearchOptions& options,
                              int threads) {
  threads = solver::usable_threads(threads);
  solver::check_query_ends(board, queries);
  std::vector<Route> routes(queries.size());
  solver::for_each_index(queries.size(), options, threads,
                         [&](std::size_t /*thread*/, std::size_t i, const SearchOptions& own) {
                           routes[i] = solve(board, moves, queries[i].from, queries[i].to, own);
                         });
  return routes;
}

}  // namespace leaper
