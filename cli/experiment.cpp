#include "leaper/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "console.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace option {

constexpr Option out{"--out", "DIR", "Where the table and plots go (default: plots)"};
constexpr Option instances{"--instances", "N", "How many instances to draw (default 200)"};
constexpr Option target_range{"--range", "R", "Coordinates run from -R to R (default 100)"};
constexpr Option trial_map{"FILE", "", "A map, on which random pairs of squares are drawn"};
constexpr Option trial_maze{"--maze", "KIND", "New mazes: perfect, braid, rooms or random"};
constexpr Option trial_size{"--size", "WxH", "The size of those mazes (default 41x41)"};
constexpr Option algorithms{"--algorithm", "A",
                            "bfs, dfs, dijkstra, bidirectional, greedy, astar,\n"
                            "idastar or jps; repeatable",
                            true};
constexpr Option heuristics{"--heuristic", "H",
                            "A name or a formula, for astar, greedy and idastar;\n"
                            "repeatable",
                            true};
constexpr Option trial_weights{"--weight", "W", "A* multiplies its estimate by W; repeatable",
                               true};
constexpr Option scale{"--scale", "S", "The plots' vertical axis: log (default) or linear"};

}  // namespace option

namespace {

/// Nothing unless a file is named. Its marked ends are not used.
std::optional<Map> experiment_map(const Arguments& arguments) {
  if (!arguments.has(option::trial_map)) {
    for (const Option& reading : option::for_reading) {
      if (arguments.has(reading))
        throw Error(
            fmt::format("{} is for reading a map; name one, or leave it out", reading.name));
    }
    return std::nullopt;
  }
  ReadOptions reading = read_options(arguments);
  reading.need_start = reading.need_goal = false;
  Map map = read_map(open_map(arguments), reading);
  adjust_map(map, arguments);
  return map;
}

ExperimentOptions experiment_options(const Arguments& arguments, const Map* map) {
  ExperimentOptions options;
  options.map = map;
  options.maze = arguments.parse(option::trial_maze, parse_maze_kind);
  if (arguments.has(option::trial_size) && !options.maze)
    throw Error("--size is the size of new mazes; give their kind, as in --maze braid");
  options.size = arguments.parse(option::trial_size, parse_size).value_or(options.size);
  if (map == nullptr)
    options.moves = chosen_moves(arguments, options.maze ? Moves::orthogonal() : Moves::knight());
  options.algorithms = arguments.parse_all(option::algorithms, parse_algorithm);
  options.heuristics = arguments.parse_all(option::heuristics, Heuristic::parse);
  options.weights = arguments.parse_all(
      option::trial_weights, [](const std::string& text) { return parse_number(text, "W"); });
  options.scale = arguments.parse(option::scale, parse_plot_scale).value_or(options.scale);
  options.instances = arguments.integer(option::instances, 1, ExperimentOptions::max_instances)
                          .value_or(options.instances);
  options.range = arguments.integer(option::target_range, 1).value_or(options.range);
  options.seed = chosen_seed(arguments);
  options.ties = arguments.parse(option::ties, parse_ties).value_or(options.ties);
  options.max_expanded = arguments.integer(option::max_expanded, 0);
  options.progress = [](std::int64_t done, std::int64_t total) {
    show_progress(done, total, "searches");
  };
  return options;
}

Exit run_experiment_command(const Arguments& arguments) {
  const std::optional<Map> map = experiment_map(arguments);
  const ExperimentOptions options = experiment_options(arguments, map ? &*map : nullptr);
  // A folder that cannot be used should not cost the user a long run.
  const std::string folder = arguments.text(option::out, "plots");
  check_experiment_folder(folder);
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) {
    throw Error(fmt::format("cannot make the folder '{}': {}; choose another with --out", folder,
                            failure.message()));
  }

  const Experiment experiment = run_experiment(options);
  const bool plotted = save_experiment(experiment, folder);
  print(summarise(experiment));
  if (plotted) {
    report(fmt::format("Wrote results.csv, and expanded and time as .svg and .png, in {}", folder));
  } else {
    report(fmt::format("Wrote results.csv in {}", folder));
    note("the plots need gnuplot; on Debian or Ubuntu: sudo apt-get install gnuplot-nox");
  }

  const auto& runs = experiment.measurements;
  const auto unfinished = std::count_if(runs.begin(), runs.end(), [](const Measurement& run) {
    return run.status == Status::limit_reached;
  });
  if (unfinished == 0) return Exit::answered;
  const std::string_view smaller = map            ? ""
                                   : options.maze ? "lower --size or "
                                                  : "lower --range or ";
  note(fmt::format("{} of {} searches used up their budget; {}raise --max-expanded", unfinished,
                   runs.size(), smaller));
  return Exit::gave_up;
}

}  // namespace

Command experiment_command() {
  using namespace option;
  return {
      "experiment",
      "Compare methods and heuristics on random instances, with plots",
      R"(By default it runs A* with four heuristics, to random targets of the knight.
In mazes it runs bfs, dfs, bidirectional, greedy and astar.

Examples:
  leaper experiment --out plots
  leaper experiment --heuristic exact --heuristic "max(dx, dy) / 2" --range 300
  leaper experiment --algorithm bfs --algorithm bidirectional --scale linear
  leaper experiment --maze braid --size 61x61
  leaper experiment arena.map --weight 1 --weight 1.5 --weight 3)",
      and_reading(grouped(
          {{"Options", {out, scale}},
           {"The instances", {trial_map, trial_maze, trial_size, target_range, instances, seed}},
           {"The piece", {grid_moves, corner_cutting, step_cost}},
           {"The methods", {algorithms, heuristics, trial_weights, ties, max_expanded}}})),
      run_experiment_command,
      {{trial_map, {trial_maze, trial_size, target_range}}, {trial_maze, {target_range}}}};
}

}  // namespace leaper::cli
