#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "board/cost.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "pieces/budget.hpp"

namespace leaper::pieces {

/// A board or a map, with a piece and the ends of one query. The textbook methods see it only
/// through these functions, so each is compiled once.
struct GenericGraph {
  struct Edge {
    Square square;
    WideCost cost;
  };
  /// Adds a square's edges to the list.
  using Edges = std::function<void(Square square, std::vector<Edge>& list)>;

  std::vector<Square> starts;
  /// These are sorted.
  std::vector<Square> goals;
  Edges successors;
  /// The squares that have a step to this one, each with the cost of that step.
  Edges predecessors;
  std::function<WideCost(Square)> estimate;
  /// Converts a cost for the caller.
  std::function<double(WideCost)> to_double;
};

/// Runs dfs, greedy, idastar or bidirectional. The route always has its path.
Route run_method(const GenericGraph& graph, const Moves& moves, const SearchOptions& options,
                 const Budget& budget, const DisconnectionTest& test = {});

}  // namespace leaper::pieces
