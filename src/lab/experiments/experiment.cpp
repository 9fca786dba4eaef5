#include "leaper/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "board/names.hpp"
#include "exact/known_pieces.hpp"
#include "experiments/instances.hpp"
#include "formula/named_formulas.hpp"
#include "leaper/error.hpp"
#include "leaper/proof.hpp"
#include "search/method_choice.hpp"

namespace leaper {
namespace {

/// One of the things that an experiment compares.
struct Contender {
  SearchOptions search;
  std::string heuristic{};
  bool is_proved = false;
};

std::vector<Algorithm> algorithms_for(const ExperimentOptions& options,
                                      const lab::Instances& instances) {
  if (!options.algorithms.empty()) return options.algorithms;
  const bool is_on_board = options.map == nullptr && !options.maze;
  if (is_on_board || !options.heuristics.empty() || !options.weights.empty())
    return {Algorithm::astar};
  const bool has_equal_steps = !instances.has_costs() && !instances.moves().is_octile();
  return {has_equal_steps ? Algorithm::bfs : Algorithm::dijkstra, Algorithm::dfs,
          Algorithm::bidirectional, Algorithm::greedy, Algorithm::astar};
}

std::vector<Heuristic> heuristics_for(const ExperimentOptions& options, const Moves& moves) {
  if (!options.heuristics.empty()) return options.heuristics;
  if (options.map != nullptr || options.maze || !options.algorithms.empty() ||
      !options.weights.empty())
    return {Heuristic::exact()};
  if (!is_knight(moves)) return {Heuristic::zero(), Heuristic::exact()};
  return {Heuristic::zero(), Heuristic::manhattan3(), Heuristic::bound(), Heuristic::exact()};
}

std::string weighted_name(const Heuristic& heuristic, double weight) {
  const std::string& name = heuristic.name();
  if (weight == 1) return name;
  return fmt::format("{} * {}", weight, formula::is_heuristic_name(name) ? name : '(' + name + ')');
}

/// Refuses what would otherwise be ignored.
void check_choices(const ExperimentOptions& options, const std::vector<Algorithm>& algorithms) {
  if (!options.heuristics.empty() &&
      std::none_of(algorithms.begin(), algorithms.end(), takes_heuristic)) {
    throw Error(
        "none of these methods takes a heuristic; add astar, greedy or idastar, or leave out "
        "--heuristic")
        .naming({"heuristic"});
  }
  if (!options.weights.empty() &&
      std::count(algorithms.begin(), algorithms.end(), Algorithm::astar) == 0)
    throw Error("only astar takes a weight; add it, or leave out --weight").naming({"weight"});
  for (const Algorithm algorithm : algorithms) {
    if (std::count(algorithms.begin(), algorithms.end(), algorithm) > 1)
      throw Error(fmt::format("the method {} is given twice; leave out one", to_string(algorithm)));
  }
}

std::vector<Contender> contenders_for(const ExperimentOptions& options,
                                      const lab::Instances& instances) {
  const std::vector<Algorithm> algorithms = algorithms_for(options, instances);
  check_choices(options, algorithms);
  std::vector<Contender> contenders;
  const auto add_informed = [&](SearchOptions search, const Heuristic& heuristic, double weight) {
    // Two callables may share a name, and the results must tell them apart.
    std::string name = weighted_name(heuristic, weight);
    const auto is_same = [&](const Contender& other) {
      return other.search.algorithm == search.algorithm && other.heuristic == name;
    };
    for (int copy = 2; std::any_of(contenders.begin(), contenders.end(), is_same); ++copy)
      name = fmt::format("{} ({})", weighted_name(heuristic, weight), copy);

    const bool is_proved = search.algorithm != Algorithm::greedy && weight <= 1 &&
                           !instances.has_costs() &&
                           is_proved_admissible(heuristic, instances.moves(), options.poll);
    search.heuristic = heuristic;
    search.weight = weight;
    contenders.push_back({std::move(search), name, is_proved});
  };

  for (const Algorithm algorithm : algorithms) {
    SearchOptions search{.algorithm = algorithm,
                         .ties = options.ties,
                         .max_expanded = options.max_expanded,
                         .poll = options.poll};
    if (algorithm == Algorithm::idastar && !search.max_expanded)
      search.max_expanded = ExperimentOptions::idastar_budget;
    if (!takes_heuristic(algorithm)) {
      contenders.push_back({search});
      continue;
    }
    const bool is_weighted = algorithm == Algorithm::astar && !options.weights.empty();
    for (const Heuristic& heuristic : heuristics_for(options, instances.moves())) {
      for (const double weight : is_weighted ? options.weights : std::vector{1.0})
        add_informed(search, heuristic, weight);
    }
  }
  return contenders;
}

/// Solves, and repeats a short search. The mean over a round hides the ticks of the clock, and the
/// best of three rounds hides interruptions.
Route timed_search(lab::Instances& instances, const SearchOptions& options) {
  constexpr double short_search = 20e-3;
  constexpr double round_length = 0.5e-3;
  constexpr std::int64_t surely_long = 100'000;  // expansions
  Route route = instances.solve(options);
  if (!route.found()) return route;
  // One stall makes a short search look long, so only much work is believed at once.
  if (route.seconds >= short_search && route.expanded < surely_long)
    route.seconds = std::min(route.seconds, instances.solve(options).seconds);
  if (route.seconds >= short_search) return route;

  const bool fills_per_round = route.seconds >= round_length;
  if (!fills_per_round) route.seconds = short_search;
  for (int round = fills_per_round ? 1 : 0; round < 3; ++round) {
    double sum = 0;
    int runs = 0;
    // Summing up to a length gives a time above 0 even on a browser's coarse clock.
    for (; sum < round_length; ++runs) sum += instances.solve(options).seconds;
    route.seconds = std::min(route.seconds, sum / runs);
  }
  return route;
}

Measurement measure(lab::Instances& instances, const Contender& contender) {
  Route route = timed_search(instances, contender.search);
  const Route& best = route.found() ? instances.cheapest() : route;
  route.least_cost = best.cost;
  return {.target = instances.query().to,
          .heuristic = contender.heuristic,
          .status = route.status,
          .length = route.moves,
          .expanded = route.expanded,
          .generated = route.generated,
          .seconds = route.seconds,
          .suboptimal = route.found() && !route.cheapest(),
          .algorithm = contender.search.algorithm,
          .start = instances.query().from,
          .cost = route.cost,
          .least_cost = best.cost,
          .least_length = best.moves,
          .peak_frontier = route.peak_frontier,
          .branching = route.branching(),
          .may_miss = route.may_miss && !contender.is_proved};
}

}  // namespace

PlotScale parse_plot_scale(std::string_view name) {
  return parse_name<PlotScale>("scale", std::array<std::string_view, 2>{"log", "linear"}, name);
}

Experiment run_experiment(const ExperimentOptions& options) {
  if (options.instances < 1 || options.instances > ExperimentOptions::max_instances) {
    throw Error(fmt::format("cannot run {} instances; give from 1 to {}", options.instances,
                            ExperimentOptions::max_instances));
  }
  lab::Instances instances(options);
  const std::vector<Contender> contenders = contenders_for(options, instances);

  Experiment experiment{.moves = instances.moves(), .maze = options.maze, .scale = options.scale};
  if (options.maze) experiment.size = options.size;
  if (options.map != nullptr)
    experiment.size = {options.map->grid.width(), options.map->grid.height()};
  for (const Contender& contender : contenders) {
    const std::string& name = contender.heuristic;
    if (contender.search.heuristic &&
        std::count(experiment.heuristics.begin(), experiment.heuristics.end(), name) == 0)
      experiment.heuristics.push_back(name);
  }

  const std::int64_t total = options.instances * std::ssize(contenders);
  while (std::ssize(experiment.measurements) < total) {
    instances.draw_next();
    for (const Contender& contender : contenders) {
      experiment.measurements.push_back(measure(instances, contender));
      if (options.progress) options.progress(std::ssize(experiment.measurements), total);
    }
  }
  return experiment;
}

}  // namespace leaper
