#pragma once

#include <concepts>
#include <memory>
#include <span>

#include "leaper/map_view.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper {
namespace solver {
class MapSolver;
}

/// Finds cheapest routes on one map. It obeys all of the map: its piece, rules, levels, thin walls
/// and unit. It keeps its scratch memory between queries, so a query costs only what it explores.
/// Give each thread a solver of its own.
///
/// Under rules, a search without a budget stops with Status::limit_reached before it takes 2 GiB.
class Solver {
 public:
  /// The map must outlive the solver. Its squares, piece and rules may change between queries.
  /// Throws for rules that cannot be combined with each other or with the piece.
  explicit Solver(const MapView& map);
  explicit Solver(Map&& map) = delete;
  /// A solver for a bare grid, which must outlive it.
  Solver(const Grid& grid, const Moves& moves) : Solver(MapView(grid, moves)) {}
  Solver(Grid&& grid, const Moves& moves) = delete;
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// Builds now the tables that a later query would otherwise pause to build. It changes no route
  /// and no count.
  void prepare();

  /// Returns the cheapest route between the ends that the map marks.
  Route solve(const SearchOptions& options = {});
  /// Returns the cheapest route between two squares. Throws for a square off the map, and for an
  /// option that could not give an exact answer on this map.
  Route solve(Square start, Square goal, const SearchOptions& options = {});
  /// Returns the cheapest route from any start to any goal. Blocked ends are skipped as long as
  /// open ones remain. With Rules::visit or Rules::to_border there need be no goals.
  Route solve(std::span<const Square> starts, std::span<const Square> goals,
              const SearchOptions& options = {});
  /// From one start to the nearest of several goals. It is a template so that {x, y} is a Square.
  template <std::convertible_to<std::span<const Square>> Goals>
  Route solve(Square start, const Goals& goals, const SearchOptions& options = {}) {
    return solve(std::span<const Square>(&start, 1), std::span<const Square>(goals), options);
  }

  /// Returns the cheapest route between two points, which are in metres if the map has a frame.
  /// Moves::any() starts and ends at the points themselves, rounded to 1/10,000 of a square, and
  /// takes a Square to mean its centre. To every other piece a point means the square that holds
  /// it. This is a template so that {x, y} is a Square.
  template <std::same_as<Point> P>
  Route solve(P start, P goal, const SearchOptions& options = {}) {
    return solve(std::span<const Point>(&start, 1), std::span<const Point>(&goal, 1), options);
  }
  /// From any of some points to any of others.
  Route solve(std::span<const Point> starts, std::span<const Point> goals,
              const SearchOptions& options = {});
  /// From one point to the nearest of several.
  template <std::same_as<Point> P, std::convertible_to<std::span<const Point>> Goals>
  Route solve(P start, const Goals& goals, const SearchOptions& options = {}) {
    return solve(std::span<const Point>(&start, 1), std::span<const Point>(goals), options);
  }

 private:
  std::unique_ptr<solver::MapSolver> solver_;
};

/// Answers one query between the ends that the map marks. It is short for
/// `Solver{map}.solve(options)`.
Route solve(const Map& map, const SearchOptions& options = {});
/// The same between other ends.
Route solve(const Map& map, std::span<const Square> starts, std::span<const Square> goals,
            const SearchOptions& options = {});
Route solve(const Map& map, std::span<const Point> starts, std::span<const Point> goals,
            const SearchOptions& options = {});

}  // namespace leaper
