#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engines/states/reachability.hpp"
#include "engines/states/rule_search.hpp"
#include "engines/states/step_sums.hpp"
#include "engines/tour/tour.hpp"
#include "solver/magma_search.hpp"
#include "solver/rule_engines.hpp"

namespace leaper::solver {

/// What every thread reads.
struct SharedRuleTables {
  explicit SharedRuleTables(rules::Puzzle puzzle)
      : tables(std::move(puzzle)), generator(tables), step_sums(tables) {}

  const rules::Tables tables;
  const rules::MoveGenerator generator;
  const states::StepSums step_sums;
  tour::LegCache legs;
};

/// What one thread keeps from query to query.
struct RuleScratch {
  explicit RuleScratch(const rules::MoveGenerator& generator)
      : legs(generator), reachability(generator.tables()) {}

  tour::LegSearch legs;
  states::Reachability reachability;
  std::optional<MagmaSearch> magma;
};

/// One query under rules: it asks the engines in turn, and they share one budget.
class RuleQuery {
 public:
  /// The starts are open. The goals are sorted, and a route may end on each. All that it is given
  /// must outlive it.
  RuleQuery(SharedRuleTables& shared, RuleScratch& scratch, std::span<const Square> starts,
            std::span<const Square> goals, const SearchOptions& options, states::Budget& budget);

  Route solve();
  /// The cost to each goal by itself, or no_route. Throws if the memory runs out.
  std::vector<double> cost_to_each();
  /// As RuleEngines::find_all().
  void find_all(const RuleEngines::TakeRoutes& take);

 private:
  Route ask_engines();
  /// One search over the states, as the options ask for it.
  Route search_as_asked();
  /// A* over the states, again and again until its route needs none of the keys that it assumes.
  Route search_states(states::RuleEstimate& estimate);
  /// The same for at most so many expansions. Returns nothing if that does not settle the query.
  std::optional<Route> try_states(std::int64_t expansions);
  /// The same to the end, with an estimate that knows the walls.
  Route search_with_distances();
  Route solve_keys_and_visits();
  /// find_all() by searches with this estimate, which first ask a tour if one is given. Returns
  /// false if the budget runs out.
  bool find_all_with(states::RuleEstimate& estimate, tour::Tour* tour,
                     const RuleEngines::TakeRoutes& take);

  bool has_stops() const { return !tables_.marked.stops().empty(); }
  /// How many sets of keys and visits there are, or a great many.
  std::int64_t sets_of_items() const;
  bool is_worth_a_tour() const;
  std::int64_t trial_before_squares() const;
  std::int64_t trial_before_tables() const;

  SharedRuleTables& shared_;
  RuleScratch& scratch_;
  const rules::Tables& tables_;
  const rules::Puzzle& puzzle_;
  states::Request request_;
  const SearchOptions& options_;
  states::Budget& budget_;
  rules::Items assumed_;
};

}  // namespace leaper::solver
