#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include "leaper/map_view.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper {

/// A search for a cheapest route that goes a little further at each call, so that a game can spread
/// it over frames: `if (search.advance(500) == Status::found) walk(search.route())`.
///
/// The map's squares may change between calls, and every call answers for the map as it then
/// stands. The work so far is kept if the edits lie away from the ends and the squares explored,
/// and leave the cheapest square's cost as it was. Otherwise the search starts afresh, and so do
/// its counts and its budget.
class SlicedSearch {
 public:
  /// The map must outlive the search. Throws for a square off the map, for rules and levels, and
  /// for Algorithm::jps and SearchOptions::fewest_turns, whose work cannot be cut into even slices.
  SlicedSearch(const MapView& map, Square start, Square goal, SearchOptions options = {})
      : SlicedSearch(map, std::span(&start, 1), std::span(&goal, 1), std::move(options)) {}
  /// From any start to any goal.
  SlicedSearch(const MapView& map, std::span<const Square> starts, std::span<const Square> goals,
               SearchOptions options = {});
  /// The same two on a bare grid.
  SlicedSearch(const Grid& grid, const Moves& moves, Square start, Square goal,
               SearchOptions options = {})
      : SlicedSearch(MapView(grid, moves), start, goal, std::move(options)) {}
  SlicedSearch(const Grid& grid, const Moves& moves, std::span<const Square> starts,
               std::span<const Square> goals, SearchOptions options = {})
      : SlicedSearch(MapView(grid, moves), starts, goals, std::move(options)) {}
  SlicedSearch(Map&& map, Square, Square, SearchOptions = {}) = delete;
  SlicedSearch(Map&& map, std::span<const Square>, std::span<const Square>,
               SearchOptions = {}) = delete;
  SlicedSearch(Grid&& grid, const Moves&, Square, Square, SearchOptions = {}) = delete;
  SlicedSearch(Grid&& grid, const Moves&, std::span<const Square>, std::span<const Square>,
               SearchOptions = {}) = delete;
  SlicedSearch(SlicedSearch&& other) noexcept;
  SlicedSearch& operator=(SlicedSearch&& other) noexcept;
  ~SlicedSearch();

  /// Expands up to `expansions` more squares, and returns Status::searching until the answer is
  /// known. With 0 it only returns the status. It throws if the map's piece has changed, or if the
  /// constructor would now throw. The search can go on after a poll has thrown, but not after a
  /// heuristic or an observer has.
  Status advance(std::int64_t expansions);

  /// Returns the answer. While the status is `searching` or `limit_reached`, that is the best
  /// partial route, which ends on the expanded square nearest a goal in a straight line. The time
  /// is proportional to the route's moves.
  Route route();

  /// Begins another search in the same memory.
  void set_ends(Square start, Square goal);
  void set_ends(std::span<const Square> starts, std::span<const Square> goals);

  /// Returns how often the search has had to start afresh.
  std::int64_t restarts();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace leaper
