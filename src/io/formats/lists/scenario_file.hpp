#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// One row of a Moving AI .scen file.
struct ScenarioRow {
  /// Its place among the file's rows, from 0.
  std::int64_t id = 0;
  std::int64_t line = 0;
  Query query;
  /// The published cost, and the number of decimals that it was printed with.
  double cost = 0;
  int decimals = 0;

  /// Whether a cost is the published one at the precision printed, neither more nor less.
  bool agrees_with(double found) const;
};

/// The rows of a .scen file that name one map. Their ends are within its size.
struct Scenario {
  /// The .scen file and the line that first names the map.
  Location where;
  /// As written, which is often a stale path.
  std::string map;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::vector<ScenarioRow> rows;
};

/// One Scenario for each map, in order of first mention. Most files name only one.
std::vector<Scenario> read_scenarios(Source source);

/// Looks for the map at its written path, then beside the .scen file and in the folders around
/// it. Throws if it is in none of them.
std::filesystem::path find_map(const Scenario& scenario);
/// Finds and reads it. Throws if its size is not the scenario's.
Map read_scenario_map(const Scenario& scenario, ReadOptions options = {});

}  // namespace leaper::formats
