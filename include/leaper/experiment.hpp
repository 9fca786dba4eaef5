#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper {

struct ExperimentOptions {
  static constexpr std::int64_t max_instances = 1'000'000;

  Moves moves = Moves::knight();
  /// Without any: every named heuristic that suits the piece, which for the knight is all four.
  std::vector<Heuristic> heuristics{};
  /// How many targets to draw. Each is reachable, is not 0,0, and has both coordinates in ±range.
  std::int64_t instances = 200;
  std::int64_t range = 100;
  std::uint64_t seed = 1;
  Ties ties = Ties::deepest;
  /// The budget of each search.
  std::optional<std::int64_t> max_expanded{};
  /// Called after each measurement. It may throw to stop the experiment.
  std::function<void(std::int64_t done, std::int64_t total)> progress{};
  /// As SearchOptions::poll, within a long search.
  Poll poll{};
};

/// One A* search from 0,0.
struct Measurement {
  Square target;
  std::string heuristic;
  /// Found, or limit_reached: then the length is -1 and the counts say how far the search got.
  Status status = Status::found;
  /// The moves of the route that A* returned.
  std::int64_t length = -1;
  std::int64_t expanded = 0;
  std::int64_t generated = 0;
  /// A search under 20 ms is repeated in three rounds, and this is the mean of the fastest round.
  double seconds = 0;
  /// Whether a shorter route is known, as happens when a user's heuristic overestimates.
  bool suboptimal = false;
};

struct Experiment {
  Moves moves = Moves::knight();
  /// The heuristics' names, each once.
  std::vector<std::string> heuristics{};
  /// Target by target, in the order of `heuristics`.
  std::vector<Measurement> measurements{};
};

/// Solves seeded random targets on the unbounded board. All but the times is the same everywhere.
Experiment run_experiment(const ExperimentOptions& options = {});

/// Columns x,y,heuristic,length,expanded,generated,seconds. A search that hit its budget has no
/// length. A formula that a spreadsheet would evaluate gets an apostrophe before it.
std::string to_csv(const Experiment& experiment);

/// A table with one row a heuristic.
std::string summarise(const Experiment& experiment);

/// Throws if save_experiment() would replace a file that no experiment wrote.
void check_experiment_folder(const std::filesystem::path& folder);

/// Creates the folder and writes results.csv, then has gnuplot draw nodes expanded and time against
/// solution length: expanded.svg, expanded.png, time.svg and time.png.
/// It replaces only the files of an earlier experiment, and throws before it writes if others are
/// in the way. Returns false, with the CSV written, if gnuplot is not installed.
[[nodiscard]] bool save_experiment(const Experiment& experiment,
                                   const std::filesystem::path& folder);

}  // namespace leaper
