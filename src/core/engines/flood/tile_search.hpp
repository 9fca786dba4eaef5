#pragma once

#include "engines/flood/tile_bfs.hpp"
#include "search/grid_graph.hpp"
#include "search/search_problem.hpp"

namespace leaper::flood {

/// Finds the fewest moves from any start to any goal with a TileBfs. Its set-up takes time in
/// proportion to the grid.
///
/// Why it is exact. Every move costs the same and levels come in order, so the first goal seen is
/// the nearest. Moves can be taken back, so a square's neighbours are at most a level from it, and
/// the level modulo 3 picks out one that is nearer a start. It never gives up.
class TileSearch {
 public:
  static constexpr std::string_view name = "tiles";
  static bool serves(Traits traits) {
    return traits.are_among({Trait::orthogonal, Trait::king, Trait::short_leaps, Trait::thin_walls,
                             Trait::several_starts, Trait::several_goals});
  }

  explicit TileSearch(const GridGraph& graph) : graph_(graph) {}

  Route solve(const SearchProblem& problem) const;

 private:
  const GridGraph& graph_;
};

}  // namespace leaper::flood
