#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/generate.hpp"
#include "leaper/map.hpp"
#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "leaper/values.hpp"

namespace leaper {

/// The scale of the plots' vertical axis.
enum class PlotScale { log, linear };
PlotScale parse_plot_scale(std::string_view name);

/// The instances are on the unbounded board, unless `maze` or `map` is given.
struct ExperimentOptions {
  static constexpr std::int64_t max_instances = 1'000'000;
  /// The budget of IDA*, unless `max_expanded` is given.
  static constexpr std::int64_t idastar_budget = 250'000;

  /// By default the piece is the knight on the board, orthogonal moves in a maze, and a map's own
  /// piece on that map.
  std::optional<Moves> moves{};
  /// If this is empty, the experiment runs astar. In mazes, if no heuristic or weight is given
  /// either, it runs bfs (or dijkstra where steps differ in cost), dfs, bidirectional, greedy and
  /// astar.
  std::vector<Algorithm> algorithms{};
  /// Each of astar, greedy and idastar runs with each of these. The default is `exact`. On the
  /// board, if no algorithm or weight is given either, it is each of zero, manhattan3, bound and
  /// exact that suits the piece.
  std::vector<Heuristic> heuristics{};
  /// A* runs with each of these weights. The default is a weight of 1.
  std::vector<double> weights{};
  /// How many instances to draw. Each has a route of one move or more.
  std::int64_t instances = 200;
  /// On the board, an instance goes from 0,0 to a target with both coordinates in ±range.
  std::int64_t range = 100;
  /// Each instance is a new maze of this kind and size, with its ends on random squares.
  std::optional<MazeKind> maze{};
  Size size{41, 41};
  /// Each instance is a random pair of this map's squares.
  const Map* map = nullptr;
  std::uint64_t seed = 1;
  Ties ties = Ties::deepest;
  /// The budget of each search.
  std::optional<std::int64_t> max_expanded{};
  PlotScale scale = PlotScale::log;
  /// Called after each measurement. It may throw to stop the experiment.
  std::function<void(std::int64_t done, std::int64_t total)> progress{};
  /// It is called during a long search, as SearchOptions::poll is.
  Poll poll{};
};

/// One method's search of one instance.
struct Measurement {
  Square target;
  /// The heuristic's name with any weight, as in "2 * exact". It is empty if the method takes none.
  std::string heuristic;
  /// This is found or limit_reached. In the second case the length is -1, and the counts say how
  /// far the search got.
  Status status = Status::found;
  /// The moves of the route that the method returned.
  std::int64_t length = -1;
  std::int64_t expanded = 0;
  std::int64_t generated = 0;
  /// A search under 20 ms is repeated in three rounds, and this is the mean of the fastest round.
  double seconds = 0;
  /// Whether a cheaper route is known.
  bool suboptimal = false;

  Algorithm algorithm = Algorithm::astar;
  Square start{};
  double cost = no_route;
  /// The cost and the moves of a cheapest route, or infinity and -1 if none is known.
  double least_cost = no_route;
  std::int64_t least_length = -1;
  std::int64_t peak_frontier = 0;
  std::optional<double> branching{};
  /// As Route::may_miss, but false for a heuristic that was proved admissible.
  bool may_miss = false;
};

struct Experiment {
  Moves moves = Moves::knight();
  /// The heuristics' names, each once.
  std::vector<std::string> heuristics{};
  /// They are listed instance by instance, with the methods in the same order each time.
  std::vector<Measurement> measurements{};
  /// The kind of the mazes, if they were generated, and their size or that of the map.
  std::optional<MazeKind> maze{};
  std::optional<Size> size{};
  PlotScale scale = PlotScale::log;
};

/// Solves seeded random instances by each method. Everything but the times is the same on every
/// machine.
Experiment run_experiment(const ExperimentOptions& options = {});

/// Returns CSV with these columns, in which x,y is the goal:
/// x,y,heuristic,length,expanded,generated,seconds,algorithm,cost,peak_frontier,branching. A search
/// that hit its budget has no length, cost or branching. A formula that a spreadsheet would
/// evaluate gets an apostrophe before it.
std::string to_csv(const Experiment& experiment);

/// Returns a table with a row for each method, which gives means over the instances that it solved.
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
