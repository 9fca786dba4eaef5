#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "leaper/heuristic.hpp"
#include "leaper/square.hpp"

namespace leaper {

/// All but dfs and greedy give a cheapest route. Where one of them could not, it throws an Error.
enum class Algorithm {
  automatic,
  bfs,
  dijkstra,
  astar,
  jps,
  dfs,            ///< takes the newest square first, and keeps the first route to each
  greedy,         ///< takes the least estimate first, and keeps the first route to each
  idastar,        ///< iterative-deepening A*, which remembers only its current route
  bidirectional,  ///< Dijkstra's algorithm from both ends
};

/// Which node goes first among those of equal f = g + h.
enum class Ties { deepest, oldest };

struct SearchEvent {
  enum class Kind {
    generated,  ///< reached for the first time
    updated,    ///< reached again, more cheaply
    expanded,
  };

  Kind kind = Kind::generated;
  Square square;
  Square parent;  ///< a start is its own parent
  double g = 0;
  double h = 0;
};

/// A long call invokes this every few milliseconds, or more often. To stop the call, throw from it.
using Poll = std::function<void()>;

struct SearchOptions {
  static constexpr double max_weight = 1e9;

  Algorithm algorithm = Algorithm::automatic;
  /// The heuristic for astar, greedy and idastar, which otherwise use Heuristic::exact(). If it is
  /// given, `automatic` means astar.
  std::optional<Heuristic> heuristic{};
  /// Multiplies A*'s estimate, and implies astar unless it is 1. If the estimate itself is never
  /// too high, the route costs at most this many times the least.
  double weight = 1;
  Ties ties = Ties::deepest;
  /// The budget: the most nodes to expand. Without one, a map is searched to the end, and a search
  /// of a Board stops before it takes 2 GiB. IDA* then stops after a few seconds' work, and dfs on
  /// an unbounded board after 100,000 nodes.
  std::optional<std::int64_t> max_expanded{};
  /// Whether to fill in Route::path.
  bool path = true;
  /// On a map, choose a route with the fewest turns among the cheapest ones.
  bool fewest_turns = false;
  /// On a map with no route, go to the reachable square that is nearest the goal in a straight
  /// line. That takes up to two more searches, each with the whole budget.
  bool closest = false;
  /// On a map, replace parts of the route by straight lines where that costs no more. A line costs
  /// its length in each square times that square's cost. The result need not be the cheapest.
  bool smooth = false;
  /// On a map, a start that a radius closed first leaves the margin by the fewest moves, and a
  /// start on a wall steps to an open neighbour.
  bool step_out = false;
  /// Where the route may not be the cheapest, search again exactly to fill in Route::least_cost.
  /// That search is no part of the route's counts or time, and `max_expanded` does not limit it.
  bool check_cheapest = false;
  /// It is called with every event of the search. If it is given, `automatic` means astar.
  std::function<void(const SearchEvent&)> observer{};
  /// The most threads for one search, or 0 for one on each core. Only a large search on a map with
  /// costs uses more than one, and its route is the same for any number. A batch has threads of its
  /// own.
  int threads = 1;
  /// A poll changes neither the method nor the route. A solver that it has stopped can be used
  /// again.
  Poll poll{};
};

/// "auto", "bfs" and so on.
std::string_view to_string(Algorithm algorithm);
std::string_view to_string(Ties ties);
Algorithm parse_algorithm(std::string_view name);
Ties parse_ties(std::string_view name);

}  // namespace leaper
