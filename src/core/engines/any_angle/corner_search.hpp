#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engines/any_angle/geometry.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper::any_angle {

/// Finds shortest routes at any angle. It sees only the grid's walls, and follows their edits.
/// Every end must be on the map.
class CornerSearch {
 public:
  explicit CornerSearch(const Grid& grid);
  ~CornerSearch();

  /// The shortest route from any start to any goal, with its length in squares as its cost. Blocked
  /// ends are skipped as long as free ones remain. Of the options it reads `path`, `max_expanded`,
  /// `poll`, and whether the algorithm is Dijkstra's.
  Route solve(std::span<const Position> starts, std::span<const Position> goals,
              const SearchOptions& options);
  /// The length in squares of the shortest route to each goal, or infinity.
  std::vector<double> row(Position start, std::span<const Position> goals, const Poll& poll);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace leaper::any_angle
