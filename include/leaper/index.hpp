#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "leaper/map_view.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "leaper/source.hpp"

namespace leaper {

struct IndexOptions {
  /// With 0, it uses one thread for each core. The index is the same with any number.
  int threads = 0;
  /// The limit in bytes. A build that would take more throws an Error with
  /// std::errc::not_enough_memory.
  std::int64_t max_memory = std::int64_t{2} << 30;
  /// It is called on the calling thread after each round of the work. It may throw to stop.
  std::function<void(std::int64_t done, std::int64_t total)> progress{};
  Poll poll{};
};

/// A map prepared for its piece, which gives cheapest routes without a search; see docs/index.md.
/// It never changes, its copies share their memory, and any number of threads may ask it at once.
///
/// The map must outlive it. A query throws for a square off the map, and while the map differs from
/// the one that was indexed.
class Index {
 public:
  /// Throws for a map with rules or levels.
  explicit Index(const MapView& map, const IndexOptions& options = {});
  explicit Index(Map&& map, const IndexOptions& options = {}) = delete;
  /// An index of a bare grid.
  Index(const Grid& grid, const Moves& moves, const IndexOptions& options = {})
      : Index(MapView(grid, moves), options) {}
  Index(Grid&& grid, const Moves& moves, const IndexOptions& options = {}) = delete;

  /// Reads what save() wrote. Throws if that is cut short, damaged or newer than this library, or
  /// was made for another map or another piece. An index that version 0.1 made of a thin-wall
  /// drawing or a raster is built again as it opens; save it to make the next opening quick.
  static Index open(const Source& source, const MapView& map);
  static Index open(const Source& source, Map&& map) = delete;
  static Index open(const Source& source, const Grid& grid, const Moves& moves) {
    return open(source, MapView(grid, moves));
  }
  static Index open(const Source& source, Grid&& grid, const Moves& moves) = delete;
  /// Writes the file whole or not at all.
  void save(const std::filesystem::path& path) const;
  /// The bytes that save() writes, which are also all the memory that the index takes.
  std::string_view bytes() const;

  /// Returns a cheapest route. It may differ from the one that a Solver gives, but costs the same.
  Route solve(Square start, Square goal) const;
  /// The cheapest route from any start to any goal. It looks up every pair.
  Route solve(std::span<const Square> starts, std::span<const Square> goals) const;
  /// Returns only the cost, which is quicker. It is infinity if there is no route.
  double cost(Square start, Square goal) const;

  // The same for many queries, in order. With 0 threads they use one for each core.

  std::vector<Route> solve_many(std::span<const Query> queries, int threads = 0,
                                const Poll& poll = {}) const;
  std::vector<double> costs(std::span<const Query> queries, int threads = 0,
                            const Poll& poll = {}) const;
  /// The cost from each start to each goal, row after row, as BatchSolver::matrix() gives it.
  std::vector<double> matrix(std::span<const Square> starts, std::span<const Square> goals,
                             int threads = 0, const Poll& poll = {}) const;

  // The same between points, which mean what they do to Solver::solve(). Two are templates so that
  // {x, y} is a Square.

  template <std::same_as<Point> End>
  Route solve(End start, End goal) const {
    return solve_between(start, goal);
  }
  Route solve(std::span<const Point> starts, std::span<const Point> goals) const;
  template <std::same_as<Point> End>
  double cost(End start, End goal) const {
    return cost_between(start, goal);
  }
  std::vector<Route> solve_many(std::span<const PointQuery> queries, int threads = 0,
                                const Poll& poll = {}) const;
  std::vector<double> costs(std::span<const PointQuery> queries, int threads = 0,
                            const Poll& poll = {}) const;
  std::vector<double> matrix(std::span<const Point> starts, std::span<const Point> goals,
                             int threads = 0, const Poll& poll = {}) const;

 private:
  Route solve_between(Point start, Point goal) const;
  double cost_between(Point start, Point goal) const;

  class Contents;
  explicit Index(std::shared_ptr<const Contents> contents);

  std::shared_ptr<const Contents> contents_;
};

}  // namespace leaper
