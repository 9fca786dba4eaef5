#include "solver/rule_query.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "engines/states/assumed_keys.hpp"
#include "engines/states/tight_moves.hpp"

namespace leaper::solver {
namespace {

using rules::Items;
using squares::SquareSearch;
using states::RuleEstimate;
using states::RuleSearch;

// These choose among exact engines, so they bear on speed alone. bench/awkward_rules.cpp checks
// them.

/// The floods that look for a proof of no route each take one square per this much of the search's
/// work. They save little beside a search with one label a square, and much beside any other.
constexpr std::int64_t work_per_square_without_memory = 256;
constexpr std::int64_t work_per_square_with_memory = 4;

/// A* over states is tried before an engine that has no estimate, for so many expansions for each
/// step to the goal. That is enough on open ground.
constexpr std::int64_t expansions_per_step = 4;
/// It is also tried before an engine that begins by searching the whole map. It then gets one
/// expansion per this much of that engine's work.
constexpr std::int64_t work_per_trial_expansion = 256;
/// Among portals it is tried without a table for one expansion for so many squares.
constexpr std::int64_t squares_per_portal_expansion = 16;
constexpr std::int64_t longest_trial = 1 << 21;

/// A search over the states with one set of items takes as long as the legs from so many stops.
constexpr std::int64_t stops_per_set_of_items = 16;

}  // namespace

RuleQuery::RuleQuery(SharedRuleTables& shared, RuleScratch& scratch, std::span<const Square> starts,
                     std::span<const Square> goals, const SearchOptions& options,
                     states::Budget& budget)
    : shared_(shared),
      scratch_(scratch),
      tables_(shared.tables),
      puzzle_(tables_.puzzle),
      request_{starts, goals},
      options_(options),
      budget_(budget),
      assumed_(tables_.marked.optional_keys()) {}

Route RuleQuery::solve() {
  const bool is_automatic = options_.algorithm == Algorithm::automatic;
  if (is_automatic && shared_.step_sums.rules_out_a_route(request_.starts, request_.targets))
    return {.algorithm = "formula", .engine = "formula"};

  if (is_automatic && states::Reachability::serves(puzzle_)) {
    const bool has_memory = has_stops() || options_.observer ||
                            (!SquareSearch::serves(puzzle_) && !walk::Walk::serves(puzzle_));
    const std::int64_t pace =
        has_memory ? work_per_square_with_memory : work_per_square_without_memory;
    scratch_.reachability.begin(request_.starts, request_.targets, has_memory);
    budget_.watch([this, pace](std::int64_t work) {
      return scratch_.reachability.rules_out_a_route(work / pace);
    });
  }
  Route route =
      is_automatic && traits_of(options_).are_among({}) ? ask_engines() : search_as_asked();
  budget_.watch(nullptr);
  if (budget_.is_cancelled()) route = {.algorithm = "flood", .engine = "reachability"};
  route.expanded = budget_.expanded();
  route.generated = budget_.generated();
  return route;
}

Route RuleQuery::ask_engines() {
  if (has_stops()) return solve_keys_and_visits();
  if (walk::Walk::serves(puzzle_))
    return scratch_.legs.walk().solve(request_, options_.path, budget_);

  if (SquareSearch::serves(puzzle_)) {
    if (std::optional<Route> route = try_states(trial_before_squares())) return std::move(*route);
    return scratch_.legs.squares().solve(tables_, request_, budget_);
  }

  if (MagmaSearch::serves(puzzle_) && !options_.max_expanded) {
    if (request_.targets.size() > 1) {
      if (std::optional<Route> route = try_states(trial_before_tables())) return std::move(*route);
    }
    if (!scratch_.magma) scratch_.magma.emplace(puzzle_);
    Route route = scratch_.magma->solve(request_.starts, request_.targets, options_);
    budget_.spend(route.expanded, route.generated, 0);
    return route;
  }

  // With portals an offset bounds nothing, so a far goal repays a table of distances.
  if (puzzle_.rules().portal.empty() || !RuleEstimate::can_measure(tables_))
    return search_as_asked();
  const auto area = static_cast<std::int64_t>(puzzle_.size());
  if (std::optional<Route> route = try_states(area / squares_per_portal_expansion))
    return std::move(*route);
  return search_with_distances();
}

Route RuleQuery::search_as_asked() {
  const bool is_informed =
      (options_.algorithm == Algorithm::automatic || options_.algorithm == Algorithm::astar) &&
      (!options_.heuristic || options_.heuristic->kind() != Heuristic::Kind::zero);
  RuleEstimate estimate(tables_, request_.starts, request_.targets);
  return RuleSearch(shared_.generator, request_, options_, budget_,
                    {.estimate = is_informed ? &estimate : nullptr})
      .solve();
}

Route RuleQuery::search_states(RuleEstimate& estimate) {
  for (;;) {
    RuleSearch search(shared_.generator, request_, options_, budget_, {&estimate, assumed_});
    Route route = search.solve();
    if (!route.found() || assumed_ == 0) return route;
    const Items lacked = states::keys_lacked(tables_, search.states_of_route()) & assumed_;
    if (lacked == 0) return route;
    assumed_ &= ~lacked;
  }
}

std::optional<Route> RuleQuery::try_states(std::int64_t expansions) {
  RuleEstimate estimate(tables_, request_.starts, request_.targets);
  budget_.begin_trial(expansions);
  Route route = search_states(estimate);
  budget_.end_trial();
  if (route.status == Status::limit_reached && !budget_.is_cancelled()) return std::nullopt;
  return route;
}

Route RuleQuery::solve_keys_and_visits() {
  if (std::optional<Route> route = try_states(trial_before_tables())) return std::move(*route);
  if (is_worth_a_tour()) {
    tour::Tour tour(scratch_.legs, shared_.legs, budget_);
    if (tour.prepare(request_.starts, request_.targets)) return tour.solve(assumed_, true);
    return {.status = Status::limit_reached, .algorithm = "astar", .engine = "tour"};
  }
  return search_with_distances();
}

Route RuleQuery::search_with_distances() {
  RuleEstimate estimate(tables_, request_.starts, request_.targets);
  estimate.measure_distances(budget_);
  return search_states(estimate);
}

std::vector<double> RuleQuery::cost_to_each() {
  const std::span<const Square> goals = request_.targets;
  std::vector<double> costs(goals.size(), no_route);
  const bool takes_a_tour = has_stops() && is_worth_a_tour();

  // One search for all the goals goes through every set of items, and one for each goal need not.
  if (!takes_a_tour && sets_of_items() <= std::ssize(goals)) {
    const states::Arrivals arrivals =
        has_stops() ? RuleSearch(shared_.generator, request_, options_, budget_, {}).arrivals()
                    : scratch_.legs.arrivals(request_, budget_);
    if (!arrivals) throw states::too_many_states();
    for (const states::Arrival& arrival : *arrivals)
      costs[*states::number_among(goals, arrival.square)] = puzzle_.unit().to_double(arrival.cost);
    return costs;
  }

  // Near goals need no table, so they are tried first, unless another row has already made it.
  const bool has_table =
      takes_a_tour && shared_.legs.has(tables_, tour::Tour::goals_between_stops(tables_, goals));
  std::optional<tour::Tour> tour;
  for (std::size_t i = 0; i < goals.size(); ++i) {
    states::Budget own(options_);
    RuleQuery query(shared_, scratch_, request_.starts, goals.subspan(i, 1), options_, own);
    std::optional<Route> route;
    if (!takes_a_tour) route = query.solve();
    if (takes_a_tour && !has_table && !tour) route = query.try_states(trial_before_tables());
    if (!route) {
      if (!tour && !tour.emplace(scratch_.legs, shared_.legs, budget_)
                        .prepare_for_each(request_.starts, goals))
        throw states::too_many_states();
      tour->aim_at(goals.subspan(i, 1));
      route = tour->solve(assumed_, false);
    }
    if (route->status == Status::limit_reached) throw states::too_many_states();
    costs[i] = route->cost;
  }
  return costs;
}

void RuleQuery::find_all(const RuleEngines::TakeRoutes& take) {
  RuleEstimate estimate(tables_, request_.starts, request_.targets);
  if (has_stops()) budget_.begin_trial(trial_before_tables());
  const bool is_done = find_all_with(estimate, nullptr, take);
  budget_.end_trial();
  if (is_done || !has_stops() || !estimate.measure_distances(budget_)) return;

  std::optional<tour::Tour> tour;
  if (is_worth_a_tour() && !tour.emplace(scratch_.legs, shared_.legs, budget_)
                                .prepare(request_.starts, request_.targets))
    return;
  find_all_with(estimate, tour ? &*tour : nullptr, take);
}

// If no cheapest route uses a key that is assumed, they are all legal. Every legal route is a route
// with those keys too, so none is missing.
bool RuleQuery::find_all_with(RuleEstimate& estimate, tour::Tour* tour,
                              const RuleEngines::TakeRoutes& take) {
  for (;;) {
    RuleSearch search(shared_.generator, request_, options_, budget_,
                      {&estimate, assumed_, states::Keep::all});
    states::RuleSpace& space = search.space();
    if (tour != nullptr) {
      std::optional<std::vector<Items>> sets = tour->held_on_cheapest_routes(assumed_);
      if (!sets) return false;
      space.set_filter([sets = std::move(*sets)](states::Node /*node*/, const rules::State& state) {
        return std::binary_search(sets.begin(), sets.end(), state.held);
      });
    }
    const auto is_goal = [&](states::Node node) { return search.is_goal(node); };
    const auto taken = search.loop().take_cheapest_routes(is_goal);
    if (!taken) return false;

    const states::TightMoves tight = states::tight_moves(space, *taken, is_goal, options_.poll);
    Items used = 0;
    for (std::size_t i = 0; assumed_ != 0 && i < tight.moves.size(); ++i) {
      const auto [from, to] = tight.moves[i];
      used |= states::keys_used(tables_, space.state_of(from).at, space.state_of(to).at) & assumed_;
    }
    if (used == 0) {
      budget_.end_trial();
      take(space, tight);
      return true;
    }
    assumed_ &= ~used;
  }
}

std::int64_t RuleQuery::sets_of_items() const {
  const Items items = tables_.marked.optional_keys() | tables_.marked.all_visits();
  return std::int64_t{1} << std::min(std::popcount(items), 40);
}

bool RuleQuery::is_worth_a_tour() const {
  return std::ssize(tables_.marked.stops()) <= stops_per_set_of_items * sets_of_items() &&
         tour::Tour::serves(tables_);
}

std::int64_t RuleQuery::trial_before_squares() const {
  const Square start = request_.starts[0];
  std::int64_t steps = 2 * Grid::max_side;
  for (const Square goal : request_.targets)
    steps = std::min(steps, std::abs(goal.x - start.x) + std::abs(goal.y - start.y));
  // A rider may look along each of its lines before it turns to the right one.
  if (puzzle_.moves().rides()) steps += puzzle_.width() + puzzle_.rows();
  const std::int64_t lines = puzzle_.moves().rides() ? std::ssize(puzzle_.moves().steps()) / 2 : 1;
  return expansions_per_step * lines * (steps + 1);
}

std::int64_t RuleQuery::trial_before_tables() const {
  std::int64_t work = 4 * states::state_work;
  if (SquareSearch::serves(puzzle_)) work = states::square_work;
  if (walk::Walk::serves(puzzle_) || MagmaSearch::serves(puzzle_)) work = states::byte_work;
  const WideCost searches = std::ssize(tables_.marked.stops()) + 2;
  return static_cast<std::int64_t>(std::min<WideCost>(
      searches * puzzle_.size() * work / work_per_trial_expansion, longest_trial));
}

}  // namespace leaper::solver
