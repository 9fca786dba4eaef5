#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "leaper/read.hpp"
#include "leaper/route.hpp"

namespace leaper {

/// The outcome of one row of a Moving AI .scen file.
struct ScenarioResult {
  /// The map's file name.
  std::string map;
  /// The row's place among the queries of its file, from 0.
  std::int64_t id = 0;
  Query query;
  /// The published cost, as it is printed; "-" if it is for other moves. For Moves::any() it is an
  /// upper bound, and follows "<=".
  std::string expected;
  /// The route has no path or line, as that is freed once it has been checked.
  Route route;
  /// What is wrong with the route or its cost. It is empty if the row passed.
  std::string fault;
};

struct ScenarioOptions {
  /// The published costs are for octile moves. With any others, each route is checked but its cost
  /// is not compared. Moves::any() joins the top left corners of the squares, and its route may
  /// cost no more than the published one.
  Moves moves = Moves::octile();
  Algorithm algorithm = Algorithm::automatic;
  /// With 0, it uses one thread for each core.
  int threads = 0;
  /// Gets the results in order, a slice at a time, on the calling thread. It may throw to stop.
  std::function<void(std::span<const ScenarioResult> slice, std::int64_t done, std::int64_t total)>
      progress{};
  /// A heuristic implies astar.
  std::optional<Heuristic> heuristic{};
  /// How to read the maps. They are in Moving AI's format unless this names another.
  ReadOptions reading{};
  /// Builds an Index of each map and queries that. It cannot go with an algorithm or a heuristic.
  bool prepare = false;
};

/// The totals for one map of one .scen file.
struct ScenarioSummary {
  std::string map;
  std::int64_t queries = 0;
  std::int64_t failed = 0;
  /// The time to prepare the solvers, not counting the time to read the map.
  double setup_seconds = 0;
  /// The sum over the queries, whichever threads ran them.
  double search_seconds = 0;
  /// The map's Map::notes.
  std::vector<std::string> notes{};
};

/// Runs .scen files, and those under folders in name order. Replays each route and compares its
/// cost with the published one, to the digits printed. A cost of 0 between two squares means that
/// there is no route.
/// Throws for a bad file or a missing map before any search, and for a map of the wrong size.
std::vector<ScenarioSummary> run_scenarios(std::span<const std::filesystem::path> paths,
                                           const ScenarioOptions& options = {});

}  // namespace leaper
