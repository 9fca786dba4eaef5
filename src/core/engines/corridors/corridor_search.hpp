#pragma once

#include "engines/corridors/corridor_map.hpp"
#include "search/grid_graph.hpp"
#include "search/search_problem.hpp"
#include "search/sparse_store.hpp"

namespace leaper::corridors {

/// A* from junction to junction, after dead ends have been filled in. It suits mazes of one-square
/// corridors, where a flood fill gains only a square or two at a time.
///
/// Why it is exact. A shortest route never turns back, so it enters no dead end and follows each
/// corridor through. It is therefore a route among the junctions, and A* finds the shortest of
/// those.
///
/// With octile moves it still takes orthogonal steps only, and gives up on expanding a junction
/// that has a legal diagonal. Suppose that it ends at cost C without doing so, and that a route
/// with a diagonal is cheaper, or C is infinite. A diagonal needs an open 2x2. Take that route's
/// first square in any open 2x2: it is the start or has three exits, so it is a junction, and
/// orthogonal steps lead to it. The estimate never exceeds the octile distance, so its f, and that
/// of each junction before it, is under C. It was therefore expanded, and the search would have
/// given up.
///
/// It also gives up where junctions are dense. Nothing from a search that gave up is used.
class CorridorSearch {
 public:
  static constexpr std::string_view name = "corridors";
  static bool serves(Traits traits) { return traits.are_among({Trait::orthogonal, Trait::octile}); }

  explicit CorridorSearch(const GridGraph& graph)
      : graph_(graph), map_(graph.grid()), records_(graph.grid().width()) {}

  /// Whether both ends lie among corridors. If they do not, solve() gives up at once.
  bool is_promising(const SearchProblem& problem) const;

  Route solve(const SearchProblem& problem);

 private:
  Path path_through(const std::vector<Junction>& junctions);

  const GridGraph& graph_;
  CorridorMap map_;
  SparseStore<Junction> records_;
};

}  // namespace leaper::corridors
