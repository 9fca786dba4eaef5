#include "leaper/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/random.hpp"
#include "exact/known_pieces.hpp"
#include "exact/lattice.hpp"
#include "leaper/board.hpp"
#include "leaper/error.hpp"

namespace leaper {
namespace {

void check_options(const ExperimentOptions& options, const Lattice& lattice) {
  if (options.instances < 1 || options.instances > ExperimentOptions::max_instances) {
    throw Error(fmt::format("cannot run {} instances; give from 1 to {}", options.instances,
                            ExperimentOptions::max_instances));
  }
  if (options.range < 1 || options.range > Board::max_coordinate) {
    throw Error(
        fmt::format("cannot draw targets in a range of {}; give from 1 to 10^18", options.range));
  }
  if (options.range < lattice.spacing()) {
    throw Error(fmt::format("the piece {} reaches no target within {}; give a range of {} or more",
                            to_string(options.moves), options.range, lattice.spacing()));
  }
}

std::vector<Heuristic> named_heuristics(const Moves& moves) {
  if (!is_knight(moves)) {
    return {Heuristic::zero(), Heuristic::exact()};
  }
  return {Heuristic::zero(), Heuristic::manhattan3(), Heuristic::bound(), Heuristic::exact()};
}

/// Two callables may share a name, and the results must tell them apart.
std::vector<std::string> distinct_names(const std::vector<Heuristic>& heuristics) {
  std::vector<std::string> names;
  for (const Heuristic& heuristic : heuristics) {
    std::string name = heuristic.name();
    for (int copy = 2; std::find(names.begin(), names.end(), name) != names.end(); ++copy) {
      name = fmt::format("{} ({})", heuristic.name(), copy);
    }
    names.push_back(name);
  }
  return names;
}

/// Every reachable square in range but 0,0 is as likely.
Square draw_target(Random& random, const Lattice& lattice, std::int64_t range) {
  const std::int64_t most = range / lattice.spacing();
  while (true) {
    const std::int64_t x = random.between(-most, most) * lattice.spacing();
    const std::int64_t y = random.between(-most, most) * lattice.spacing();
    if ((x != 0 || y != 0) && lattice.contains(x, y)) return {x, y};
  }
}

/// Solves, and repeats a short search. The mean over a round hides the ticks of the clock, and the
/// best of three rounds hides interruptions.
Route timed_search(const Moves& moves, Square target, const SearchOptions& options) {
  constexpr double short_search = 20e-3;
  constexpr double round_length = 0.5e-3;
  constexpr std::int64_t surely_long = 100'000;  // expansions
  const Board board;
  Route route = solve(board, moves, {0, 0}, target, options);
  // One stall makes a short search look long, so only much work is believed at once.
  if (route.seconds >= short_search && route.expanded < surely_long)
    route.seconds = std::min(route.seconds, solve(board, moves, {0, 0}, target, options).seconds);
  if (route.seconds >= short_search) return route;

  const bool fills_a_round = route.seconds >= round_length;
  if (!fills_a_round) route.seconds = short_search;
  for (int round = fills_a_round ? 1 : 0; round < 3; ++round) {
    double sum = 0;
    int runs = 0;
    // Summing up to a length gives a time above 0 even on a browser's coarse clock.
    for (; sum < round_length; ++runs) {
      sum += solve(board, moves, {0, 0}, target, options).seconds;
    }
    route.seconds = std::min(route.seconds, sum / runs);
  }
  return route;
}

bool has_shorter_route(const Moves& moves, Square target, const Route& route) {
  const Route least = solve(Board(), moves, {0, 0}, target, {.path = false});
  return least.found() && route.cost > least.cost * (1 + 1e-12);
}

}  // namespace

Experiment run_experiment(const ExperimentOptions& options) {
  const Moves& moves = options.moves;
  require_leaper(moves, "the experiment");
  const Lattice lattice(moves);
  check_options(options, lattice);
  const std::vector<Heuristic> heuristics =
      options.heuristics.empty() ? named_heuristics(moves) : options.heuristics;
  Experiment experiment{.moves = moves, .heuristics = distinct_names(heuristics)};

  std::vector<SearchOptions> searches;
  searches.reserve(heuristics.size());
  for (const Heuristic& heuristic : heuristics) {
    searches.push_back({.algorithm = Algorithm::astar,
                        .heuristic = heuristic,
                        .ties = options.ties,
                        .max_expanded = options.max_expanded,
                        .poll = options.poll});
  }

  Random random(options.seed);
  const std::int64_t total = options.instances * static_cast<std::int64_t>(searches.size());
  std::int64_t done = 0;
  while (done < total) {
    const Square target = draw_target(random, lattice, options.range);
    for (std::size_t i = 0; i < searches.size(); ++i) {
      const Route route = timed_search(moves, target, searches[i]);
      const bool in_doubt = route.found() && heuristics[i].kind() == Heuristic::Kind::custom;
      experiment.measurements.push_back(
          {target, experiment.heuristics[i], route.status, route.moves, route.expanded,
           route.generated, route.seconds, in_doubt && has_shorter_route(moves, target, route)});
      ++done;
      if (options.progress) options.progress(done, total);
    }
  }
  return experiment;
}

}  // namespace leaper
