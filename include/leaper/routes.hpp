#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "leaper/board.hpp"
#include "leaper/map_view.hpp"

namespace leaper {

/// Every cheapest route of one query, as the grid or board stood when they were counted.
/// It never changes, so it is cheap to copy and any number of threads may read it.
class Routes {
 public:
  class Iterator;
  struct Data;

  /// Longer routes are not counted, whatever the budget.
  static constexpr std::int64_t max_moves = 1'000'000'000;

  /// For count_routes().
  explicit Routes(std::shared_ptr<const Data> data);

  /// The route that solve() gives with the same options. Its counts and time include the counting.
  const Route& route() const;
  /// The status of route(), or limit_reached if the budget ran out while counting.
  Status status() const;

  /// The number of routes, in decimal digits. It is "0" if there are none, and empty at
  /// limit_reached.
  const std::string& count() const;
  /// The number of squares on at least one route, the ends included. It is -1 at limit_reached.
  std::int64_t squares_on_routes() const;

  // The calls below throw if routes were counted with SearchOptions::path off.

  /// Whether the square lies on a route. For a leaper without rules, this takes constant time.
  bool contains(Square square) const;
  /// Visits each such square once, in no particular order.
  void for_each_square(const std::function<void(Square)>& visit) const;
  /// The same squares, sorted.
  std::vector<Square> squares() const;

  /// Gives each route once, as a Path, in time proportional to its length. The routes are ordered
  /// by their starts. Those from one start follow the order of Moves::steps() for a leaper, and
  /// otherwise the order of their squares.
  Iterator begin() const;
  static std::default_sentinel_t end() { return {}; }

 private:
  std::shared_ptr<const Data> data_;
};

/// An iterator stays valid after its Routes is destroyed.
class Routes::Iterator {
 public:
  using value_type = Path;
  using difference_type = std::ptrdiff_t;

  const Path& operator*() const { return path_; }
  const Path* operator->() const { return &path_; }
  Iterator& operator++();
  void operator++(int) { ++*this; }
  bool operator==(std::default_sentinel_t /*end*/) const { return path_.empty(); }

 private:
  friend Routes;
  explicit Iterator(std::shared_ptr<const Data> data);
  void finish_route();
  void go_to_next_end();

  std::shared_ptr<const Data> data_;
  std::size_t start_ = 0;
  /// Which of the piece's steps each move of the route is.
  std::vector<std::uint32_t> choices_;
  Path path_;
};

/// Counts the cheapest routes from any start to any goal. Two routes differ if their squares do.
///
/// It first solves the query. It then expands each square that a route of that cost might pass, and
/// expands again each square that one does pass. All of that counts against the budget, as does one
/// node for each 8,192 bits of the number of routes to a square. The other options affect only
/// Routes::route(). Throws where Solver::solve() does.
Routes count_routes(const MapView& map, std::span<const Square> starts,
                    std::span<const Square> goals, const SearchOptions& options = {});
Routes count_routes(const MapView& map, Square start, Square goal,
                    const SearchOptions& options = {});
/// The same two on a bare grid.
inline Routes count_routes(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                           std::span<const Square> goals, const SearchOptions& options = {}) {
  return count_routes(MapView(grid, moves), starts, goals, options);
}
inline Routes count_routes(const Grid& grid, const Moves& moves, Square start, Square goal,
                           const SearchOptions& options = {}) {
  return count_routes(MapView(grid, moves), start, goal, options);
}
/// The same on a board. Throws where solve() does.
Routes count_routes(const Board& board, const Moves& moves, Square from, Square to,
                    const SearchOptions& options = {});

/// Counts the routes of each query, in order. With 0 threads, it uses one for each core. Only the
/// calling thread calls SearchOptions::poll; if that throws, every thread stops.
std::vector<Routes> count_many(const MapView& map, std::span<const Query> queries,
                               const SearchOptions& options = {}, int threads = 0);
inline std::vector<Routes> count_many(const Grid& grid, const Moves& moves,
                                      std::span<const Query> queries,
                                      const SearchOptions& options = {}, int threads = 0) {
  return count_many(MapView(grid, moves), queries, options, threads);
}

}  // namespace leaper
