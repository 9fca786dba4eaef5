#include "leaper/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "console.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace option {

constexpr Option out{"--out", "DIR", "Where the table and plots go (default: plots)"};
constexpr Option instances{"--instances", "N", "How many targets to draw (default 200)"};
constexpr Option target_range{"--range", "R", "Coordinates run from -R to R (default 100)"};
constexpr Option heuristics{"--heuristic", "H",
                            "zero, manhattan3, bound, exact or a formula in dx\n"
                            "and dy; repeatable (default: all four)",
                            true};

}  // namespace option

namespace {

ExperimentOptions experiment_options(const Arguments& arguments) {
  ExperimentOptions options;
  options.moves = chosen_moves(arguments, options.moves);
  options.heuristics = arguments.parse_all(option::heuristics, Heuristic::parse);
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
  const ExperimentOptions options = experiment_options(arguments);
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
  if (std::any_of(options.heuristics.begin(), options.heuristics.end(),
                  [](const Heuristic& h) { return h.kind() == Heuristic::Kind::custom; })) {
    note(
        fmt::format("if your formula overestimates, its answers may not be the least; the plots "
                    "mark the {} known to be longer",
                    std::count_if(runs.begin(), runs.end(),
                                  [](const Measurement& run) { return run.suboptimal; })));
  }
  const auto unfinished = std::count_if(runs.begin(), runs.end(), [](const Measurement& run) {
    return run.status == Status::limit_reached;
  });
  if (unfinished == 0) return Exit::answered;
  note(fmt::format("{} of {} searches used up their budget; lower --range or raise --max-expanded",
                   unfinished, runs.size()));
  return Exit::gave_up;
}

}  // namespace

Command experiment_command() {
  using namespace option;
  return {"experiment",
          "A* on random knight targets: nodes expanded and time, plotted",
          R"(Examples:
  leaper experiment --out plots
  leaper experiment --heuristic exact --heuristic "max(dx, dy) / 2" --range 300)",
          {out, instances, target_range, seed, heuristics, moves, ties, max_expanded},
          run_experiment_command};
}

}  // namespace leaper::cli
