#include "leaper/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "board/points.hpp"
#include "solver/any_angle_map.hpp"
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

void solver::check_matrix_size(std::size_t starts, std::size_t goals) {
  constexpr std::size_t most = BatchSolver::max_matrix_entries;
  if (goals > 0 && starts > most / goals) {
    throw Error(
        fmt::format("a matrix of {} by {} has more than {} entries; ask for fewer rows at a time",
                    starts, goals, most));
  }
}

void solver::check_matrix(const Grid& grid, std::span<const Square> starts,
                          std::span<const Square> goals) {
  check_matrix_size(starts.size(), goals.size());
  for (const Square start : starts) grid.check(start, "start");
  for (const Square goal : goals) grid.check(goal, "goal");
}

/// A solver for each thread.
class BatchSolver::Workers {
 public:
  Workers(const MapView& map, int threads) : threads_(solver::usable_threads(threads)) {
    solvers_.emplace_back(map);
  }

  const MapView& view() const { return solvers_[0].view(); }

  /// Brings every solver up to date with the map, and has them all share the first one's tables.
  void follow_map() {
    if (solvers_[0].follow_map()) {
      while (solvers_.size() > 1) solvers_.pop_back();
    }
    while (std::ssize(solvers_) < threads_) solvers_.push_back(solvers_[0].for_another_thread());
  }

  void prepare() {
    for (solver::MapSolver& solver : solvers_) solver.prepare();
  }

  std::vector<Route> solve(std::span<const Query> queries, const SearchOptions& options,
                           waves::Detail detail) {
    std::vector<Route> routes(queries.size(), {.status = Status::limit_reached});
    solver::MapEngines* const plain = solvers_[0].plain_engines();
    if (plain && solver::may_share_searches(plain->graph(), options))
      solve_by_start(queries, options, detail, routes);

    const auto alone = [&](std::size_t thread, std::size_t i, const SearchOptions& own) {
      if (routes[i].status != Status::limit_reached) return;
      routes[i] = solver::with_work_of(
          routes[i], solvers_[thread].solve({&queries[i].from, 1}, {&queries[i].to, 1}, own));
    };
    solver::for_each_index(queries.size(), options, threads_, alone);
    return routes;
  }

  std::vector<Route> solve_at_any_angle(std::span<const PointQuery> queries,
                                        const SearchOptions& options) {
    // This comes before any search, so that the same fault is named every time.
    for (const auto& [from, to] : queries) {
      solver::position_on_map(view(), from, "start");
      solver::position_on_map(view(), to, "goal");
    }
    std::vector<Route> routes(queries.size());
    const auto answer = [&](std::size_t thread, std::size_t i, const SearchOptions& own) {
      routes[i] = solvers_[thread].solve({&queries[i].from, 1}, {&queries[i].to, 1}, own);
    };
    solver::for_each_index(queries.size(), options, threads_, answer);
    return routes;
  }

  template <class End>
  std::vector<double> matrix(std::span<const End> starts, std::span<const End> goals,
                             const Poll& poll) {
    const Map* const map = view().map();
    if (map && map->rules.to_border)
      throw Error("a matrix has its own goals; leave out --to border").naming({"to"});
    if (goals.empty()) return {};
    follow_map();
    if (!view().moves().is_any_angle()) return matrix_of_squares(starts, goals, poll);
    solver::check_matrix_size(starts.size(), goals.size());
    const auto from = solver::positions_on_map(view(), starts, "start");
    const auto to = solver::positions_on_map(view(), goals, "goal");
    return matrix_by_rows<any_angle::Position>(from, to, poll);
  }

 private:
  std::vector<double> matrix_of_squares(std::span<const Square> starts,
                                        std::span<const Square> goals, const Poll& poll) {
    solver::check_matrix(view().grid(), starts, goals);
    return solvers_[0].plain_engines() ? matrix_by_queries(starts, goals, poll)
                                       : matrix_by_rows(starts, goals, poll);
  }
  std::vector<double> matrix_of_squares(std::span<const Point> starts, std::span<const Point> goals,
                                        const Poll& poll) {
    const std::vector<Square> from = squares_holding(view(), starts, "start");
    return matrix_of_squares(from, squares_holding(view(), goals, "goal"), poll);
  }

  /// Answers the queries that can share a search, and leaves the others at Status::limit_reached.
  void solve_by_start(std::span<const Query> queries, const SearchOptions& options,
                      waves::Detail detail, std::vector<Route>& routes) {
    const Units units = view().units();
    const auto groups = groups_by_start(queries);
    const auto together = [&](std::size_t thread, std::size_t number, const SearchOptions& own) {
      const std::vector<std::size_t>& group = groups[number];
      std::vector<Square> goals(group.size());
      std::ranges::transform(group, goals.begin(), [&](std::size_t i) { return queries[i].to; });
      std::vector<Route> found = solver::solve_together(*solvers_[thread].plain_engines(),
                                                        queries[group[0]].from, goals, own, detail);
      for (std::size_t i = 0; i < group.size(); ++i) {
        solver::convert_to_units(found[i], units);
        routes[group[i]] = std::move(found[i]);
      }
    };
    solver::for_each_index(groups.size(), options, threads_, together);
  }

  std::vector<double> matrix_by_queries(std::span<const Square> starts,
                                        std::span<const Square> goals, const Poll& poll) {
    // Routes take far more memory than their costs, so they are found a few rows at a time.
    constexpr std::size_t queries_per_block = 1 << 16;
    const std::size_t rows_per_block = std::max(queries_per_block / goals.size(), solvers_.size());
    std::vector<double> costs;
    costs.reserve(starts.size() * goals.size());
    for (std::size_t done = 0; done < starts.size(); done += rows_per_block) {
      std::vector<Query> queries;
      for (const Square start :
           starts.subspan(done, std::min(rows_per_block, starts.size() - done))) {
        for (const Square goal : goals) queries.push_back({start, goal});
      }
      for (const Route& route : solve(queries, {.path = false, .poll = poll}, waves::Detail::cost))
        costs.push_back(route.cost);
    }
    return costs;
  }

  template <class End>
  std::vector<double> matrix_by_rows(std::span<const End> starts, std::span<const End> goals,
                                     const Poll& poll) {
    const Units units = view().units();
    std::vector<double> costs(starts.size() * goals.size());
    const auto fill_row = [&](std::size_t thread, std::size_t row, const Poll& own) {
      std::ranges::transform(solvers_[thread].row(starts[row], goals, own),
                             costs.data() + row * goals.size(),
                             [&](double squares) { return units.cost(squares); });
    };
    solver::share_out(starts.size(), threads_, fill_row, poll);
    return costs;
  }

  int threads_;
  std::vector<solver::MapSolver> solvers_;
};

BatchSolver::BatchSolver(const MapView& map, int threads)
    : workers_(std::make_unique<Workers>(map, threads)) {}

BatchSolver::BatchSolver(BatchSolver&& other) noexcept = default;
BatchSolver& BatchSolver::operator=(BatchSolver&& other) noexcept = default;
BatchSolver::~BatchSolver() = default;

void BatchSolver::prepare() {
  workers_->follow_map();
  workers_->prepare();
}

std::vector<Route> BatchSolver::solve(std::span<const Query> queries,
                                      const SearchOptions& options) {
  workers_->follow_map();
  solver::check_query_ends(workers_->view().grid(), queries);
  return workers_->solve(queries, options,
                         options.path ? waves::Detail::path : waves::Detail::moves);
}

std::vector<Route> BatchSolver::solve(std::span<const PointQuery> queries,
                                      const SearchOptions& options) {
  const MapView map = workers_->view();
  if (!map.moves().is_any_angle()) return solve(squares_holding(map, queries), options);
  workers_->follow_map();
  return workers_->solve_at_any_angle(queries, options);
}

std::vector<double> BatchSolver::matrix(std::span<const Square> starts,
                                        std::span<const Square> goals, const Poll& poll) {
  return workers_->matrix(starts, goals, poll);
}

std::vector<double> BatchSolver::matrix(std::span<const Point> starts, std::span<const Point> goals,
                                        const Poll& poll) {
  return workers_->matrix(starts, goals, poll);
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
