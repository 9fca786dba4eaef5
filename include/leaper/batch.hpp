#pragma once

#include <memory>
#include <span>
#include <vector>

#include "leaper/board.hpp"
#include "leaper/solver.hpp"

namespace leaper {

/// Answers many queries on one map, on several threads. Like a Solver, it obeys all of the map.
/// To show progress, pass the queries a few at a time: the set-up is paid only once.
class BatchSolver {
 public:
  /// With 0 threads, it uses one for each core. The map must outlive the solver.
  explicit BatchSolver(const MapView& map, int threads = 0);
  explicit BatchSolver(Map&& map, int threads = 0) = delete;
  /// A solver for a bare grid, which must outlive it.
  BatchSolver(const Grid& grid, const Moves& moves, int threads = 0)
      : BatchSolver(MapView(grid, moves), threads) {}
  BatchSolver(Grid&& grid, const Moves& moves, int threads = 0) = delete;
  BatchSolver(BatchSolver&& other) noexcept;
  BatchSolver& operator=(BatchSolver&& other) noexcept;
  ~BatchSolver();

  /// Works as Solver::prepare() does. The threads share one copy of the tables.
  void prepare();

  /// One route for each query, in order. Each is the route that a Solver gives, with any number of
  /// threads. Only the calling thread calls SearchOptions::poll; if that throws, all threads stop.
  ///
  /// Queries with the same start share one search where that is quicker, and each route then counts
  /// only the work that it added. That needs the default options, and on a map of equal costs it
  /// needs SearchOptions::path to be off.
  std::vector<Route> solve(std::span<const Query> queries, const SearchOptions& options = {});
  /// The same between points, which mean what they do to Solver::solve().
  std::vector<Route> solve(std::span<const PointQuery> queries, const SearchOptions& options = {});

  static constexpr std::size_t max_matrix_entries = std::size_t{1} << 28;
  /// Returns the cost from each start to each goal, with a row for each start. An entry is infinity
  /// if there is no route. Throws at once for more than max_matrix_entries, which take 2 GiB, and
  /// for Rules::to_border.
  std::vector<double> matrix(std::span<const Square> starts, std::span<const Square> goals,
                             const Poll& poll = {});
  std::vector<double> matrix(std::span<const Point> starts, std::span<const Point> goals,
                             const Poll& poll = {});

 private:
  class Workers;
  std::unique_ptr<Workers> workers_;
};

/// The same as BatchSolver::solve(), on a board.
std::vector<Route> solve_many(const Board& board, const Moves& moves,
                              std::span<const Query> queries, const SearchOptions& options = {},
                              int threads = 0);

}  // namespace leaper
