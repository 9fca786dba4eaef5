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
  /// The published cost, as it is printed; "-" if it is for other moves.
  std::string expected;
  /// Without its path, which is freed once it has been replayed.
  Route route;
  /// What is wrong with the route or its cost; empty if it passed.
  std::string fault;
};

struct ScenarioOptions {
  /// The published costs are for these. With any others, routes are replayed but not compared.
  Moves moves = Moves::octile();
  Algorithm algorithm = Algorithm::automatic;
  /// 0 takes one a core.
  int threads = 0;
  /// Gets the results in order, a slice at a time, on the calling thread. It may throw to stop.
  std::function<void(std::span<const ScenarioResult> slice, std::int64_t done, std::int64_t total)>
      progress{};
  /// Implies astar.
  std::optional<Heuristic> heuristic{};
  /// For the maps, which are Moving AI's unless it names another format.
  ReadOptions reading{};
  /// Builds an Index of each map, as its set-up, and asks that. It takes no algorithm or heuristic.
  bool prepare = false;
};

/// The totals for one map of one .scen file.
struct ScenarioSummary {
  std::string map;
  std::int64_t queries = 0;
  std::int64_t failed = 0;
  /// Preparing the solvers, without reading the map.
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
