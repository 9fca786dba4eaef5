#include "search/method_choice.hpp"

#include "formula/heuristic.hpp"
#include "search/grid_graph.hpp"

namespace leaper::inline search {
namespace {

SearchOptions resolve_in(const formula::Context& context, SearchOptions options) {
  if (!options.heuristic && options.weight == 1) return options;
  // `exact` is computed in whole numbers, so unlike a formula it never breaks a tie by rounding.
  if (!options.heuristic || formula::is_exact_for(*options.heuristic, context.moves))
    options.heuristic = Heuristic::exact();
  options.heuristic = formula::resolve(*options.heuristic, context, options.weight);
  options.weight = 1;
  return options;
}

}  // namespace

SearchOptions resolve_options(const SearchOptions& options, const Moves& moves) {
  return resolve_in({moves}, options);
}

SearchOptions resolve_options(const SearchOptions& options, const GridGraph& graph) {
  const double least_cost = cost_of_moves(1, GridInternals::least_weight(graph.grid()));
  if (least_cost > 0 || options.algorithm != Algorithm::greedy)
    return resolve_in({graph.moves(), true, least_cost}, options);

  // A free square makes every named heuristic 0, which would leave greedy search blind. It adds no
  // cost to its estimate, so it can count moves instead.
  SearchOptions resolved = options;
  Heuristic heuristic = options.heuristic.value_or(Heuristic::exact());
  if (heuristic.kind() != Heuristic::Kind::custom)
    heuristic = Heuristic::parse("1 * " + heuristic.name());
  resolved.heuristic = formula::resolve(heuristic, {graph.moves(), true});
  return resolved;
}

void record_choice(Route& route, const SearchOptions& options, const Moves& moves) {
  route.weight = options.weight;
  route.may_miss = options.algorithm == Algorithm::dfs || options.algorithm == Algorithm::greedy ||
                   options.weight > 1 ||
                   (options.heuristic && !formula::never_overestimates(*options.heuristic, moves));
}

void check_cheapest(Route& route, const SearchOptions& options,
                    const std::function<Route(const SearchOptions&)>& solve) {
  if (!options.check_cheapest || !route.may_miss || route.moves < 0) return;
  const Route best = solve({.path = false,
                            .closest = options.closest,
                            .step_out = options.step_out,
                            .poll = options.poll});
  if (best.moves >= 0) route.least_cost = best.cost;
}

}  // namespace leaper::inline search
